import type { Catalogues } from '../content/content.ts';
import { messageOf } from '../core/errors.ts';
import { hashOf } from '../core/hash.ts';
import { ticksIn } from '../core/ticks.ts';
import type { Command } from '../game/commands.ts';
import type { EventOf, GameEvent } from '../game/events.ts';
import type { Game } from '../game/game.ts';
import { invariantProblems } from '../game/invariants.ts';
import { perceive } from '../game/perceive.ts';
import type { Boon } from '../game/perception.ts';
import { plainStart } from '../game/start.ts';
import type { Bot } from '../pilot/bots/bot.ts';
import type { Habits } from '../pilot/bots/habits.ts';
import { BOTS, type BotName } from '../pilot/bots/index.ts';
import { totalOf } from '../records/metrics.ts';
import { TrackedRun } from '../records/tracked-run.ts';
import { MarkWatch } from './mark-watch.ts';
import { type Counts, Tally } from './tally.ts';

const STUCK_TICKS = ticksIn(10 * 60);

/** Answering a prompt takes no game time, so a bot that never closed one would otherwise never count as stuck. */
const MOST_COMMANDS_A_TICK = 1000;

/** A dungeon with no end counts as cleared below this floor, or a good bot might never stop. */
const ENDLESS_FLOORS = 25;

export interface RunPlan {
  dungeon: string;
  bot: BotName;
  seed: string;
  hero?: string;
  tier?: number;
  /** Where it departs from the bot's own. */
  habits?: Partial<Habits>;
  /** The rank of each permanent upgrade. */
  upgrades?: Record<string, number>;
}

/** A monster, or else whatever did the harm by itself. */
export interface Source {
  kind: 'monster' | EventOf<'damaged'>['cause']['kind'];
  id?: string;
}

export interface RunResult {
  seed: string;
  outcome: 'cleared' | 'died' | 'stuck';
  floor: number;
  ticks: number;
  hash: string;
  explored: number;
  encounters: number;
  floors: { ticks: number; encounters: number }[];
  killer: Source | null;
  damage: (Source & { amount: number })[];
  boons: Boon[];
  counts: Counts;
}

/** What a bot presses at this tick. As with a player's keys, that may be in the middle of a recovery. */
export function commandOf(bot: Bot, game: Game): Command | undefined {
  const { hero, tick, prompt, outcome } = game.run;
  const isDue = hero.heldUntil <= tick && (tick >= (bot.restsUntil ?? 0) || tick === hero.busyUntil);

  return outcome === 'playing' && (prompt || isDue) ? (bot.decide(perceive(game)) ?? undefined) : undefined;
}

/** One bot playing one run. Its commands and their ticks are in `tracked`. */
export class BotRun {
  readonly tracked: TrackedRun;
  /** The enemies' hits of the last tick that had not been marked for long enough. */
  unmarkedHits: readonly EventOf<'damaged'>[] = [];
  private readonly markWatch = new MarkWatch();
  private readonly tally = new Tally();
  private readonly plan: RunPlan;
  private readonly bot: Bot;
  private readonly damage: RunResult['damage'] = [];
  private readonly boons: Boon[] = [];
  private killer: Source | null = null;
  private commandsThisTick = 0;
  private readonly deepest: number;

  constructor(content: Catalogues, plan: RunPlan) {
    const { dungeon, seed, hero, tier } = plan;

    this.plan = plan;
    this.deepest = content.dungeons.get(dungeon).endless ? ENDLESS_FLOORS : Number.POSITIVE_INFINITY;
    this.bot = BOTS[plan.bot](content, seed, plan.habits);
    const start = plainStart(content, { dungeon, seed, hero, tier });
    this.tracked = TrackedRun.begin(content, { ...start, upgrades: plan.upgrades ?? {} });
  }

  /** Null while the run goes on. */
  get outcome(): RunResult['outcome'] | null {
    const { outcome, floor } = this.tracked.game.run;
    if (outcome === 'cleared' || outcome === 'died') return outcome;
    if (floor.number > this.deepest) return 'cleared';

    const ticksOnFloor = this.tracked.metrics.floors.at(-1)?.ticks ?? 0;
    return ticksOnFloor >= STUCK_TICKS || this.commandsThisTick > MOST_COMMANDS_A_TICK ? 'stuck' : null;
  }

  get counts(): Counts {
    return this.tally.counts;
  }

  /** One tick. */
  advance(): GameEvent[] {
    const { game } = this.tracked;
    const { tick } = game.run;
    const events = this.tracked.advance(commandOf(this.bot, game));

    this.commandsThisTick = game.run.tick === tick ? this.commandsThisTick + 1 : 0;
    this.unmarkedHits = this.markWatch.unmarkedHits(game, events);
    this.tally.note(game, events, this.unmarkedHits);
    for (const event of events) this.note(event);
    return events;
  }

  result(): RunResult {
    const { game, metrics } = this.tracked;
    const outcome = this.outcome ?? 'stuck';
    const floors = metrics.floors.filter(({ floor }) => floor <= this.deepest);
    const { explored, encounters } = totalOf({ ...metrics, floors });

    return {
      seed: this.plan.seed,
      outcome,
      floor: floors.at(-1)?.floor ?? 1,
      ticks: game.run.tick,
      hash: hashOf(game.run),
      explored,
      encounters,
      floors: floors.map((floor) => ({ ticks: floor.ticks, encounters: floor.encounters })),
      killer: outcome === 'died' ? this.killer : null,
      damage: this.damage,
      boons: this.boons,
      counts: this.counts,
    };
  }

  private note(event: GameEvent): void {
    if (event.type === 'boonGained') this.boons.push(event.boon);
    if (event.type !== 'damaged' || event.who.monster !== null || event.amount === 0) return;

    const source = sourceOf(event);
    const tally = this.damage.find(({ kind, id }) => kind === source.kind && id === source.id);

    if (tally) tally.amount += event.amount;
    else this.damage.push({ ...source, amount: event.amount });
    this.killer = source;
  }
}

function sourceOf({ by, cause }: EventOf<'damaged'>): Source {
  return by?.monster ? { kind: 'monster', id: by.monster } : cause;
}

function unmarkedProblem({ who, by, cause }: EventOf<'damaged'>): string {
  const attack = 'id' in cause ? cause.id : cause.kind;
  return `the ${attack} of ${by?.monster} hit ${who.monster ?? 'the hero'} at ${who.x},${who.y}, which was not marked for long enough`;
}

export interface Watch {
  /** Throws at the first tick on which the game breaks one of its invariants. */
  invariants?: boolean;
  /** Ends the run early. */
  until?(run: BotRun): boolean;
  afterTick?(run: BotRun, events: readonly GameEvent[]): void;
}

/** Plays to the end. An error names the run and the tick, so that it can be played again. */
export function playRun(content: Catalogues, plan: RunPlan, watch: Watch = {}): BotRun {
  const run = new BotRun(content, plan);
  const { game } = run.tracked;

  try {
    while (!run.outcome && !watch.until?.(run)) {
      const events = run.advance();
      const problems = watch.invariants
        ? [...invariantProblems(game), ...run.unmarkedHits.map(unmarkedProblem)]
        : undefined;
      if (problems?.length) throw new Error(problems.join('; '));
      watch.afterTick?.(run, events);
    }
  } catch (cause) {
    const where = `${plan.bot} in ${plan.dungeon}, seed "${plan.seed}", tick ${game.run.tick}`;
    throw new Error(`${where}: ${messageOf(cause)}`, { cause });
  }
  return run;
}
