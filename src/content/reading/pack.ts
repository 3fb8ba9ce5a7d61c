import type { Located } from '../../formats/located.ts';
import type { WorkBudget } from '../../formats/work-budget.ts';
import type { Locale, PackFile, PackInfo } from '../content.ts';
import { isFirstFormat } from '../format-version.ts';
import type { Kind } from '../kinds.ts';
import type { Report } from '../report.ts';

/** One pack as it was written: read, but not yet merged with others or checked against the schemas. */
export interface Pack {
  /** Its source's name. */
  name: string;
  info: PackInfo;
  /** Where pack.json gives its id. */
  declaredId?: Located;
  /** That of its files which state none. */
  formatVersion?: string | undefined;
  /** Not one of the packs that were given, but the base that compat/base.ts puts beneath them. */
  isBase?: boolean;
  needs: { id: string; node: Located }[];
  lists: EntryList[];
  pictures: PackFile[];
  locales: Locale[];
  unreadable: Unreadable;
}

export interface EntryList {
  kind: Kind;
  entries: Located[];
}

/** What unreadable files may have held. Its absence is not reported, as that would only repeat their errors. */
export interface Unreadable {
  kinds: Set<Kind>;
  /** Folded. */
  ids: Set<string>;
}

/** What the files of one pack share while they are read. */
export interface ReadContext {
  report: Report;
  budget: WorkBudget;
  unreadable: Unreadable;
  encoding?: string | undefined;
  /** The only file of its pack, so it cannot be a stray. */
  isSingleFile: boolean;
  /** The kind of a bare list or a sheet, whatever the file is called. */
  kind?: Kind | undefined;
  /** Its entries are being copied elsewhere, so a fault that an old pack is forgiven must not go with them. */
  isImport?: boolean;
}

export function hasFirstFormatEntries({ lists }: Pack): boolean {
  return lists.some(({ entries: [first] }) => first !== undefined && isFirstFormat(first.file));
}
