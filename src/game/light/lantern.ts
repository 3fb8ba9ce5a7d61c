import { cellOf } from '../../core/cell.ts';
import { ticksIn } from '../../core/ticks.ts';
import { hasTrait, isAlive, statusOf } from '../actors/actor.ts';
import { startCooldown } from '../actors/timing.ts';
import { alert } from '../ai/awareness.ts';
import { look } from '../floor/sight.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import { fireRelics, perk } from '../hero/relics.ts';
import type { SeenHero } from '../perception.ts';
import { isInFlash } from '../queries/places.ts';
import { giveStatus } from '../statuses/statuses.ts';
import { tendFlames } from '../tiles/arrival.ts';
import { provoke } from '../traits/trait.ts';

/** Null while the lantern is open. */
export function flashCharge(game: Game): SeenHero['flash'] {
  const { shuttered, readyAt } = game.run.hero;
  if (!shuttered) return null;

  const full = readyAt.flash ?? 0;
  return { startsAt: full - ticksIn(rulesOf(game).lantern.chargeTime), readyAt: full };
}

export function shutLantern(game: Game): void {
  const { hero } = game.run;
  if (hero.shuttered) return;

  startCooldown(game, hero, 'flash', ticksIn(rulesOf(game).lantern.chargeTime));
  setShutter(game, true);
  fireRelics(game, 'shut');
}

export function openLantern(game: Game): void {
  const { hero, tick } = game.run;
  const isCharged = tick >= (hero.readyAt.flash ?? 0);

  startCooldown(game, hero, 'shutter', ticksIn(rulesOf(game).lantern.openTime));
  setShutter(game, false);
  if (isCharged) flashLantern(game);
}

function setShutter(game: Game, shuttered: boolean): void {
  game.run.hero.shuttered = shuttered;
  emit(game, { type: 'shutterChanged', shuttered });
  tendFlames(game);
  look(game);
}

export function flashLantern(game: Game): void {
  const { hero, floor } = game.run;
  const { flashRange } = rulesOf(game).lantern;
  const caught = floor.enemies.filter(
    (enemy) =>
      game.cache.map.isInLine(enemy) &&
      isInFlash(hero, enemy, flashRange, perk(game, 'flashesAllRound')) &&
      !hasTrait(game, enemy, 'blind'),
  );

  emit(game, { type: 'flashed', at: cellOf(hero), range: flashRange, caught: caught.length });
  // A hit ends a dazzle, so whatever comes with the flash lands first.
  fireRelics(game, 'flash');

  for (const enemy of caught.filter(isAlive)) {
    alert(game, enemy);
    if (!provoke(game, enemy, { by: 'flash' })) giveStatus(game, enemy, 'dazzled');
    if (statusOf(enemy, 'dazzled')) fireRelics(game, 'dazzle', enemy);
  }
}
