import { expect, it } from 'vitest';
import { aimed, meaningOfCell } from './aim.ts';

const ROWS = ['#####', '#...#', '#.#.#', '#####'];

function scene(enemies, stairs = null) {
  const terrain = [...ROWS.join('')].map((cell) => (cell === '#' ? 'wall' : 'plain'));
  return { map: { width: 5, height: 4, terrain }, hero: { x: 1, y: 1, facing: 'east' }, enemies, stairs };
}

const east = { x: 2, y: 1 };
const south = { x: 1, y: 2 };

it('turns a strike only when nobody is in front', () => {
  expect(aimed(null, scene([south]), { type: 'strike' })).toEqual({ type: 'strike', direction: 'south' });
  expect(aimed(null, scene([south, east]), { type: 'strike' })).toEqual({ type: 'strike' });
  expect(aimed(null, scene([]), { type: 'strike' })).toEqual({ type: 'strike' });
});

it('turns a skill only when nobody is in line ahead', () => {
  const skill = { type: 'skill', slot: 0 };
  expect(aimed(null, scene([south]), skill)).toEqual({ ...skill, direction: 'south' });
  expect(aimed(null, scene([south, { x: 3, y: 1 }]), skill)).toEqual(skill);
});

it('strikes an enemy that is pointed at, or travels toward one out of reach', () => {
  const far = { x: 3, y: 1 };
  expect(meaningOfCell(scene([south]), south)).toEqual({ type: 'strike', direction: 'south' });
  expect(meaningOfCell(scene([far]), far)).toEqual(far);
});

it('takes the hero to mean wait, or the stairs underfoot', () => {
  const here = { x: 1, y: 1 };
  expect(meaningOfCell(scene([]), here)).toEqual({ type: 'wait' });
  expect(meaningOfCell(scene([], here), here)).toEqual({ type: 'descend' });
});

it('takes a wall to mean the floor beside it', () => {
  expect(meaningOfCell(scene([]), { x: 4, y: 2 })).toEqual({ x: 3, y: 2 });
});
