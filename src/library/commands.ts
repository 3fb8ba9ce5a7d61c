import * as z from 'zod/mini';
import type { CommandV1 } from '../compat/library-1.ts';
import { didYouMean } from '../content/near-miss.ts';
import { DIRECTIONS } from '../core/direction.ts';
import type { Command as InnerCommand } from '../game/commands.ts';

// Each error finishes the sentence "It must be …".
const direction = z.enum(DIRECTIONS, `one of ${DIRECTIONS.join(', ')}`);
const aim = z.optional(direction);
const WHOLE = 'a whole number, counting from 0';
const index = z.number(WHOLE).check(z.refine((value) => Number.isInteger(value) && value >= 0, WHOLE));

const FIELDS = {
  move: z.strictObject({ direction }),
  face: z.strictObject({ direction }),
  strike: z.strictObject({ direction: aim }),
  skill: z.strictObject({ slot: index, direction: aim }),
  item: z.strictObject({ item: z.string("an item's id"), direction: aim }),
  throw: z.strictObject({ item: z.string("an item's id"), direction: aim }),
  vault: z.strictObject({ direction: aim }),
  shove: z.strictObject({ direction: aim }),
  shutter: z.strictObject({}),
  wait: z.strictObject({}),
  descend: z.strictObject({}),
  choose: z.strictObject({ option: index }),
  abandon: z.strictObject({}),
} satisfies Record<Exclude<InnerCommand['type'], 'test'>, z.ZodMiniObject>;

type Type = keyof typeof FIELDS;
type ValuesOf<Each extends Type> = z.output<(typeof FIELDS)[Each]>;
type Commands = {
  [Each in Type]: string extends keyof ValuesOf<Each> ? { type: Each } : { type: Each } & ValuesOf<Each>;
}[Type];

/** It compiles only while every command of `Old` is one of `Today`. */
type Accepting<Today, _Old extends Today> = Today;

/** Every choice that a player can make in a run. */
export type Command = Accepting<Commands, CommandV1>;

const TYPES = Object.keys(FIELDS) as Type[];

/** The rules trust a command's shape, and a caller in plain JavaScript has no compiler to vouch for it. */
export function checkedCommand(given: unknown): InnerCommand {
  if (typeof given !== 'object' || given === null) {
    throw new TypeError(`A command is an object such as { type: 'wait' }, not ${shown(given)}.`);
  }

  const { type: named, ...values }: Record<string, unknown> = { ...given };
  const type = TYPES.find((each) => each === named);
  if (!type) {
    const hint = didYouMean(String(named), TYPES);
    throw new TypeError(`A command's "type" must be one of ${TYPES.join(', ')}, not ${shown(named)}.${hint}`);
  }

  const { error } = FIELDS[type].safeParse(values);
  if (error) throw new TypeError(explain(type, values, error.issues));
  return { type, ...values } as Command;
}

/** A misspelt field comes first, since it is also why another is missing. */
function explain(type: Type, values: Record<string, unknown>, issues: z.core.$ZodIssue[]): string {
  const stray = issues.find((issue) => issue.code === 'unrecognized_keys')?.keys[0];
  if (stray !== undefined)
    return `A "${type}" command has no "${stray}".${didYouMean(stray, Object.keys(FIELDS[type].shape))}`;

  const key = String(issues[0]?.path[0]);
  return `The "${key}" of a "${type}" command must be ${issues[0]?.message}, not ${shown(values[key])}.`;
}

function shown(value: unknown): string {
  return typeof value === 'string' ? `"${value}"` : String(value);
}
