import { messageOf } from '../core/errors.ts';

export type Severity = 'error' | 'warning' | 'notice';

export interface Problem {
  severity: Severity;
  /** The name of the pack's source. Empty when the problem is with all the packs together. */
  pack: string;
  /** From the pack's root. Empty when the problem is with the whole pack. */
  file: string;
  /** From 1. In a spreadsheet, the row. */
  line: number;
  column: number;
  /** As in `monsters[0].stats.maxHealth`. Empty when the problem is with the whole file. */
  path: string;
  /** The entry that it is in. */
  id?: string;
  message: string;
}

/** As in `bats/monsters.json:9:22: error: cave_bat: "maxHealth" must be…`, which editors can follow. */
export function formatProblem({ severity, pack, file, line, column, id, message }: Problem): string {
  const place = file ? `${fileLabel(pack, file)}:${line}:${column}` : pack;

  // A pack's text must not steer a terminal.
  return [place, severity, id, message]
    .filter(Boolean)
    .join(': ')
    .replace(/\p{Cc}/gu, ' ');
}

/** A lone file's pack already has the file's name. */
export function fileLabel(pack: string, file: string): string {
  return pack.split(/[/\\]/).at(-1) === file ? pack : `${pack}/${file}`;
}

/** For a fault that stopped a whole pack from being read. */
export function problemWithPack(pack: string, error: unknown): Problem {
  return { severity: 'error', pack, file: '', line: 1, column: 1, path: '', message: messageOf(error) };
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}
