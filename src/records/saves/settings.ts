import * as z from 'zod/mini';

/** A setting keeps its meaning for ever, and a new meaning takes a new name. So every version reads every other. */
const SETTINGS_VERSION = 1;

export const ZOOM = { least: 0.5, most: 2, step: 0.25 };
export const TEXT_SIZE = { least: 0.75, most: 1.5, step: 0.25 };
export const GAME_SPEED = { least: 0.5, most: 2, step: 0.25 };
export const VOLUME = { least: 0, most: 1, step: 0.1 };

function within({ least, most }: { least: number; most: number }) {
  return z.number().check(z.gte(least), z.lte(most));
}

/** An action with an empty list has its defaults. */
const REBOUND = z.record(z.string(), z.catch(z.array(z.string()), []));

const FIELDS = {
  /** A language tag, such as `en`. */
  language: z.string(),
  clock: z.enum(['realtime', 'turns']),
  /** Multiplies the size at which the dungeon is drawn. */
  zoom: within(ZOOM),
  textSize: within(TEXT_SIZE),
  /** Multiplies how fast ticks follow the wall clock. */
  gameSpeed: within(GAME_SPEED),
  reducedMotion: z.boolean(),
  /** Which side of a touch screen has the pad. */
  steeringThumb: z.enum(['left', 'right']),
  volumes: z.object({ effects: within(VOLUME), music: within(VOLUME) }),
  /** The `KeyboardEvent.code`s of each action that the player has rebound. */
  keyBindings: REBOUND,
  /** Likewise for a gamepad. Buttons are named as on an Xbox pad, after any trigger that is held: `Y`, `RT+A`. */
  padBindings: REBOUND,
  /** Whether each turn is described to a screen reader, and whether those words are shown too. */
  narration: z.enum(['off', 'spoken', 'captioned']),
  tutorial: z.boolean(),
  /** The tutorial's lessons, by name. A name that this version does not know is kept. */
  lessonsLearnt: z.array(z.string()),
};

export const SETTING_NAMES = Object.keys(FIELDS);

export type Settings = { [Name in keyof typeof FIELDS]: z.output<(typeof FIELDS)[Name]> };

/** The choices in what was stored. One that makes no sense is left out, and costs none of the others. */
export function readChoices(stored: unknown): Partial<Settings> {
  const fields = fieldsIn(stored);
  const choices = Object.entries(FIELDS).flatMap(([name, schema]) => {
    const choice = schema.safeParse(fields[name]);
    return choice.success ? [[name, choice.data]] : [];
  });

  return Object.fromEntries(choices);
}

/** What to store after a change. All else stays as it was, whether a newer version or another tab wrote it. */
export function withChoices(stored: unknown, changes: Partial<Settings>): Record<string, unknown> {
  return { version: SETTINGS_VERSION, ...fieldsIn(stored), ...changes };
}

function fieldsIn(stored: unknown): Record<string, unknown> {
  return z.record(z.string(), z.unknown()).safeParse(stored).data ?? {};
}

/** Nobody can listen at the pace of real time, so turning narration on selects turns too. */
export function narrationChoice(narration: Settings['narration']): Partial<Settings> {
  return narration === 'off' ? { narration } : { narration, clock: 'turns' };
}
