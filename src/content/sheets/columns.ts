import { foldKey } from '../../formats/located.ts';
import type { Kind } from '../kinds.ts';
import { writtenSchemaOf } from '../schemas/pack.ts';
import { type Field, fieldsOf, type Shape, shapeOf } from '../shape.ts';

export interface Column {
  /** As in `stats.maxHealth`. */
  heading: string;
  path: readonly string[];
  shape: Shape;
}

/** Every column that a sheet of this kind can have, in the schema's order. An object has one beside its fields'. */
export function columnsOf(kind: Kind): Column[] {
  return [...fieldsOf(writtenSchemaOf(kind)).values()].flatMap((field) => columnsUnder(field, []));
}

/** `stats.maxHealth`, `stats_max_health` and `Stats / Max Health` are all one heading. */
export function foldHeading(heading: string): string {
  return foldKey(heading).replace(/[./]/g, '');
}

function columnsUnder({ name, schema }: Field, parent: readonly string[]): Column[] {
  const path = [...parent, name];
  const inner = [...fieldsOf(schema).values()].flatMap((field) => columnsUnder(field, path));

  return [{ heading: path.join('.'), path, shape: shapeOf(schema) }, ...inner];
}
