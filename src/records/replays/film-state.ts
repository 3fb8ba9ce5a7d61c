// A film's state is a perception in the form that patches best. A new field of the perception needs no line here.
import type { Catalogues } from '../../content/content.ts';
import type { Monster } from '../../content/schemas/monsters.ts';
import { asElite } from '../../content/twisting.ts';
import type { Cell } from '../../core/cell.ts';
import { type Fields, isFields } from '../../formats/patch.ts';
import type { Perception } from '../../game/perception.ts';
import type { CastKind } from './film.ts';

/** The share explored is kept as a whole number of these parts. */
const EXPLORED_PARTS = 10_000;

/** An entry of the packs is filmed as its id, wherever it is under one of these names. */
const ENTRY_FIELDS = new Map<string, CastKind>([
  ['monster', 'monsters'],
  ['skill', 'skills'],
  ['item', 'items'],
]);

/** These cells move with their owner, so they are filmed from its cell. */
const OWN_CELLS = 'watching';

const ENTRY_ID = '$id';
/** Marks a list that is filmed as a record by id, since a list is replaced whole but a record is patched. */
const BY_ID = '$byId';

/**
 * It shares nothing that the rules change in place. It has no prompt, which takes no game time, and only the size of
 * the map.
 */
export function stateOf({ tick: _tick, prompt: _prompt, map, ...seen }: Perception): Fields {
  const explored = Math.round(seen.explored * EXPLORED_PARTS);
  return encodeFields({ ...seen, width: map.width, height: map.height, explored });
}

/** Undoes `stateOf`. A file can hold anything, so this may throw, and what it gives has yet to be checked. */
export function uncheckedPerception(state: Fields, content: Catalogues): Fields {
  return { ...decodeFields(state, content), explored: Number(state.explored) / EXPLORED_PARTS };
}

function encode(value: unknown): unknown {
  if (isFields(value)) return encodeFields(value);
  if (!Array.isArray(value)) return value;
  if (typeof value[0]?.id !== 'number') return value.map(encode);

  const byId: Record<string, unknown> = { [BY_ID]: true };
  for (const item of value) byId[item.id] = encode(item);
  return byId;
}

function encodeFields(fields: Fields): Fields {
  const encoded: Record<string, unknown> = {};

  for (const name in fields) {
    const value = fields[name];

    if (typeof value !== 'object') encoded[name] = value;
    else if (isFields(value) && ENTRY_FIELDS.has(name)) encoded[name] = { [ENTRY_ID]: value.id };
    else if (name === OWN_CELLS) encoded[name] = offsetsFrom(fields, value as Cell[]);
    else encoded[name] = encode(value);
  }
  return encoded;
}

function decode(value: unknown, content: Catalogues): unknown {
  if (Array.isArray(value)) return value.map((item) => decode(item, content));
  if (!isFields(value)) return value;

  const { [BY_ID]: isList, ...items } = value;
  return isList ? decode(Object.values(items), content) : decodeFields(value, content);
}

function decodeFields(fields: Fields, content: Catalogues): Fields {
  const decoded = Object.entries(fields).map(([name, value]) => {
    const kind = ENTRY_FIELDS.get(name);

    if (kind && isFields(value)) {
      const id = String(value[ENTRY_ID]);
      return [name, kind === 'monsters' ? monsterOf(id, fields.elite, content) : content[kind].get(id)];
    }
    return [name, name === OWN_CELLS ? cellsFrom(fields, value as Offset[]) : decode(value, content)];
  });
  return Object.fromEntries(decoded);
}

/** An elite whose pack is gone is shown as the plain monster. */
function monsterOf(id: string, eliteId: unknown, content: Catalogues): Monster {
  const monster = content.monsters.get(id);
  const elite = typeof eliteId === 'string' && content.elites.find(eliteId);
  return elite ? asElite(monster, elite) : monster;
}

type Offset = [x: number, y: number];

function offsetsFrom(owner: Fields, cells: Cell[]): Offset[] {
  return cells.map(({ x, y }) => [x - Number(owner.x), y - Number(owner.y)]);
}

function cellsFrom(owner: Fields, offsets: Offset[]): Cell[] {
  return offsets.map(([x, y]) => ({ x: x + Number(owner.x), y: y + Number(owner.y) }));
}
