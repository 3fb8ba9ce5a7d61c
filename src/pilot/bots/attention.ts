import type { FloorDesign } from '../../content/floor-design.ts';
import { ticksIn } from '../../core/ticks.ts';
import type { Mark, Perception, Ripple, SeenEnemy } from '../../game/perception.ts';

/** An enemy that has been gone for so long is news again. */
const MEMORY = ticksIn(2);

/** Something that the bot has in view or in earshot. */
interface Presence {
  since: number;
  lastAt: number;
}

/** A person's reaction time: it keeps from a bot whatever is too new to have been acted on. */
export class Attention {
  /** When the next thing that is being kept back will be noticed. */
  nextNewsAt = Number.POSITIVE_INFINITY;
  private readonly design: FloorDesign;
  private readonly delay: number;
  private readonly sighted = new Map<number, Presence>();
  private readonly sensed = new Map<number, Presence>();
  /** By maker: the start of its mark, and when that came into view. */
  private readonly marked = new Map<number, { startsAt: number; since: number }>();
  private lookedAt = Number.NEGATIVE_INFINITY;

  constructor(design: FloorDesign, delay: number) {
    this.design = design;
    this.delay = delay;
  }

  notice(seen: Perception): Perception {
    const isQuiet = seen.enemies.length + seen.ripples.length + seen.marks.length === 0;
    this.nextNewsAt = Number.POSITIVE_INFINITY;

    const noticed = isQuiet || this.delay === 0 ? seen : this.withoutNews(seen);
    this.lookedAt = seen.tick;
    return noticed;
  }

  private withoutNews(seen: Perception): Perception {
    const { tick, hero } = seen;
    const enemies: SeenEnemy[] = [];
    const ripples: Ripple[] = seen.ripples.filter(({ id }) => this.knows(this.sensed, id, tick));

    for (const enemy of seen.enemies) {
      const { id, x, y, facing, motion } = enemy;
      const isSensed = this.knows(this.sensed, id, tick, motion?.startsAt);

      if (this.knows(this.sighted, id, tick, motion?.startsAt)) enemies.push(this.asNoticed(enemy, tick));
      else if (isSensed)
        ripples.push({ id, x, y, facing, steps: Math.abs(x - hero.x) + Math.abs(y - hero.y) });
    }
    return { ...seen, enemies, ripples, marks: seen.marks.filter((mark) => this.knowsOf(mark, tick)) };
  }

  /** What was not there at the last look came with the hero's move then, or with its own since. */
  private knows(
    presences: Map<number, Presence>,
    id: number,
    tick: number,
    movedAt = this.lookedAt,
  ): boolean {
    let presence = presences.get(id);
    if (!presence || (presence.lastAt < this.lookedAt && tick - presence.lastAt > MEMORY)) {
      presence = { since: Math.max(this.lookedAt, movedAt), lastAt: tick };
      presences.set(id, presence);
    }
    presence.lastAt = tick;
    return this.isOld(presence.since, tick);
  }

  private knowsOf({ actor, startsAt }: Mark, tick: number): boolean {
    // Tiles have no ids of their own, so their marks go by their age alone.
    if (actor < 0) return this.isOld(startsAt, tick);

    let known = this.marked.get(actor);
    if (known?.startsAt !== startsAt) {
      known = { startsAt, since: Math.max(startsAt, this.lookedAt) };
      this.marked.set(actor, known);
    }
    return this.isOld(known.since, tick);
  }

  /** Without an opening that it has only just given. */
  private asNoticed(enemy: SeenEnemy, tick: number): SeenEnemy {
    const { armour } = enemy;
    if (armour?.state === 'open' && !this.isOld(armour.since, tick))
      return { ...enemy, armour: { ...armour, state: 'shut' } };
    if (enemy.statuses.length === 0) return enemy;

    const statuses = enemy.statuses.filter(({ name, endsAt }) => {
      const kind = this.design.statuses.find(name);
      return !kind?.exposes || this.isOld(endsAt - ticksIn(kind.seconds ?? 0), tick);
    });
    return statuses.length === enemy.statuses.length ? enemy : { ...enemy, statuses };
  }

  private isOld(since: number, tick: number): boolean {
    const noticedAt = since + this.delay;
    if (noticedAt > tick) this.nextNewsAt = Math.min(this.nextNewsAt, noticedAt);
    return noticedAt <= tick;
  }
}
