import * as z from 'zod/mini';
import { FILM_1 } from '../../compat/film-1/format.ts';
import type { Catalogues } from '../../content/content.ts';
import { indexOf } from '../../core/grid.ts';
import { type Fields, patched } from '../../formats/patch.ts';
import { cellsFrom } from '../../formats/strides.ts';
import { eventSchema, type GameEvent } from '../../game/events.ts';
import { type KnownMap, type Perception, perceptionSchema } from '../../game/perception.ts';
import { cell, side } from '../../game/schema-parts.ts';
import { FILM_VERSION } from './film.ts';
import { MapReader } from './film-map.ts';
import type { Frame, StoredFrame } from './film-schema.ts';
import { uncheckedPerception } from './film-state.ts';

/** How one version of the film is read as today's. */
interface FilmFormat {
  frame(stored: StoredFrame): Frame;
  /** Nothing for an event that makes no sense, which is passed over. */
  event(fields: Fields): GameEvent | undefined;
  /** It has yet to be checked. */
  perception(state: Fields, map: KnownMap, content: Catalogues): Fields;
}

const timelessSchema = z.omit(perceptionSchema, { tick: true });

const FORMATS: Partial<Record<number, FilmFormat>> = {
  1: FILM_1,
  [FILM_VERSION]: {
    frame: (stored) => stored,
    event: (fields) => eventSchema.safeParse(fields).data,
    perception: (state, map, content) => ({ ...uncheckedPerception(state, content), map, prompt: null }),
  },
};

/** It is all that each frame is checked against, so that a seek need check only the state that it ends on. */
const frameStateSchema = z.object({ width: side, height: side, hero: cell });

/** Adds up the frames of one segment. It throws if they make no sense. */
export class SegmentReader {
  private readonly content: Catalogues;
  private readonly version: number;
  private readonly lastEvents = new Map<string, Fields>();
  private state: Fields = {};
  private mapReader: MapReader | undefined;

  constructor(content: Catalogues, version: number) {
    this.content = content;
    this.version = version;
  }

  read(stored: StoredFrame): GameEvent[] {
    const frame = this.format.frame(stored);
    if (frame.state) this.state = patched(this.state, frame.state);

    const { hero, ...size } = frameStateSchema.parse(this.state);
    this.mapReader ??= new MapReader(size);
    const { map } = this.mapReader;

    this.mapReader.apply(frame, indexOf(map, hero));
    return (frame.events ?? []).flatMap(([type, patch]) => this.eventOf(type, patch, map) ?? []);
  }

  perception(): Omit<Perception, 'tick'> {
    if (!this.mapReader) throw new RangeError('No frame has been read.');
    return timelessSchema.parse(this.format.perception(this.state, this.mapReader.map, this.content));
  }

  private get format(): FilmFormat {
    const format = FORMATS[this.version];
    if (!format) throw new RangeError(`There is no film of version ${this.version}.`);
    return format;
  }

  private eventOf(type: string, patch: Fields, map: KnownMap): GameEvent | undefined {
    const fields = patched(this.lastEvents.get(type) ?? {}, patch);
    const event = this.format.event({ ...fields, type });

    this.lastEvents.set(type, fields);
    return event?.type === 'noise'
      ? { ...event, cells: cellsFrom(indexOf(map, event.at), event.cells) }
      : event;
  }
}
