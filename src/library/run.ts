import { didYouMean } from '../content/near-miss.ts';
import { hashOf } from '../core/hash.ts';
import type { Seed } from '../core/random.ts';
import type { Game } from '../game/game.ts';
import { perceive as perceiveGame } from '../game/perceive.ts';
import type { Outcome } from '../game/perception.ts';
import { plainStart, startRun as startGame } from '../game/start.ts';
import { awaitsCommand, step as stepGame } from '../game/step.ts';
import { type Command, checkedCommand } from './commands.ts';
import { type Content, contents, type Named } from './content.ts';
import { Handles } from './handles.ts';
import { type GameEvent, type Perception, publicEvents, publicPerception } from './shapes.ts';

export interface RunOptions {
  dungeon: string;
  seed: Seed;
  /** If left out, the hero that a new player has. */
  hero?: string;
  /** In a dungeon that has tiers. If left out, 0. */
  tier?: number;
}

/** A run in progress. Only `step` changes it. */
export interface Run {
  readonly outcome: Outcome;
  /** The hero is free to act, or a prompt is open. */
  readonly awaitsCommand: boolean;
}

const runs = new Handles<Run, Game>('a run that startRun gave');

/** Starts as a new player would, with no upgrades, except that locks are ignored. */
export function startRun(content: Content, { dungeon, seed, hero, tier }: RunOptions): Run {
  const everything = contents.open(content);

  refuseUnknown('dungeon', dungeon, everything.dungeons.all);
  if (hero !== undefined) refuseUnknown('hero', hero, everything.heroes.all);
  if (typeof seed !== 'string' && !Number.isFinite(seed))
    throw new TypeError('The seed must be text or a number.');

  const game = startGame(everything, plainStart(everything, { dungeon, seed, hero, tier }));
  const run = {
    get outcome() {
      return game.run.outcome;
    },
    get awaitsCommand() {
      return awaitsCommand(game);
    },
  };
  return runs.issue(run, game);
}

/** Carries out the command, if it can be taken now, lets a sixtieth of a second pass, and tells what happened. */
export function step(run: Run, command?: Command): GameEvent[] {
  return publicEvents(stepGame(runs.open(run), command === undefined ? undefined : checkedCommand(command)));
}

/** What the player can know. It is a copy, which is the caller's to keep or change. */
export function perceive(run: Run): Perception {
  return publicPerception(perceiveGame(runs.open(run)));
}

/** The same for two runs exactly when they are in the same state. */
export function hashRun(run: Run): string {
  return hashOf(runs.open(run).run);
}

function refuseUnknown(kind: string, id: string, entries: readonly Named[]): void {
  const ids = entries.map((entry) => entry.id);
  if (ids.includes(id)) return;

  throw new RangeError(
    `There is no ${kind} "${id}". Give one of ${ids.join(', ')}.${didYouMean(String(id), ids)}`,
  );
}
