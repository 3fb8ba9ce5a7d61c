import { messageOf } from '../core/errors.ts';
import { FormatError } from '../formats/format-error.ts';
import { withCommas } from '../formats/limits.ts';
import { type Located, type Place, pathOf, type SourceFile } from '../formats/located.ts';
import { hasPartsOlderThan } from './format-version.ts';
import { DRAFT_SOURCE } from './pack-source.ts';
import { fileLabel, isError, type Problem, type Severity } from './problem.ts';

/** A value, a place in a file, or a whole file. */
export interface ProblemLocation extends Partial<Located> {
  file: SourceFile;
  /** It is where a required field should have been. */
  isMissing?: boolean;
  /** For a Min above its Max: the end that is not blamed. */
  otherEnd?: Located | undefined;
}

/** Wording that is costly, such as a search for a near miss, is put off until it is known to be wanted. */
export type Message = string | (() => string);

type ErrorListener = (location: ProblemLocation, message: Message, id: string | undefined) => void;

export const ALL_PACKS: ProblemLocation = { file: { pack: '', path: '' } };

const MOST_OF_A_SEVERITY = 500;

/** Gathers the problems of one load. */
export class Report {
  private readonly listed: Problem[] = [];
  private readonly seen = new Set<string>();
  private readonly counts: Record<Severity, number> = { error: 0, warning: 0, notice: 0 };
  private readonly onError: ErrorListener | undefined;

  /** `onError` hears of every error, those past the limit and the repeats too. */
  constructor(onError?: ErrorListener) {
    this.onError = onError;
  }

  get hasErrors(): boolean {
    return this.counts.error > 0;
  }

  /** Further errors are only counted. */
  get isFull(): boolean {
    return this.counts.error >= MOST_OF_A_SEVERITY;
  }

  error(location: ProblemLocation, message: Message, id?: string): void {
    this.onError?.(location, message, id);
    this.add('error', location, message, id);
  }

  /** For a fault that formats before `version` let pass. It stays a warning in an entry that such a file has written to. */
  errorSince(
    version: string,
    entry: Located,
    location: ProblemLocation,
    message: Message,
    id?: string,
  ): void {
    this[hasPartsOlderThan(version, entry) ? 'warning' : 'error'](location, message, id);
  }

  warning(location: ProblemLocation, message: Message, id?: string): void {
    this.add('warning', location, message, id);
  }

  notice(location: ProblemLocation, message: Message, id?: string): void {
    this.add('notice', location, message, id);
  }

  /** Whatever was thrown while a file was being read. */
  failure(file: SourceFile, error: unknown): void {
    if (error instanceof FormatError) this.error({ ...error.position, file }, error.message);
    else this.error({ file }, `This cannot be read: ${messageOf(error)}`);
  }

  include(problems: readonly Problem[]): void {
    for (const problem of problems) {
      this.listed.push(problem);
      this.counts[problem.severity] += 1;
    }
  }

  /** File by file, from the top down. */
  problems(): Problem[] {
    const files = new Map<string, Problem[]>();
    for (const problem of this.listed) {
      const label = fileLabel(problem.pack, problem.file);
      files.set(label, [...(files.get(label) ?? []), problem]);
    }

    const sorted = [...files.values()].flatMap((inFile) =>
      inFile.sort((a, b) => a.line - b.line || a.column - b.column),
    );
    return [...sorted, ...this.overflow(sorted)];
  }

  /** A value that many entries inherit is reported once, for the first of them. */
  private add(severity: Severity, location: ProblemLocation, message: Message, id: string | undefined): void {
    if (this.counts[severity] >= MOST_OF_A_SEVERITY) {
      this.counts[severity] += 1;
      return;
    }

    const problem = problemAt(severity, location, typeof message === 'string' ? message : '', id);
    const key = JSON.stringify({ ...problem, id: undefined });
    if (this.seen.has(key)) return;

    this.seen.add(key);
    this.include([typeof message === 'string' ? problem : { ...problem, message: message() }]);
  }

  private overflow(listed: readonly Problem[]): Problem[] {
    const more = this.counts.error + this.counts.warning + this.counts.notice - listed.length;
    const next = listed.some(isError) ? ' Mend these to see them.' : '';
    const message = `Up to ${withCommas(more)} more problems are not listed.${next}`;

    return more > 0 ? [problemAt('notice', ALL_PACKS, message, undefined)] : [];
  }
}

export function textOf(message: Message): string {
  return typeof message === 'string' ? message : message();
}

function problemAt(
  severity: Severity,
  location: ProblemLocation,
  message: string,
  id: string | undefined,
): Problem {
  const { file, line = 1, column = 1 } = location;
  return {
    severity,
    pack: file.pack,
    file: file.path,
    line,
    column,
    path: pathOf(location),
    ...(id && { id }),
    message,
  };
}

/** One place as a message about another would name it. Nobody sees the files of a draft, or their lines. */
export function describeLocation(place: Place, from: ProblemLocation): string {
  if (place.file.pack === DRAFT_SOURCE) return 'in the draft';

  const elsewhere = place.file === from.file ? '' : ` of ${fileLabel(place.file.pack, place.file.path)}`;
  return `on line ${place.line}${elsewhere}`;
}
