import * as z from 'zod/mini';
import type { Catalogues } from '../../content/content.ts';
import { indexOf, type Size } from '../../core/grid.ts';
import type { GameEvent } from '../../game/events.ts';
import type { KnownMap, Perception, Terrain } from '../../game/perception.ts';
import { Fog } from '../../world/fog.ts';
import { eventSchema } from './event-schema.ts';
import { cellsFrom, EXPLORED_PARTS, type Frame, TERRAIN_LETTERS } from './film.ts';
import { stateSchema } from './film-schema.ts';
import { type Fields, patched } from './patch.ts';
import { cell, side } from './schema-parts.ts';

const TERRAINS = new Map(
  Object.entries(TERRAIN_LETTERS).map(([terrain, letter]) => [letter, terrain as Terrain]),
);

/** It is all that each frame is checked against, so that a seek need check only the shot that it ends on. */
const bearingsSchema = z.object({ width: side, height: side, hero: cell });

class FilmedMap implements KnownMap {
  readonly width: number;
  readonly height: number;
  readonly terrain: (Terrain | undefined)[];
  readonly fog: Uint8Array;
  visible: readonly number[] = [];
  revision = 0;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.terrain = new Array(width * height).fill(undefined);
    this.fog = new Uint8Array(width * height);
  }

  learn(cells: readonly number[], letters: string): void {
    for (const [order, index] of this.onMap(cells).entries()) {
      const letter = letters.charAt(order);

      this.terrain[index] = TERRAINS.get(letter.toLowerCase());
      if (!TERRAINS.has(letter)) this.fog[index] ||= Fog.EXPLORED;
    }
    this.revision++;
  }

  light(cells: readonly number[]): void {
    for (const index of this.visible) this.fog[index] = Fog.EXPLORED;
    this.visible = this.onMap(cells);
    for (const index of this.visible) this.fog[index] = Fog.VISIBLE;
  }

  private onMap(cells: readonly number[]): readonly number[] {
    if (cells.every((index) => index >= 0 && index < this.fog.length)) return cells;
    throw new RangeError('A cell of the film is off its map.');
  }
}

/** Adds up the frames of one reel. It throws if they make no sense. */
export class SegmentReader {
  private readonly content: Catalogues;
  private readonly lastEvents = new Map<string, Fields>();
  private shot: Fields = {};
  private map: FilmedMap | undefined;

  constructor(content: Catalogues) {
    this.content = content;
  }

  read({ shot, learnt, sight, events = [] }: Frame): GameEvent[] {
    if (shot) this.shot = patched(this.shot, shot);

    const bearings = bearingsSchema.parse(this.shot);
    const map = this.map ?? new FilmedMap(bearings);
    const origin = indexOf(map, bearings.hero);

    this.map = map;
    if (learnt) map.learn(cellsFrom(origin, learnt[0]), learnt[1]);
    if (sight) map.light(cellsFrom(origin, sight));
    return events.flatMap(([type, patch]) => this.eventOf(type, patch, map) ?? []);
  }

  /** A prompt takes no game time, so a film has none. */
  perception(): Omit<Perception, 'tick'> {
    const { monsters, skills, items } = this.content;
    const { width, height, hero, enemies, ripples, marks, explored, ...rest } = stateSchema.parse(this.shot);

    return {
      ...rest,
      prompt: null,
      map: this.map ?? new FilmedMap({ width, height }),
      explored: explored / EXPLORED_PARTS,
      hero: {
        ...hero,
        skills: hero.skills.map(([id, pp]) => ({ skill: skills.get(id), pp })),
        bag: hero.bag.map(([id, count]) => ({ item: items.get(id), count })),
      },
      enemies: Object.values(enemies).map((enemy) => ({
        ...enemy,
        monster: monsters.get(enemy.monster),
        watching: enemy.watching.map(([x, y]) => ({ x: enemy.x + x, y: enemy.y + y })),
      })),
      ripples: Object.values(ripples),
      marks: marks.map((mark) => ({ ...mark, skill: mark.skill === null ? null : skills.get(mark.skill) })),
    };
  }

  private eventOf(type: string, patch: Fields, map: KnownMap): GameEvent | undefined {
    const fields = patched(this.lastEvents.get(type) ?? {}, patch);
    const event = eventSchema.safeParse({ ...fields, type }).data;

    this.lastEvents.set(type, fields);
    return event?.type === 'noise'
      ? { ...event, cells: cellsFrom(indexOf(map, event.at), event.cells) }
      : event;
  }
}
