import { coerce } from '../../content/checks/scalars.ts';
import { DRAFT_SOURCE } from '../../content/pack-source.ts';
import type { ShapeOf } from '../../content/shape.ts';

const IN_A_BOX = { file: { pack: DRAFT_SOURCE, path: '' }, line: 1, column: 1 };

/** Reads a number as a pack's would be read: `1,5` is 1.5. Other text stays text, for the check to explain. */
export function typedNumber(text: string, shape: ShapeOf<'number'>): unknown {
  const value = coerce({ ...IN_A_BOX, value: text }, shape);
  return Number.isFinite(value) ? value : text;
}
