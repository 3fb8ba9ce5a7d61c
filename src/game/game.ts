import type { Catalogues } from '../content/content.ts';
import type { Rules } from '../content/schemas/rules.ts';
import { Random } from '../core/random.ts';
import type { ActionTable } from './actions/action.ts';
import type { EffectTable } from './effects/effect.ts';
import type { GameEvent, Refusal } from './events.ts';
import type { FloorCache } from './floor/cache.ts';
import type { Build } from './queries/builds.ts';
import type { Floor, Run } from './run.ts';
import type { TraitTable } from './traits/trait.ts';

/**
 * The rules call mechanics and mechanics call the rules: a hit asks a trait, whose storm deals a hit.
 * Reaching the tables through the game keeps the imports from going round in a circle.
 */
interface Mechanics {
  actions: ActionTable;
  effects: EffectTable;
  traits: TraitTable;
}

/** A run, and what lives beside it. All but `run` can be dropped between steps without changing a result. */
export interface Game {
  readonly run: Run;
  readonly content: Catalogues;
  readonly mechanics: Mechanics;
  /** The relics, statuses and tiles whose hooks are running, so that none sets itself off. */
  readonly firing: Set<string>;
  readonly build: Build;
  cache: FloorCache;
  events: GameEvent[];
}

export function rulesOf(game: Game): Rules {
  return game.cache.design.rules;
}

export function dice(game: Game, stream: keyof Floor['random']): Random {
  return Random.over(game.run.floor.random[stream]);
}

export function emit(game: Game, event: GameEvent): void {
  game.events.push(event);
}

export function refuse(game: Game, why: Refusal): void {
  emit(game, { type: 'refused', why });
}

/** Hands over what has happened since the last time. */
export function takeEvents(game: Game): GameEvent[] {
  const { events } = game;
  game.events = [];
  return events;
}

export function finishRun(game: Game, outcome: 'cleared' | 'died' | 'abandoned'): void {
  if (game.run.outcome !== 'playing') return;

  game.run.outcome = outcome;
  game.run.prompt = null;
  emit(game, { type: 'runComplete', outcome });
}
