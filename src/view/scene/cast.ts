import { spriteOf } from '../../content/schemas/monsters.ts';
import { type Cell, sameCell } from '../../core/cell.ts';
import { type Direction, OFFSETS } from '../../core/direction.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../core/ticks.ts';
import { HERO_ID } from '../../game/actors/actor.ts';
import { EnemyState, hasState } from '../../game/enemy-state.ts';
import type { SeenEnemy, SeenHero } from '../../game/perception.ts';
import { terrainAt } from '../ground/layout.ts';
import type { Clips, Still } from '../pictures/animated.ts';
import type { Cover, Picture, Pose } from '../pictures/picture.ts';
import { between, CELL, middleOf, type Point, shifted } from '../space.ts';
import { arch, cycle, easeOut, progress } from '../timing.ts';
import type { Frame } from './frame.ts';
import { type Position, positionOf } from './motion.ts';

/** From the middle of a cell down to the feet of whoever stands in it. */
export const FOOT_DROP = 8;

const FLASH_MS = 170;
const HURT_MS = 300;
const THRUST_MS = 200;
const THRUST_REACH = 9;
const SLIDE_MS = 260;
const ENTRANCE_MS = 130;
const SHRINK_A_GENERATION = 0.8;

/** An actor as it is drawn in one frame. */
export interface Figure {
  actor: SeenHero | SeenEnemy;
  picture: Picture;
  /** What it is measured by, so that its shadow and labels hold still while frames of many sizes go by. */
  resting: Picture;
  pose: Pose;
  cover: Cover;
  flipped: boolean;
  scale: number;
  /** The point of the floor between its feet. */
  ground: Point;
  /** The middle of its picture, of its body, and of the top of its head. */
  centre: Point;
  chest: Point;
  head: Point;
  /** How white a hit has made it, and how far it has faded into sight, each from 0 to 1. */
  flash: number;
  presence: number;
  /** How far it is through winding up an attack, from 0 to 1. */
  windUp: number | undefined;
  /** It has been seen to begin transforming, and has not yet pulsed. */
  isTransforming: boolean;
}

/** What the view remembers of an actor from one frame to the next. */
interface Role {
  /** When the picture first showed its present motion. */
  moved?: { startsAt: number; atMs: number };
  flipped: boolean;
  enteredAt: number;
  struckAt: number;
  thrust?: { at: number; direction: Direction };
  figure?: Figure;
}

interface Gesture {
  pose: Pose;
  direction: Direction;
  /** In pixels. Below 0 it draws back. */
  reach: number;
  /** From 0: 1 as it rushes forward, 2 as it lands, and 3 when it is over. */
  stage: number;
}

export function isEnemy(actor: SeenHero | SeenEnemy): actor is SeenEnemy {
  return 'monster' in actor;
}

export function isBoss(actor: SeenHero | SeenEnemy): boolean {
  return isEnemy(actor) && actor.boss;
}

function idOf(actor: SeenHero | SeenEnemy): number {
  return isEnemy(actor) ? actor.id : HERO_ID;
}

/** Turns actors into figures. */
export class Cast {
  private readonly roles = new Map<number, Role>();
  private readonly transformed = new Set<number>();
  private slides: { from: Cell; to: Cell; at: number }[] = [];

  /** As it was last drawn. */
  figureOf(id: number): Figure | undefined {
    return this.roles.get(id)?.figure;
  }

  flash(id: number, nowMs: number): void {
    const role = this.roles.get(id);
    if (role) role.struckAt = nowMs;
  }

  thrust(id: number, direction: Direction, nowMs: number): void {
    const role = this.roles.get(id);
    if (role) role.thrust = { at: nowMs, direction };
  }

  /** What stands on `to` is shown coming from `from`. */
  slide(from: Cell, to: Cell, nowMs: number): void {
    this.slides = [...this.slides.filter(({ at }) => nowMs < at + SLIDE_MS), { from, to, at: nowMs }];
  }

  slideTo(cell: Cell, nowMs: number): Point | undefined {
    const slide = this.slides.findLast(({ to, at }) => nowMs < at + SLIDE_MS && sameCell(to, cell));
    return slide && between(middleOf(slide.from), middleOf(cell), easeOut((nowMs - slide.at) / SLIDE_MS));
  }

  transform(id: number): void {
    this.transformed.add(id);
  }

