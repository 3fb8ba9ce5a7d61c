import { type Located, nearestTo } from '../../formats/located.ts';
import { type Field, type FieldTable, shapeOf } from '../shape.ts';
import type { ConformContext, Written } from './conform-context.ts';

const pairsByTable = new WeakMap<FieldTable, [Field, Field][]>();

/** Two fields whose names differ only by Min and Max are the ends of a range. */
export function checkMinsAndMaxes(
  node: Located,
  written: Written,
  table: FieldTable,
  context: ConformContext,
) {
  const settled = ({ name, schema }: Field) =>
    Object.hasOwn(written, name) || context.isPartial ? written[name] : shapeOf(schema).fallback;

  for (const [min, max] of pairsIn(table)) {
    const [least, most] = [settled(min), settled(max)];
    if (typeof least !== 'number' || typeof most !== 'number' || least <= most) continue;

    // After a patch, the end to blame is the one that the patch wrote.
    const ends = [min, max].map(({ name }) => nearestTo(node, [name]));
    const location =
      ends.find((end) => end.parent?.line === node.line && end.file === node.file) ?? ends[0] ?? node;
    const message = `"${min.name}" (${least}) must not be more than "${max.name}" (${most}).`;
    context.report.error(
      { ...location, otherEnd: ends.find((end) => end !== location) },
      message,
      context.id,
    );
  }
}

function pairsIn(table: FieldTable): [Field, Field][] {
  const known = pairsByTable.get(table);
  if (known) return known;

  const fields = [...table.values()];
  const pairs = fields.flatMap((min): [Field, Field][] => {
    const name = min.name.replace(/^min(?![a-z])/, 'max').replace(/Min(?![a-z])/, 'Max');
    const max = fields.find((field) => field !== min && field.name === name);
    return max ? [[min, max]] : [];
  });
  pairsByTable.set(table, pairs);
  return pairs;
}
