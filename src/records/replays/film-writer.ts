import { indexOf } from '../../core/grid.ts';
import { type Fields, patchBetween } from '../../formats/patch.ts';
import { stridesFrom } from '../../formats/strides.ts';
import type { GameEvent } from '../../game/events.ts';
import type { KnownMap, Perception } from '../../game/perception.ts';
import { FILM_VERSION } from './film.ts';
import { MapWriter } from './film-map.ts';
import type { Frame } from './film-schema.ts';
import { stateOf } from './film-state.ts';

/** Films a run, step by step. */
export class FilmWriter {
  /** Whoever keeps the film takes frames out of this as it fills. */
  readonly frames: Frame[] = [];
  private segment: SegmentWriter | undefined;

  film(seen: Perception, events: readonly GameEvent[]): void {
    const { tick, floor, mazeNumber } = seen;
    const fresh = this.segment?.mazeNumber !== mazeNumber;
    if (fresh || !this.segment) this.segment = new SegmentWriter(seen);

    const frame = this.segment.frameOf(seen, events);
    if (frame)
      this.frames.push(fresh ? { segment: { version: FILM_VERSION, tick, floor }, ...frame } : frame);
  }
}

/** These add nothing to what is perceived. */
const UNFILMED = new Set<GameEvent['type']>(['sightUpdated', 'fogRevealed', 'budgetChanged', 'refused']);

export function isFilmed(event: GameEvent): boolean {
  return event.type === 'moved' ? event.who.seen : !UNFILMED.has(event.type);
}

/** What the film has shown of one floor so far. */
class SegmentWriter {
  readonly mazeNumber: number;
  private tick: number;
  private state: Fields = {};
  private readonly map: MapWriter;
  private readonly lastEvents = new Map<string, Fields>();

  constructor({ mazeNumber, tick, map }: Perception) {
    this.mazeNumber = mazeNumber;
    this.tick = tick;
    this.map = new MapWriter(map);
  }

  frameOf(seen: Perception, happened: readonly GameEvent[]): Frame | undefined {
    const next = stateOf(seen);
    const state = patchBetween(this.state, next);
    const map = this.map.changesIn(seen.map, indexOf(seen.map, seen.hero));
    const events = happened.filter(isFilmed).map((event) => this.patchFor(event, seen.map));
    if (!state && Object.keys(map).length === 0 && events.length === 0) return undefined;

    const wait = seen.tick - this.tick;
    this.tick = seen.tick;
    this.state = next;
    return { wait, state, ...map, events: events.length > 0 ? events : undefined };
  }

  private patchFor(event: GameEvent, map: KnownMap): [string, Fields] {
    const { type, ...fields } =
      event.type === 'noise' ? { ...event, cells: stridesFrom(indexOf(map, event.at), event.cells) } : event;
    const patch = patchBetween(this.lastEvents.get(type) ?? {}, fields);

    this.lastEvents.set(type, fields);
    return [type, patch ?? {}];
  }
}