  /** From back to front. */
  figures(frame: Frame): Figure[] {
    const actors = [...frame.seen.enemies, ...frame.seen.allies, frame.seen.hero];
    const present = new Set(actors.map(idOf));
    for (const id of this.roles.keys()) if (!present.has(id)) this.roles.delete(id);

    return actors
      .flatMap((actor) => {
        const enteredAt = isEnemy(actor) ? frame.nowMs : Number.NEGATIVE_INFINITY;
        const role = this.roles.get(idOf(actor)) ?? {
          flipped: false,
          enteredAt,
          struckAt: Number.NEGATIVE_INFINITY,
        };
        this.roles.set(idOf(actor), role);

        if (actor.facing === 'east' || actor.facing === 'west') role.flipped = actor.facing === 'west';
        role.figure = figureFor(frame, actor, role, this.transformed.has(idOf(actor)));
        return role.figure ?? [];
      })
      .sort((a, b) => a.ground.y - b.ground.y);
  }
}

/** In turns an enemy finishes its slide while time stands still, or it would be shown on a cell that it has left. */
function motionTick({ tick, nowMs, settings }: Frame, actor: SeenHero | SeenEnemy, role: Role): number {
  const { motion } = actor;
  if (!isEnemy(actor) || !motion || !settings.turns) return tick;

  if (role.moved?.startsAt !== motion.startsAt) role.moved = { startsAt: motion.startsAt, atMs: nowMs };
  return Math.max(tick, motion.startsAt + ((nowMs - role.moved.atMs) * TICKS_PER_SECOND) / 1000);
}

function spriteNameOf({ content }: Frame, actor: SeenHero | SeenEnemy): string {
  return isEnemy(actor) ? spriteOf(actor.monster) : (content.heroes.find(actor.id)?.sprite ?? actor.id);
}

function pictureOf({ gallery }: Frame, actor: SeenHero | SeenEnemy, name: string): Picture | undefined {
  const hasBack = gallery.has(`${name}_back`) && !gallery.clipsOf(name);
  const back = hasBack ? gallery.get(`${name}_back`) : undefined;
  return (actor.facing === 'north' && back) || gallery.get(name);
}

/** A blow: drawn back while it winds up, and thrown forward as it lands. */
function gestureOf(
  { seen, tick, nowMs }: Frame,
  actor: SeenHero | SeenEnemy,
  { thrust }: Role,
): Gesture | undefined {
  if (thrust && nowMs < thrust.at + THRUST_MS) {
    const share = progress(nowMs, thrust.at, thrust.at + THRUST_MS);
    const reach = THRUST_REACH * (1 - share ** 2);
    return { pose: 'lunging', direction: thrust.direction, reach, stage: 2 + share };
  }

  if (isEnemy(actor) && actor.lunge) {
    const share = progress(tick, actor.lunge.startsAt, actor.lunge.landsAt);
    const direction = actor.facing;
    const [back, rush] = [progress(share, 0, 0.75), progress(share, 0.75, 1)];
    if (back < 1)
      return { pose: back < 0.3 ? 'rearing' : 'coiled', direction, reach: -4 * easeOut(back), stage: back };
    return { pose: 'lunging', direction, reach: -4 + (4 + THRUST_REACH) * rush, stage: 1 + rush };
  }

  const mark = seen.marks.find((mark) => mark.actor === idOf(actor));
  if (!mark) return undefined;

  const stage = progress(tick, mark.startsAt, mark.landsAt);
  return {
    pose: stage < 0.25 ? 'rearing' : 'coiled',
    direction: actor.facing,
    reach: -3 * easeOut(stage),
    stage,
  };
}

/** The frame of a sprite folder that shows what its actor is doing. */
function stillOf(
  frame: Frame,
  clips: Clips,
  actor: SeenHero | SeenEnemy,
  role: Role,
  gesture?: Gesture,
): Still {
  const { idle, walk = idle, attack, hurt, sleep = idle } = clips;
  const sinceStruck = frame.nowMs - role.struckAt;

  if (gesture && attack) return attack.during(gesture.stage, gesture.direction);
  if (sinceStruck < HURT_MS && hurt) return hurt.during((3 * sinceStruck) / HURT_MS, actor.facing);
  if (positionOf(actor, frame.tick).stride !== undefined) return walk.at(frame.tick, actor.facing);

  const atRest = isEnemy(actor) && actor.dormant ? sleep : idle;
  return atRest.at(ticksIn(frame.ambientMs / 1000), gesture?.direction ?? actor.facing);
}

