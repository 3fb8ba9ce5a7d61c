import type { Address } from '../../content/editing/entry-lists.ts';
import type { Card, Library } from '../../content/editing/library.ts';
import { isObject, type Path } from '../../content/editing/values.ts';
import { DEFAULT_ID } from '../../content/kinds.ts';
import { DRAFT_SOURCE } from '../../content/pack-source.ts';
import { quoted } from '../../formats/located.ts';
import type { Finding } from './check.ts';
import type { Draft } from './draft.ts';

const UNREAD =
  'Some JSON that was typed here cannot be read yet. It is kept, but counts only once it is mended.';

function warning({ kind, id }: Address, field: Path, message: string): Finding {
  const place = { pack: DRAFT_SOURCE, file: `${kind}.json`, line: 1, column: 1, path: field.join('.') };
  return { ...place, severity: 'warning', id, entry: { kind, id }, field, message };
}

/** A dungeon's size beats its plans', which is a surprise when the designer has given a plan one. */
function overruledSizes(dungeon: Card, library: Library): Finding[] {
  const { size, mazes } = dungeon.fields;
  if (dungeon.status === 'disabled' || !isObject(size)) return [];

  const ids = Array.isArray(mazes) && mazes.length > 0 ? mazes.map(String) : [DEFAULT_ID];
  return [...new Set(ids)].flatMap((id) => {
    const own = library.find({ kind: 'maze_configs', id })?.own ?? {};
    const message = `This takes the place of the width and height of the maze plan ${quoted(id)}. Remove it to use those.`;
    return 'width' in own || 'height' in own ? warning(dungeon, ['size'], message) : [];
  });
}

/** Work that has no effect on the pack, although the pack loads. */
export function oversightsIn(draft: Draft, library: Library): Finding[] {
  return [
    ...(draft.unfinished?.unread ?? []).map((address) => warning(address, [], UNREAD)),
    ...library.all('dungeons').flatMap((dungeon) => overruledSizes(dungeon, library)),
  ];
}
