export const BAD_DATA = 1;
export const BAD_USAGE = 2;

/** A mistake in what was typed, as opposed to in a file. Any other error that a command throws is bad data. */
export class UsageError extends Error {}
