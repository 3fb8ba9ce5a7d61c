import { withinRadius } from '../../core/cell.ts';
import { FLOOR, indexOf } from '../../core/grid.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import { lanternRange, relight } from '../light/light.ts';
import type { Creature } from '../run.ts';
import { conceals } from '../tiles/footing.ts';
import { traitsOf } from '../traits/trait.ts';
import { FARTHEST_REACH } from './cache.ts';
import type { View } from './hero-map.ts';

/** How far the hero sees with no light but their own. */
export function sightRange(game: Game): number {
  return Math.max(lanternRange(game), game.run.hero.shuttered ? rulesOf(game).sight.shutteredRange : 0);
}

/** Brings light and sight up to date. Call it whenever the hero, any light or the walls have changed. */
export function look(game: Game): void {
  const { map } = game.cache;
  const lantern = lanternRange(game);

  game.cache.sightIsStale = false;
  relight(game, lantern);
  noteDiscoveries(game, () => map.see(viewOf(game, lantern)));
  map.feelAround(game.run.hero);
  emit(game, { type: 'sightUpdated' });
  spotTraps(game);
}

/** The hero sees what is lit from far off, and what is dark only close by. */
function viewOf(game: Game, lantern: number): View {
  const { hero } = game.run;
  const { views, lighting, tiles } = game.cache;
  const { width, cells } = tiles.clear;
  const { litRange, shutteredRange } = rulesOf(game).sight;
  const [own, near, far] = [lantern, shutteredRange, litRange].map((range) => range * range + range) as [
    number,
    number,
    number,
  ];
  const inLine = views.from(indexOf(tiles.clear, hero), FARTHEST_REACH);
  const isLitFloor = (index: number) => cells[index] === FLOOR && lighting.reaches(index);
  const visible: number[] = [];
  const dark: number[] = [];

  for (const index of inLine) {
    const row = (index / width) | 0;
    const dx = index - row * width - hero.x;
    const dy = row - hero.y;
    const squared = dx * dx + dy * dy;
    let lit = lighting.reaches(index);

    // A wall that a lamp lights from its far side is dark on this one.
    if (lit && cells[index] !== FLOOR && !(lantern > 0 && squared <= own)) {
      const [across, down] = [Math.sign(dx), Math.sign(dy) * width];
      lit = isLitFloor(index - across) || isLitFloor(index - down) || isLitFloor(index - across - down);
    }
    if (squared <= near || (lit && squared <= Math.max(far, own))) visible.push(index);
    if (squared <= near && !lit) dark.push(index);
  }
  return { inLine, visible, dark };
}

export function revealWholeFloor(game: Game): void {
  noteDiscoveries(game, () => game.cache.map.reveal([...game.run.floor.explored.keys()]));
}

export function heroSees(game: Game, enemy: Creature): boolean {
  if (!game.cache.map.isVisible(enemy)) return false;

  const givesItselfAway = enemy.windUp !== null || enemy.faction === 'hero';
  const isHidden = () => traitsOf(game, enemy).some(({ trait, bearer }) => trait.isHidden?.(bearer));
  return givesItselfAway || !(conceals(game, enemy, game.run.hero) || isHidden());
}

/** Runs `reveal`, which gives a count of new cells, and reports what it brought to light. */
function noteDiscoveries(game: Game, reveal: () => number): void {
  const { map } = game.cache;
  const { exit, branches } = game.run.floor;
  const { flameAfter } = rulesOf(game).sight;
  const knowsStairs = () => [exit, ...branches].some((cell) => map.isExplored(cell));
  const knewStairs = knowsStairs();
  const flameLeant = map.explored >= flameAfter;

  const cells = reveal();
  if (cells === 0) return;

  emit(game, { type: 'fogRevealed', cells, explored: map.explored });
  if (!knewStairs && knowsStairs()) emit(game, { type: 'stairsFound' });
  if (!flameLeant && map.explored >= flameAfter) emit(game, { type: 'flameLeans' });
}

function spotTraps(game: Game): void {
  const { hero, floor } = game.run;
  if (hero.shuttered) return;

  for (const trap of floor.hiddenTraps) {
    if (!game.cache.map.isVisible(trap) || !withinRadius(hero, trap, rulesOf(game).sight.trapRange)) continue;

    floor.hiddenTraps = floor.hiddenTraps.filter((other) => other !== trap);
    floor.things.push(trap);
    emit(game, { type: 'trapFound', trap: trap.trap, at: { x: trap.x, y: trap.y } });
  }
}
