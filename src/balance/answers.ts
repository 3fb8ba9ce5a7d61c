// Whether the hero could have got out of a threat unhurt, found by trying commands on copies of the run.
import { type Cell, sameCell } from '../core/cell.ts';
import { copyOf } from '../core/copy.ts';
import { ahead, DIRECTIONS } from '../core/direction.ts';
import { ticksIn } from '../core/ticks.ts';
import type { HeroCommand } from '../game/commands.ts';
import type { GameEvent } from '../game/events.ts';
import { enemyAt } from '../game/floor/ground.ts';
import type { Game } from '../game/game.ts';
import { marksInSight } from '../game/perceive.ts';
import type { Mark } from '../game/perception.ts';
import { resumeRun } from '../game/start.ts';
import { awaitsCommand, cutsIn, step } from '../game/step.ts';
import { canWalk } from '../game/tiles/footing.ts';
import { threatens } from '../pilot/ground.ts';
import type { TimedCommand } from '../records/replays/script.ts';

/** No answer to a mark begins sooner than this after it appears. */
export const REACTION_TICKS = ticksIn(0.25);
/** Nor do two presses come closer together than this. */
const PRESS_TICKS = ticksIn(0.1);
const PAUSE_TICKS = ticksIn(0.25);
const MOST_COMMANDS = 8;
const MOST_TRIES = 600;

/** Null lets a moment pass. */
type Try = HeroCommand | null;

/** The attacks that are marked on a cell, as the hero perceives them. */
export function threatsTo(game: Game, cell: Cell = game.run.hero): Mark[] {
  return marksInSight(game).filter((mark) => threatens(mark, cell));
}

/**
 * Commands after which the hero is unhurt, stands on no mark, and has outlasted those that they stand on now.
 * Null if none were found: the search is bounded, so there may yet be some. The game is left as it was.
 */
export function findAnswer(game: Game): TimedCommand[] | null {
  const search = new Search(Math.max(0, ...threatsTo(game).map(({ landsAt }) => landsAt)));
  const start = twinOf(game);

  if (!waitToAct(start, 0)) return null;
  // Short answers first, since they are the ones that a player can be shown.
  for (const depth of [1, 2, 4, MOST_COMMANDS]) {
    const answer = search.from(start, depth);
    if (answer) return answer;
  }
  return null;
}

class Search {
  private readonly landsAt: number;
  private tries = 0;
  /** How many commands were left when each state proved to have no answer. */
  private readonly failed = new Map<string, number>();

  constructor(landsAt: number) {
    this.landsAt = landsAt;
  }

  from(game: Game, depth: number): TimedCommand[] | null {
    const key = keyOf(game);
    if ((this.failed.get(key) ?? -1) >= depth) return null;
    if (this.isSafeToStand(game)) return [];

    for (const command of depth > 0 ? triesIn(game) : []) {
      if (this.tries++ >= MOST_TRIES) return null;

      const { tick } = game.run;
      const twin = twinOf(game);
      const isTaken = goesWell(step(twin, command ?? undefined), twin);
      const rest =
        isTaken &&
        waitToAct(twin, tick + (command ? PRESS_TICKS : PAUSE_TICKS)) &&
        this.from(twin, depth - 1);
      if (rest) return command ? [{ tick, command }, ...rest] : rest;
    }
    this.failed.set(key, depth);
    return null;
  }

  private isSafeToStand(game: Game): boolean {
    if (threatsTo(game).length > 0) return false;

    const twin = twinOf(game);
    while (twin.run.tick < this.landsAt && isRunning(twin)) {
      if (!goesWell(step(twin), twin)) return false;
    }
    return threatsTo(twin).length === 0;
  }
}

/** Lets time pass until the hero could press a key, and has had time to see a mark underfoot. False if it hurts. */
function waitToAct(game: Game, notBefore: number): boolean {
  const { run } = game;
  const hasNoticed = () => {
    const threats = threatsTo(game);
    return threats.length === 0 || threats.some(({ startsAt }) => run.tick - startsAt >= REACTION_TICKS);
  };

  while (isRunning(game) && (run.tick < Math.max(notBefore, run.hero.heldUntil) || !hasNoticed())) {
    if (!goesWell(step(game), game)) return false;
  }
  return true;
}

/** Steps off the marks come first. What could do nothing is left out, since each try costs a copy of the run. */
function triesIn(game: Game): Try[] {
  const { hero, tick } = game.run;
  const isReady = (cooldown: 'vault' | 'shove' | 'flash') => tick >= (hero.readyAt[cooldown] ?? 0);
  const toFoes = DIRECTIONS.filter((way) => enemyAt(game, ahead(hero, way)));
  const toHurdles = DIRECTIONS.filter(
    (way) => toFoes.includes(way) || game.cache.tiles.at(ahead(hero, way)).length > 0,
  );
  const open = DIRECTIONS.filter((way) => !toFoes.includes(way) && canWalk(game, hero, way));
  const clear = open.filter((way) => threatsTo(game, ahead(hero, way)).length === 0);
  const toMakers = game.run.floor.enemies.filter(({ id }) =>
    threatsTo(game).some(({ actor }) => actor === id),
  );
  const aims = DIRECTIONS.filter((way) =>
    toMakers.some((maker) =>
      sameCell(maker, ahead(hero, way, Math.abs(maker.x - hero.x) + Math.abs(maker.y - hero.y))),
    ),
  );

  const commands: HeroCommand[] = [
    ...clear.map((direction) => ({ type: 'move', direction }) as const),
    ...(isReady('vault') ? toHurdles : []).map((direction) => ({ type: 'vault', direction }) as const),
    ...(isReady('shove') ? toFoes : []).map((direction) => ({ type: 'shove', direction }) as const),
    ...(hero.shuttered && isReady('flash') ? [{ type: 'shutter' } as const] : []),
    ...open.filter((way) => !clear.includes(way)).map((direction) => ({ type: 'move', direction }) as const),
    ...toFoes.map((direction) => ({ type: 'strike', direction }) as const),
    ...aims.flatMap((direction) =>
      hero.skills.map((_, slot) => ({ type: 'skill', slot, direction }) as const),
    ),
  ];
  return [...commands.filter((command) => awaitsCommand(game) || cutsIn(game, command)), null];
}

/** Nothing was refused, and nothing hit the hero. What a status that they already have does is no hit. */
function goesWell(events: readonly GameEvent[], { run, cache }: Game): boolean {
  const isSetback = (event: GameEvent) => {
    if (event.type === 'statusGained')
      return event.who.monster === null && cache.design.statuses.find(event.status)?.bites;
    if (event.type !== 'damaged') return event.type === 'refused';

    return event.who.monster === null && !['poison', 'burn', 'status'].includes(event.cause.kind);
  };
  return run.outcome !== 'died' && !events.some(isSetback);
}

function isRunning({ run }: Game): boolean {
  return run.outcome === 'playing' && !run.prompt;
}

function twinOf({ content, run }: Game): Game {
  return resumeRun(content, copyOf(run));
}

/** Two states with one key are taken to have the same answers. */
function keyOf({ run: { tick, hero, floor } }: Game): string {
  const foes = floor.enemies.map(({ x, y, health, windUp }) => [x, y, health, windUp?.landsAt]);
  return [tick, hero.x, hero.y, hero.busyUntil, hero.shuttered, Object.values(hero.readyAt), foes].join();
}
