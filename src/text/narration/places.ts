import type { Catalogues } from '../../content/content.ts';
import { type Cell, distanceSquared, isAdjacent } from '../../core/cell.ts';
import { type Direction, directionToward } from '../../core/direction.ts';
import type { Perception } from '../../game/perception.ts';
import type { Route } from '../../pilot/routes.ts';
import type { Translator } from '../translator.ts';

/** What is being described, and in which language. */
export interface NarrationContext {
  content: Catalogues;
  seen: Perception;
  text: Translator;
}

/** A spoken route stops after this many legs, since more are hard to remember. */
const MOST_LEGS = 3;

export function directionWord(direction: Direction, text: Translator): string {
  return text.say(`spoken-${direction}`);
}

function legWords(direction: Direction, steps: number, text: Translator): string {
  return text.say('spoken-leg', { direction: directionWord(direction, text), steps });
}

/** "2 up 1 right", as the crow flies from the hero. */
export function placeWords(cell: Cell, { seen: { hero }, text }: NarrationContext): string {
  if (isAdjacent(cell, hero)) {
    return text.say('spoken-beside', { direction: directionWord(directionToward(hero, cell), text) });
  }

  const [across, down] = [cell.x - hero.x, cell.y - hero.y];
  const legs = [
    down !== 0 && legWords(down < 0 ? 'north' : 'south', Math.abs(down), text),
    across !== 0 && legWords(across < 0 ? 'west' : 'east', Math.abs(across), text),
  ];
  return legs.filter(Boolean).join(' ') || text.say('spoken-here');
}

/** "2 up, 4 right, 1 down": how a route begins. */
export function routeWords(route: Route, { seen, text }: NarrationContext): string {
  const legs: { direction: Direction; steps: number }[] = [];

  for (const [index, cell] of route.entries()) {
    const direction = directionToward(route[index - 1] ?? seen.hero, cell);
    const last = legs.at(-1);
    if (last?.direction === direction) last.steps++;
    else legs.push({ direction, steps: 1 });
  }

  const told = legs.slice(0, MOST_LEGS).map(({ direction, steps }) => legWords(direction, steps, text));
  return legs.length > MOST_LEGS ? text.say('spoken-and-on', { legs: told.join(', ') }) : told.join(', ');
}

export function nearestFirst<T extends Cell>(cells: readonly T[], { hero }: Perception): T[] {
  return cells.toSorted((a, b) => distanceSquared(a, hero) - distanceSquared(b, hero));
}
