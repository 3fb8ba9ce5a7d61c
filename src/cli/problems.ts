import { formatProblem, isError, type Problem } from '../content/problem.ts';
import { notice } from './output.ts';

/** Lists the problems on standard error, and fails if they left no result. */
export function despite<T>(problems: readonly Problem[], result: T | null | undefined): T {
  for (const problem of problems) notice(formatProblem(problem));
  if (result) return result;

  throw new Error(`Stopped by ${counted(problems.filter(isError).length, 'error')}.`);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
