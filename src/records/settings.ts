import * as z from 'zod/mini';

export const SETTINGS_VERSION = 1;

export const ZOOM = { least: 0.5, most: 2, step: 0.25 };
export const TEXT_SIZE = { least: 0.75, most: 1.5, step: 0.25 };
export const GAME_SPEED = { least: 0.5, most: 2, step: 0.25 };
export const VOLUME = { least: 0, most: 1, step: 0.1 };

function within({ least, most }: { least: number; most: number }) {
  return z.number().check(z.gte(least), z.lte(most));
}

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
  volumes: z.object({ effects: within(VOLUME), music: within(VOLUME) }),
  /** The `KeyboardEvent.code`s of each action that the player has rebound. */
  keyBindings: z.record(z.string(), z.array(z.string())),
  /** Whether each turn is described to a screen reader, and whether those words are shown too. */
  narration: z.enum(['off', 'spoken', 'captioned']),
  tutorial: z.boolean(),
  /** The tutorial's lessons, by name. A name that this version does not know is kept. */
  lessonsLearnt: z.array(z.string()),
};

export type Settings = { [Name in keyof typeof FIELDS]: z.output<(typeof FIELDS)[Name]> };

/** The choices in what was stored. One that makes no sense is left out, and costs none of the others. */
export function readChoices(stored: unknown): Partial<Settings> {
  const fields = z.record(z.string(), z.unknown()).safeParse(stored).data ?? {};
  const choices = Object.entries(FIELDS).flatMap(([name, schema]) => {
    const choice = schema.safeParse(fields[name]);
    return choice.success ? [[name, choice.data]] : [];
  });

  return Object.fromEntries(choices);
}
