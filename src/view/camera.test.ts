import { describe, expect, it } from 'vitest';
import { DIRECTIONS, OFFSETS } from '../core/direction.ts';
import { Camera, insetFor, isRoomy, type Subject, zoomFor } from './camera.ts';
import { CELL, middleOf } from './space.ts';

const HERO = { x: 20, y: 20 };
const STANDING: Subject = {
  at: middleOf(HERO),
  map: { width: 41, height: 41 },
  facing: undefined,
  sight: 8,
  threats: [],
  bystanders: [],
};

function cameraOn(subject: Partial<Subject>, zoom = 3, screen = { width: 1280, height: 720 }) {
  const camera = Object.assign(new Camera(), {
    zoom,
    screen,
    inset: insetFor(screen, 1),
    keepsToMap: isRoomy(screen, 1),
  });
  camera.track({ ...STANDING, ...subject }, Number.POSITIVE_INFINITY);
  return camera;
}

function shows({ bounds }: Camera, dx: number, dy: number) {
  const { x, y } = middleOf({ x: HERO.x + dx, y: HERO.y + dy });
  return x > bounds.left && x < bounds.right && y > bounds.top && y < bounds.bottom;
}

describe('zoom', () => {
  it.each([1, 1.25, 1.5, 2, 2.625])('is a whole number of screen pixels at a pixel ratio of %f', (ratio) => {
    const screen = { width: 1280 * ratio, height: 720 * ratio };
    for (const setting of ['auto', 1, 2, 3] as const) expect(zoomFor(screen, ratio, setting) % 1).toBe(0);
  });

  it('is 3 on 1280 x 720, which still shows an enemy at the end of the sight range', () => {
    expect(zoomFor({ width: 1280, height: 720 }, 1, 'auto')).toBe(3);
    expect(shows(cameraOn({ facing: 'south', threats: [middleOf({ x: 20, y: 12 })] }), 0, -8)).toBe(true);
  });

  it('keeps cells large enough to tap on a phone', () => {
    expect((zoomFor({ width: 1170, height: 2532 }, 3, 'auto') * CELL) / 3).toBeGreaterThanOrEqual(32);
  });

  it.each([
    [1920, 950],
    [1920, 1080],
    [2560, 1440],
  ])('left to itself shows the whole sight range ahead on %i x %i', (width, height) => {
    const screen = { width, height };

    for (const facing of DIRECTIONS) {
      const camera = cameraOn({ facing }, zoomFor(screen, 1, 'auto'), screen);
      expect(shows(camera, OFFSETS[facing].x * 8, OFFSETS[facing].y * 8)).toBe(true);
    }
  });
});

describe('the camera', () => {
  it('centres a hero who leads nowhere', () => {
    expect(cameraOn({}).toScreen(middleOf(HERO))).toEqual({ x: 640, y: 360 });
  });

  it('goes past a corner of the map only until the corner is a cell clear of the HUD', () => {
    expect(cameraOn({ at: middleOf({ x: 1, y: 1 }) }).clearBounds).toMatchObject({ left: -CELL, top: -CELL });

    const { right, bottom } = cameraOn({ at: middleOf({ x: 39, y: 39 }), facing: 'east' }).clearBounds;
    expect([right / CELL, bottom / CELL]).toEqual([expect.closeTo(42), expect.closeTo(42)]);
  });

  it("keeps the hero in the middle of a phone's screen, even in a corner of the map", () => {
    const at = middleOf({ x: 1, y: 39 });
    expect(cameraOn({ at }, 2, { width: 390, height: 600 }).toScreen(at)).toEqual({ x: 195, y: 300 });
  });

  it('centres a map that fits the screen', () => {
    const camera = cameraOn({ at: middleOf({ x: 1, y: 1 }), map: { width: 7, height: 7 } });
    expect(camera.toScreen(middleOf({ x: 3, y: 3 }))).toEqual({ x: 640, y: 360 });
  });

  it('brings an enemy on to the screen', () => {
    expect(shows(cameraOn({}), 0, -7)).toBe(false);
    expect(shows(cameraOn({ threats: [middleOf({ x: 20, y: 13 })] }), 0, -7)).toBe(true);
  });

  it.each([2, 3])('keeps the hero and an enemy six cells off clear of the HUD at zoom %i', (zoom) => {
    for (const y of [14, 26]) {
      const camera = cameraOn({ threats: [middleOf({ x: 20, y })] }, zoom);

      for (const row of [y, HERO.y]) {
        expect(camera.toScreen({ x: 0, y: row * CELL }).y).toBeGreaterThanOrEqual(100);
        expect(camera.toScreen({ x: 0, y: (row + 1) * CELL }).y).toBeLessThanOrEqual(620);
      }
    }
  });

  it('frames the nearer of two enemies that do not both fit', () => {
    const threats = [15, 28].map((y) => middleOf({ x: 20, y }));
    expect(shows(cameraOn({ threats }), 0, -5)).toBe(true);
  });

  it('never loses the hero for an enemy', () => {
    expect(shows(cameraOn({ threats: [middleOf({ x: 20, y: 0 })] }), 0, 1)).toBe(true);
  });

  it('leaves the hero two cells of room from the HUD for an enemy that has not noticed them', () => {
    const camera = cameraOn({ bystanders: [middleOf({ x: 9, y: 20 })] });
    const { x } = camera.toScreen({ x: (HERO.x + 3) * CELL, y: 0 });

    expect(x).toBeCloseTo(1280 - camera.inset.width, -1);
  });

  it('keeps the hero above a card of advice, whatever is to the north', () => {
    const camera = Object.assign(cameraOn({}), { cardTop: 520 });
    camera.track({ ...STANDING, threats: [middleOf({ x: 20, y: 13 })] }, Number.POSITIVE_INFINITY);

    expect(camera.toScreen({ x: 0, y: (HERO.y + 1) * CELL }).y).toBeLessThan(520);
    expect(shows(camera, 0, -6)).toBe(true);
  });

  it('keeps a walking hero still on the screen, and the floor on whole pixels', () => {
    const camera = cameraOn({ facing: 'east' });
    const columns = new Set<number>();

    for (let walked = 0; walked < CELL; walked += 0.37) {
      const at = { x: STANDING.at.x + walked, y: STANDING.at.y };
      camera.track({ ...STANDING, at, facing: 'east' }, 16);
      expect(Number.isInteger(camera.origin.x)).toBe(true);
      columns.add(camera.origin.x + Math.round(at.x * camera.zoom));
    }
    expect(columns.size).toBe(1);
  });

  it('turns as fast at any frame rate', () => {
    const after = (frames: number) => {
      const camera = cameraOn({ facing: 'north' });
      for (let frame = 0; frame < frames; frame++)
        camera.track({ ...STANDING, facing: 'south' }, 400 / frames);
      return camera.origin;
    };
    expect(after(96)).toEqual(after(12));
  });

  it('finds the cell under a point of the screen', () => {
    const camera = cameraOn({ facing: 'west' });
    const { x, y } = camera.toScreen({ x: 17 * CELL, y: 22 * CELL });

    expect(camera.cellAt({ x, y })).toEqual({ x: 17, y: 22 });
    expect(camera.cellAt({ x: x - 1, y: y - 1 })).toEqual({ x: 16, y: 21 });
  });
});
