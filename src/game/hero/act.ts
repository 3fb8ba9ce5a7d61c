import { ahead, type Direction } from '../../core/direction.ts';
import { ticksIn } from '../../core/ticks.ts';
import { heroClassOf } from '../actors/actor.ts';
import { hold, ticksFor } from '../actors/timing.ts';
import { whoIs } from '../actors/who.ts';
import { attack, makeFightNoise } from '../combat/attack.ts';
import { beginSkill } from '../combat/skills.ts';
import type { HeroCommand } from '../commands.ts';
import { applyEffects, isWorthwhile } from '../effects/effect.ts';
import { enemyAt } from '../floor/ground.ts';
import { look } from '../floor/sight.ts';
import { descend } from '../floor/stairs.ts';
import { emit, type Game, refuse, rulesOf } from '../game.ts';
import { fireRelics } from './relics.ts';
import { vault } from './vault.ts';
import { walk } from './walk.ts';

export function heroActs(game: Game, command: HeroCommand): void {
  const { hero } = game.run;
  if ('direction' in command && command.direction) hero.facing = command.direction;

  switch (command.type) {
    case 'move':
      move(game, command.direction);
      break;
    case 'strike':
      strike(game);
      break;
    case 'skill':
      castFromSlot(game, command.slot);
      break;
    case 'item':
      takeFromBag(game, command.item);
      break;
    case 'vault':
      vault(game);
      break;
    case 'shutter':
      toggleShutter(game);
      break;
    case 'wait':
      hold(game, hero, ticksIn(rulesOf(game).hero.waitTime));
      break;
    case 'descend':
      descend(game);
      break;
    case 'face':
      break;
  }
}

function move(game: Game, direction: Direction): void {
  if (enemyAt(game, ahead(game.run.hero, direction))) strike(game);
  else walk(game, direction);
}

/** The strike lands at once. On thin air it is still a noise, and so a lure. */
function strike(game: Game): void {
  const { hero } = game.run;
  const { strikePower, strikeTime } = heroClassOf(game);
  const target = enemyAt(game, ahead(hero, hero.facing));

  hold(game, hero, ticksFor(game, hero, strikeTime));
  emit(game, { type: 'struck', who: whoIs(game, hero), direction: hero.facing });

  const hit = target && attack(game, { by: hero, target, power: strikePower, cause: { kind: 'strike' } });
  if (hit) fireRelics(game, 'strike', target);
  makeFightNoise(game, hero, hit ? [hit] : []);
}

function castFromSlot(game: Game, slot: number): void {
  const { hero } = game.run;
  const known = hero.skills[slot];

  if (!known) refuse(game, 'noSkill');
  else if (known.pp <= 0) refuse(game, 'noPp');
  else {
    known.pp--;
    beginSkill(game, hero, game.content.skills.get(known.id));
  }
}

/** An item that would do nothing stays in the bag. */
function takeFromBag(game: Game, id: string): void {
  const { hero } = game.run;
  const stack = hero.bag.find((held) => held.id === id);
  if (!stack) {
    refuse(game, 'noItem');
    return;
  }

  const { effects } = game.content.items.get(id);
  const scene = { user: hero, target: hero, cause: { kind: 'item', id } } as const;
  if (!isWorthwhile(game, effects, scene)) {
    refuse(game, 'noUse');
    return;
  }

  stack.count--;
  hero.bag = hero.bag.filter((held) => held.count > 0);
  hold(game, hero, ticksFor(game, hero, rulesOf(game).hero.itemTime));
  emit(game, { type: 'itemUsed', item: id });
  applyEffects(game, effects, scene);
}

function toggleShutter(game: Game): void {
  const { hero } = game.run;

  hero.shuttered = !hero.shuttered;
  emit(game, { type: 'shutterChanged', shuttered: hero.shuttered });
  look(game);
}
