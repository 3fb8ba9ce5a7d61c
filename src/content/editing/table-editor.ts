import { type Located, quoted } from '../../formats/located.ts';
import { behindGuard, type SheetRow } from '../../formats/sheet.ts';
import type { Written } from '../checks/conform-context.ts';
import { foldId } from '../ids.ts';
import { claimId } from '../merging/entry-id.ts';
import type { ReadContext } from '../reading/pack.ts';
import { writtenSchemaOf } from '../schemas/pack.ts';
import type { Schema } from '../shape.ts';
import type { Column } from '../sheets/columns.ts';
import { entryRowsOf, idCellOf, readRows } from '../sheets/read-sheet.ts';
import type { Table } from '../sheets/tables.ts';
import { cellOf } from '../sheets/write-sheet.ts';
import { editedRow } from './edit-row.ts';
import type { DraftEntry } from './entry-lists.ts';
import { type Card, type Library, without } from './library.ts';
import { patchFor, removalOf } from './patch-for.ts';
import { isSame, overlaid, respelt, valueAt } from './values.ts';

const NEW_ENTRY = { own: {}, shipped: {}, beneath: {}, isShipped: false };

type Layers = Pick<Card, keyof typeof NEW_ENTRY>;

/** Works one table's edited cells into a draft's list. */
export class TableEditor {
  private readonly table: Table;
  private readonly library: Library;
  private readonly context: ReadContext;
  private readonly schema: Schema;
  /** By their numbers, without the id. */
  private readonly columns: [number, Column][];
  /** As in the sheets of `mazelight export`. */
  private readonly showsInherited: boolean;
  private readonly seen = new Map<string, Located>();

  constructor(table: Table, library: Library, context: ReadContext) {
    this.table = table;
    this.library = library;
    this.context = context;
    this.schema = writtenSchemaOf(table.kind);
    this.columns = [...table.header].flatMap(([number, column]) =>
      column && column.heading !== 'id' ? [[number, column]] : [],
    );
    this.showsInherited = !this.columns.some(([, { heading }]) => heading === 'extends');
  }

  async applyTo(list: readonly DraftEntry[] = []): Promise<DraftEntry[]> {
    const edited = new Map<string, DraftEntry | undefined>();

    for (const row of entryRowsOf(this.table, this.context)) {
      const { id, own, isShipped } = (await this.read(row)) ?? {};
      if (id !== undefined) edited.set(foldId(id), isShipped && isSame(own, {}) ? undefined : { id, ...own });
    }

    const entries = new Map([...list.map((entry) => [foldId(entry.id), entry] as const), ...edited]);
    return [...entries.values()].filter((entry) => entry !== undefined);
  }

  /** What the draft is to say of a row's entry. Nothing, if that is what it says already. */
  private async read(row: SheetRow) {
    const { table, context, schema } = this;
    const idText = idCellOf(row, table.header)?.text ?? '';
    const card = this.library.find({ kind: table.kind, id: behindGuard(idText) ?? idText });
    const { own, shipped, beneath: inherited, isShipped }: Layers = card ?? NEW_ENTRY;
    const beneath = this.showsInherited ? inherited : shipped;
    const before = overlaid(beneath, own, schema);

    // A cell that is as we would write it is not even read, so no value can suffer on the way.
    const cells = row.cells.filter(({ column: number, text, fault }) => {
      const column = table.header.get(number);
      return !column || fault || text !== cellOf(before, column);
    });
    const [entry] = await readRows(table, [{ ...row, cells }], context);
    const id = entry && claimId(entry, this.seen, context.report);
    if (!entry || id === undefined) return undefined;

    const emptied = this.emptiedIn(row, before).map(([, { path }]) => path);
    const after = editedRow(before, emptied, without(respelt(entry, schema) as Written, 'id'), schema);
    const patch = (patchFor(schema, { own, beneath, shipped, before, after }) ?? {}) as Written;

    if (card) this.reportChanges(row, card.id, before, overlaid(beneath, patch, schema));
    else context.report.notice(entry, 'This entry is new.', id);
    return card && isSame(patch, own) ? undefined : { id: card?.id ?? id, own: patch, isShipped };
  }

  /** An empty cell agrees with a `false` that removes its field. A row that is cut short says nothing of the rest. */
  private emptiedIn(
    { cells, width = Number.POSITIVE_INFINITY }: SheetRow,
    before: Written,
  ): [number, Column][] {
    const filled = new Set(cells.map(({ column }) => column));

    return this.columns.filter(([number, column]) => {
      const isRemoved = valueAt(before, column.path) === false && column.shape.type !== 'flag';
      return number <= width && !filled.has(number) && !isRemoved && cellOf(before, column) !== '';
    });
  }

  private reportChanges(row: SheetRow, id: string, before: Written, after: Written): void {
    const { report } = this.context;
    const emptied = new Set(this.emptiedIn(row, before).map(([number]) => number));

    for (const [number, column] of this.columns) {
      const location = { file: this.table.file, line: row.line, column: number };
      const [was, is] = [cellOf(before, column), cellOf(after, column)];
      const name = quoted(column.heading);

      if (was !== is) {
        report.notice(location, `${name} was ${described(was)}, and is now ${described(is)}.`, id);
      } else if (emptied.has(number) && !isSame(valueAt(after, column.path), removalOf(column.shape))) {
        report.warning(location, `${name} cannot be empty, so it stays ${described(was)}.`, id);
      }
    }
  }
}

function described(cell: string): string {
  return cell === '' ? 'empty' : quoted(cell);
}
