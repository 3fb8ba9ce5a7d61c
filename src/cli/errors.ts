import { formatProblem, isError, type Problem } from '../content/problem.ts';
import { notice } from './output.ts';

export const BAD_DATA = 1;
export const BAD_USAGE = 2;

/** A mistake in what was typed, as opposed to in a file. Any other error that a command throws is bad data. */
export class UsageError extends Error {}

/** Lists the problems on standard error, and fails if they left no result. */
export function resultOrFail<T>(problems: readonly Problem[], result: T | null | undefined): T {
  for (const problem of problems) notice(formatProblem(problem));
  if (result) return result;

  throw new Error(`Stopped by ${counted(problems.filter(isError).length, 'error')}.`);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
