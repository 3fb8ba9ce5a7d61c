import type { Cause, EventOf, GameEvent } from '../game/events.ts';
import { heroSees } from '../game/floor/sight.ts';
import type { Game } from '../game/game.ts';
import { isSupport } from '../game/queries/places.ts';
import { isCorridor } from '../world/areas.ts';

/** What is counted in one run, for the measures. Unless it says otherwise, a count ends at the first sight of a boss. */
export interface Counts {
  ticks: number;
  ticksWithEnemy: number;
  /** With an alert enemy in view, and with two or more. */
  ticksFighting: number;
  ticksOutnumbered: number;
  /** For each floor that was finished, its longest stretch with no enemy in view, in ticks. Meeting the boss ends one. */
  longestLulls: number[];
  /** The hero's that hurt someone. */
  attacks: number;
  corridorAttacks: number;
  kills: number;
  killsBeforeAnAttack: number;
  killsByOthers: number;
  damage: number;
  /** In the whole run, like the rest. */
  allDamage: number;
  unmarkedDamage: number;
  reachedBoss: boolean;
  /** For each boss that died. */
  bossHits: number[];
  hunted: boolean;
}

/** Sight is sampled ten times a second. */
const SAMPLE_TICKS = 6;
const HAZARDS = new Set<Cause['kind']>(['fall', 'crash', 'fire', 'blast', 'shock', 'trap', 'spark', 'tile']);

/** Watches a run, and keeps its counts. */
export class Tally {
  readonly counts: Counts = {
    ticks: 0,
    ticksWithEnemy: 0,
    ticksFighting: 0,
    ticksOutnumbered: 0,
    longestLulls: [],
    attacks: 0,
    corridorAttacks: 0,
    kills: 0,
    killsBeforeAnAttack: 0,
    killsByOthers: 0,
    damage: 0,
    allDamage: 0,
    unmarkedDamage: 0,
    reachedBoss: false,
    bossHits: [],
    hunted: false,
  };

  private readonly attackers = new Set<number>();
  private readonly hitsOn = new Map<number, number>();
  private sampledAt = 0;
  private attackedAt = -1;
  private lull = 0;
  private longestLull = 0;

  /** Call it after every step. */
  note(game: Game, events: readonly GameEvent[], unmarkedHits: readonly EventOf<'damaged'>[]): void {
    const { counts } = this;

    for (const event of events) {
      this.noteAlways(event);
      if (!counts.reachedBoss) this.noteBeforeBoss(game, event);
    }
    for (const { who, amount } of unmarkedHits) if (who.monster === null) counts.unmarkedDamage += amount;
    if (!counts.reachedBoss && game.run.tick >= this.sampledAt + SAMPLE_TICKS) this.sample(game);
  }

  private noteAlways(event: GameEvent): void {
    const { counts, hitsOn } = this;

    if (event.type === 'hunterCame') counts.hunted = true;
    if (event.type === 'died' && event.boss) counts.bossHits.push(hitsOn.get(event.who.id) ?? 0);
    if (event.type !== 'damaged') return;

    if (event.who.monster === null) counts.allDamage += event.amount;
    else if (isHeroAttack(event)) hitsOn.set(event.who.id, (hitsOn.get(event.who.id) ?? 0) + 1);
  }

  private noteBeforeBoss(game: Game, event: GameEvent): void {
    switch (event.type) {
      case 'enemySighted':
        this.counts.reachedBoss = event.boss;
        if (event.boss) this.endFloor();
        break;
      case 'floorLeft':
        this.endFloor();
        break;
      case 'lunged':
        this.attackers.add(event.who.id);
        break;
      case 'skillMarked':
        if (!isSupport(game.content.skills.get(event.skill))) this.attackers.add(event.who.id);
        break;
      case 'damaged':
        this.noteDamage(game, event);
        break;
      case 'died':
        if (event.who.monster !== null && !event.who.ally) this.noteKill(event);
        break;
    }
  }

  private noteDamage({ run, cache }: Game, event: EventOf<'damaged'>): void {
    const { counts } = this;
    if (event.who.monster === null) counts.damage += event.amount;
    if (!event.by || !isHeroAttack(event) || this.attackedAt === run.tick) return;

    this.attackedAt = run.tick;
    counts.attacks++;
    if (isCorridor(cache.grid, event.by)) counts.corridorAttacks++;
  }

  private noteKill({ who, by, cause }: EventOf<'died'>): void {
    const { counts } = this;
    const isByEnemy = by?.monster && !by.ally && by.id !== who.id;

    counts.kills++;
    if (!this.attackers.has(who.id)) counts.killsBeforeAnAttack++;
    if (isByEnemy || HAZARDS.has(cause.kind)) counts.killsByOthers++;
  }

  private sample(game: Game): void {
    const { counts } = this;
    const ticks = game.run.tick - this.sampledAt;
    const inView = game.run.floor.enemies.filter((enemy) => heroSees(game, enemy));
    const alert = inView.filter(({ mind }) => mind.awareness === 'alert').length;

    this.sampledAt = game.run.tick;
    this.lull = inView.length > 0 ? 0 : this.lull + ticks;
    this.longestLull = Math.max(this.longestLull, this.lull);
    counts.ticks += ticks;
    if (inView.length > 0) counts.ticksWithEnemy += ticks;
    if (alert > 0) counts.ticksFighting += ticks;
    if (alert > 1) counts.ticksOutnumbered += ticks;
  }

  private endFloor(): void {
    this.counts.longestLulls.push(this.longestLull);
    this.lull = 0;
    this.longestLull = 0;
  }
}

function isHeroAttack({ who, by, cause: { kind } }: EventOf<'damaged'>): boolean {
  return (
    who.monster !== null &&
    by?.monster === null &&
    (kind === 'strike' || kind === 'skill' || kind === 'shock')
  );
}
