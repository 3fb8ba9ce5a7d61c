import type { Cell } from '../../core/cell.ts';
import { ahead } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import { HERO_ID } from '../../game/actors/actor.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Perception, SeenEnemy } from '../../game/perception.ts';
import { Fog } from '../../world/fog.ts';
import type { Camera } from '../camera.ts';
import { Feedback } from '../feedback/feedback.ts';
import type { Ground } from '../ground/ground.ts';
import { terrainAt } from '../ground/layout.ts';
import { Surveyor } from '../ground/surveyor.ts';
import { CELL, isNear, type Point, shifted } from '../space.ts';
import { Cast } from './cast.ts';
import { drawFigures } from './figures.ts';
import { drawForecast } from './forecast.ts';
import type { Frame } from './frame.ts';
import { HitStop, type Moment } from './hit-stop.ts';
import { drawLabels, drawOffScreenEnemies } from './labels.ts';
import { drawLanternLight, Lantern } from './lantern.ts';
import { drawApproach, drawMarks, drawRoute, drawStepsLeft } from './marks.ts';
import { positionOf } from './motion.ts';
import { drawEnemySight, Prowlers } from './senses.ts';
import { drawTerrain } from './terrain.ts';
import { drawStairs, drawThings } from './things.ts';
import { drawTiles } from './tiles.ts';

/** What the view keeps from floor to floor. */
export type DrawingTools = Pick<Frame, 'brush' | 'gallery' | 'content' | 'settings'> & {
  camera: Camera;
  route: readonly Cell[];
};

function sightAhead({ hero, map }: Perception): number {
  const isOpen = ({ x, y }: Cell) => terrainAt(map, x, y) !== 'wall';

  let cells = 0;
  while (cells < hero.sight && isOpen(ahead(hero, hero.facing, cells + 1))) cells++;
  return cells;
}

/** With the fog lifted, a perception has enemies that the hero cannot see. */
function isInSight({ map }: Perception, cell: Cell): boolean {
  return map.fog[indexOf(map, cell)] === Fog.VISIBLE;
}

function isThreat({ boss, awareness }: SeenEnemy): boolean {
  return boss || awareness === 'alert';
}

/** A boss is two cells tall. */
function extentOf(enemy: SeenEnemy, tick: number): Point[] {
  const { at } = positionOf(enemy, tick);
  return enemy.boss ? [at, shifted(at, 0, -CELL)] : [at];
}

/** One floor, from its first frame to its last. */
export class Scene {
  private readonly ground: Ground;
  private readonly surveyor = new Surveyor();
  private readonly hitStop = new HitStop();
  private readonly cast = new Cast();
  private readonly feedback = new Feedback();
  private readonly prowlers = new Prowlers();
  private readonly lantern = new Lantern();

  /** The first frame's elapsed time is infinite, so every easing starts at its target. */
  private drawnAt = Number.NEGATIVE_INFINITY;

  constructor(ground: Ground) {
    this.ground = ground;
  }

  draw(tools: DrawingTools, seen: Perception, events: readonly GameEvent[], moment: Moment): void {
    const { tick, nowMs } = this.hitStop.shown(moment);
    const { ground, cast, feedback } = this;
    const { brush, camera, settings } = tools;
    const elapsedMs = Math.max(0, nowMs - this.drawnAt);
    const ambientMs = settings.reducedMotion ? 0 : nowMs;
    this.drawnAt = nowMs;

    const { at } = positionOf(seen.hero, tick);
    const inSight = seen.enemies.filter((enemy) => isInSight(seen, enemy));
    const subject = {
      at,
      map: seen.map,
      facing: settings.reducedMotion ? undefined : seen.hero.facing,
      sight: sightAhead(seen),
      threats: inSight.filter(isThreat).flatMap((enemy) => extentOf(enemy, tick)),
      bystanders: inSight.filter((enemy) => !isThreat(enemy)).flatMap((enemy) => extentOf(enemy, tick)),
    };
    camera.track(subject, elapsedMs, settings.reducedMotion ? undefined : feedback.shakeAt(nowMs));
    ground.update(this.surveyor.survey(tools.content, seen), elapsedMs);

    const frame: Frame = { ...tools, ground, bounds: camera.bounds, seen, tick, nowMs, ambientMs };
    feedback.start(events, frame, cast);
    if (!settings.reducedMotion) this.hitStop.hold(moment, feedback.stopMs);

    const figures = cast.figures(frame).filter(({ actor }) => actor.health > 0 || actor !== seen.hero);
    const lamp = this.lantern.shine(seen.hero, shifted(at, 0, -2), elapsedMs, ambientMs);
    const tiles = this.surveyor.tiles.filter(({ cell }) => isNear(frame.bounds, cell));
    const hero = cast.figureOf(HERO_ID);

    brush.begin(camera.origin, camera.zoom);
    ground.draw(brush, frame.bounds, lamp, ambientMs);
    drawTerrain(frame);
    drawEnemySight(frame);
    drawTiles(frame, tiles, cast, 'flat');
    drawStairs(frame);
    drawThings(frame);
    feedback.draw(frame, 'floor');
    drawMarks(frame);
    drawRoute(frame, tools.route);
    drawTiles(frame, tiles, cast, 'standing');
    this.prowlers.draw(frame, elapsedMs);

    drawFigures(frame, figures, lamp);
    if (hero && seen.hero.health > 0) drawLanternLight(frame, hero, lamp);
    drawTiles(frame, tiles, cast, 'air');
    feedback.draw(frame, 'air');
    drawForecast(frame);
    drawLabels(frame, figures);
    drawApproach(frame);
    drawStepsLeft(frame);
    drawOffScreenEnemies(frame, inSight, camera.clearBounds);
    feedback.draw(frame, 'captions');
    brush.end();
  }

  destroy(): void {
    this.ground.destroy();
  }
}
