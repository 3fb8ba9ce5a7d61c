import { didYouMean } from '../content/near-miss.ts';
import { DIRECTIONS } from '../core/direction.ts';
import type { Command as AnyCommand } from '../game/commands.ts';

/** Every choice that a player can make in a run. */
export type Command = Exclude<AnyCommand, { type: 'test' }>;

interface Field {
  expected: string;
  fits(value: unknown): boolean;
}

const DIRECTION: Field = {
  expected: `one of ${DIRECTIONS.join(', ')}`,
  fits: (value) => DIRECTIONS.some((direction) => direction === value),
};
const AIM: Field = { ...DIRECTION, fits: (value) => value === undefined || DIRECTION.fits(value) };
const INDEX: Field = {
  expected: 'a whole number, counting from 0',
  fits: (value) => Number.isInteger(value) && Number(value) >= 0,
};
const ITEM: Field = { expected: "an item's id", fits: (value) => typeof value === 'string' };

const FIELDS: { [Given in Command as Given['type']]: Record<Exclude<keyof Given, 'type'>, Field> } = {
  move: { direction: DIRECTION },
  face: { direction: DIRECTION },
  strike: { direction: AIM },
  skill: { slot: INDEX, direction: AIM },
  item: { item: ITEM, direction: AIM },
  vault: { direction: AIM },
  shutter: {},
  wait: {},
  descend: {},
  choose: { option: INDEX },
  abandon: {},
};

const TYPES = Object.keys(FIELDS);

/** The rules trust a command's shape, and a caller in plain JavaScript has no compiler to vouch for it. */
export function checkedCommand(given: unknown): Command {
  if (typeof given !== 'object' || given === null) {
    throw new TypeError(`A command is an object such as { type: 'wait' }, not ${shown(given)}.`);
  }

  const { type, ...values }: Record<string, unknown> = { ...given };
  if (typeof type !== 'string' || !TYPES.includes(type)) {
    const hint = didYouMean(String(type), TYPES);
    throw new TypeError(`A command's "type" must be one of ${TYPES.join(', ')}, not ${shown(type)}.${hint}`);
  }

  const fields: Record<string, Field> = FIELDS[type as Command['type']];
  const stray = Object.keys(values).find((key) => !Object.hasOwn(fields, key));
  if (stray)
    throw new TypeError(`A "${type}" command has no "${stray}".${didYouMean(stray, Object.keys(fields))}`);

  for (const [key, { expected, fits }] of Object.entries(fields)) {
    if (fits(values[key])) continue;
    throw new TypeError(
      `The "${key}" of a "${type}" command must be ${expected}, not ${shown(values[key])}.`,
    );
  }
  return { type, ...values } as Command;
}

function shown(value: unknown): string {
  return typeof value === 'string' ? `"${value}"` : String(value);
}