/** The pose that a status holds an actor in. */
function stanceOf({ ambientMs }: Frame, { statuses }: SeenHero | SeenEnemy): Pose | undefined {
  const has = (status: string) => statuses.some(({ name }) => name === status);

  if (has('reeling') || has('stun')) return cycle(ambientMs, 420) < 0.6 ? 'stumbling' : 'tottering';
  if (has('dazzled')) return 'rearing';
  return has('webbed') ? 'crouching' : undefined;
}

function poseOf({ ambientMs }: Frame, actor: SeenHero | SeenEnemy, { stride }: Position): Pose {
  if (stride === undefined) return cycle(ambientMs, 1100, idOf(actor) * 0.37) > 0.55 ? 'breathing' : 'still';
  if (stride < 0.15 || stride > 0.85) return 'still';
  return (actor.x + actor.y) % 2 === 0 ? 'leftFoot' : 'rightFoot';
}

function coverAt({ seen }: Frame, { at, lift }: Position): Cover {
  const terrain = lift > 0 ? 'plain' : terrainAt(seen.map, Math.floor(at.x / CELL), Math.floor(at.y / CELL));
  if (terrain === 'grass') return 'grass';
  return terrain === 'pool' ? 'water' : 'none';
}

function figureFor(
  frame: Frame,
  actor: SeenHero | SeenEnemy,
  role: Role,
  hasTransformed: boolean,
): Figure | undefined {
  const name = spriteNameOf(frame, actor);
  const picture = pictureOf(frame, actor, name);
  if (!picture) return undefined;

  const clips = frame.gallery.clipsOf(name);
  const position = positionOf(actor, motionTick(frame, actor, role));
  const gesture = gestureOf(frame, actor, role);
  const toward = OFFSETS[gesture?.direction ?? actor.facing];
  // An attack's frames carry their own motion.
  const reach = clips?.attack ? 0 : (gesture?.reach ?? 0);
  const ground = shifted(position.at, toward.x * reach, toward.y * reach + FOOT_DROP);

  const hover = 2 + 2 * arch(cycle(frame.ambientMs, 900, idOf(actor) * 0.37));
  const bob = clips ? 0 : Math.round(picture.hovers ? hover : arch(position.stride ?? 0) * 1.4);
  const base = shifted(ground, 0, -position.lift - bob);
  const scale = isEnemy(actor) ? SHRINK_A_GENERATION ** actor.generation : 1;

  const threat = frame.seen.marks.find((mark) => mark.kind === 'attack' && mark.actor === idOf(actor));
  const figure: Figure = {
    actor,
    picture,
    resting: picture,
    pose:
      gesture?.pose ?? stanceOf(frame, actor) ?? (picture.hovers ? 'still' : poseOf(frame, actor, position)),
    cover: picture.hovers ? 'none' : coverAt(frame, position),
    flipped: role.flipped,
    scale,
    ground,
    centre: shifted(base, 0, -Math.ceil(picture.bitmap.height / 2) * scale),
    chest: shifted(base, 0, -Math.round((picture.stature * scale) / 2)),
    head: shifted(base, 0, -Math.round(picture.stature * scale)),
    flash: 1 - progress(frame.nowMs - role.struckAt, FLASH_MS / 2, FLASH_MS),
    presence: 0.4 + 0.6 * progress(frame.nowMs - role.enteredAt, 0, ENTRANCE_MS),
    windUp: threat && progress(frame.tick, threat.startsAt, threat.landsAt),
    isTransforming: hasTransformed && isEnemy(actor) && !hasState(actor, EnemyState.PULSED),
  };
  return clips ? showing(figure, stillOf(frame, clips, actor, role, gesture), clips, base) : figure;
}

/** A frame is drawn as it is, and says for itself how high its figure stands. */
function showing(figure: Figure, { picture, offset }: Still, { idle }: Clips, base: Point): Figure {
  const { scale, resting } = figure;
  const middle = idle.at(0, 'south').offset.y;

  return {
    ...figure,
    picture,
    pose: 'still',
    flipped: false,
    centre: shifted(base, offset.x * scale, offset.y * scale),
    chest: shifted(base, 0, middle * scale),
    head: shifted(base, 0, (middle - (resting.stature >> 1)) * scale),
  };
}
