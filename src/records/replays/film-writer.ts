import { indexOf } from '../../core/grid.ts';
import type { GameEvent } from '../../game/events.ts';
import type { KnownMap, Perception, Terrain } from '../../game/perception.ts';
import { Fog } from '../../world/fog.ts';
import { type Frame, stridesFrom, TERRAIN_LETTERS } from './film.ts';
import { stateOf } from './film-state.ts';
import { type Fields, patchBetween } from './patch.ts';

/** Films a run, step by step. */
export class FilmWriter {
  /** Whoever keeps the film takes frames out of this as it fills. */
  readonly frames: Frame[] = [];
  private reel: Segment | undefined;

  film(seen: Perception, events: readonly GameEvent[]): void {
    const fresh = this.reel?.mazeNumber !== seen.mazeNumber;
    if (fresh || !this.reel) this.reel = new Segment(seen);

    const frame = this.reel.frameOf(seen, events);
    if (frame) this.frames.push(fresh ? { reel: { tick: seen.tick, floor: seen.floor }, ...frame } : frame);
  }
}

/** These add nothing to the shot. */
const UNFILMED = new Set<GameEvent['type']>(['sightUpdated', 'fogRevealed', 'budgetChanged', 'refused']);

export function isFilmed(event: GameEvent): boolean {
  return event.type === 'moved' ? event.who.seen : !UNFILMED.has(event.type);
}

/** What the film has shown of one floor so far. */
class Segment {
  readonly mazeNumber: number;
  private tick: number;
  private shot: Fields = {};
  private visible: readonly number[] = [];
  private revision = -1;
  private readonly terrain: (Terrain | undefined)[];
  private readonly explored: boolean[];
  private readonly lastEvents = new Map<string, Fields>();

  constructor({ mazeNumber, tick, map }: Perception) {
    this.mazeNumber = mazeNumber;
    this.tick = tick;
    this.terrain = new Array(map.fog.length).fill(undefined);
    this.explored = new Array(map.fog.length).fill(false);
  }

  frameOf(seen: Perception, happened: readonly GameEvent[]): Frame | undefined {
    const { map } = seen;
    const origin = indexOf(map, seen.hero);
    const next = stateOf(seen);

    const shot = patchBetween(this.shot, next);
    const sight = map.visible === this.visible ? undefined : this.look(map, origin);
    const learnt = map.revision === this.revision ? undefined : this.learn(map, origin);
    const events = happened.filter(isFilmed).map((event) => this.tell(event, map));
    if (!shot && !sight && !learnt && events.length === 0) return undefined;

    const wait = seen.tick - this.tick;
    this.tick = seen.tick;
    this.shot = next;
    return { wait, shot, sight, learnt, events: events.length > 0 ? events : undefined };
  }

  private look({ visible }: KnownMap, origin: number): Frame['sight'] {
    this.visible = visible;
    return stridesFrom(
      origin,
      visible.toSorted((a, b) => a - b),
    );
  }

  private learn(map: KnownMap, origin: number): Frame['learnt'] {
    const cells: number[] = [];
    let letters = '';
    this.revision = map.revision;

    for (let index = 0; index < map.fog.length; index++) {
      const terrain = map.terrain[index];
      const explored = map.fog[index] !== Fog.UNEXPLORED;
      if (!terrain || (terrain === this.terrain[index] && explored === this.explored[index])) continue;

      this.terrain[index] = terrain;
      this.explored[index] = explored;
      cells.push(index);
      letters += explored ? TERRAIN_LETTERS[terrain].toUpperCase() : TERRAIN_LETTERS[terrain];
    }
    return cells.length > 0 ? [stridesFrom(origin, cells), letters] : undefined;
  }

  private tell(event: GameEvent, map: KnownMap): [string, Fields] {
    const { type, ...fields } =
      event.type === 'noise' ? { ...event, cells: stridesFrom(indexOf(map, event.at), event.cells) } : event;
    const patch = patchBetween(this.lastEvents.get(type) ?? {}, fields);

    this.lastEvents.set(type, fields);
    return [type, patch ?? {}];
  }
}
