/** Raise this with any change that makes the same commands give another run. */
export const RULES_VERSION = 2;
