import type { Skill } from '../../content/schemas/skills.ts';
import { type Cell, cellOf } from '../../core/cell.ts';
import { clamp, leastBy } from '../../core/numbers.ts';
import { heroClassOf } from '../actors/actor.ts';
import { heal } from '../actors/health.ts';
import { emit, type Game, rulesOf } from '../game.ts';

/** A negative amount takes gold, but no more than the hero has. */
export function gainGold(game: Game, gold: number, at: Cell): void {
  const { hero } = game.run;
  const amount = Math.max(gold, -hero.gold);
  if (amount === 0) return;

  hero.gold += amount;
  emit(game, { type: 'goldChanged', amount, at: cellOf(at) });
}

export function restorePp(game: Game, amountFor: (skill: Skill) => number): void {
  for (const known of game.run.hero.skills) {
    const skill = game.content.skills.get(known.id);
    known.pp = clamp(known.pp + amountFor(skill), 0, skill.pp);
  }
}

/** A point at a time, from whichever skill has most. */
export function spendPp({ run: { hero } }: Game, amount: number): void {
  for (let spent = 0; spent < amount; spent++) {
    const fullest = leastBy(hero.skills, ({ pp }) => -pp);
    if (fullest?.pp) fullest.pp--;
  }
}

/** The experience that the hero's present level takes. */
export function nextLevel(game: Game): number {
  const { firstLevel, levelStep } = rulesOf(game).growth;
  return Math.ceil(firstLevel + levelStep * (game.run.hero.level - 1));
}

export function gainExperience(game: Game, experience: number): void {
  const { hero } = game.run;
  hero.experience += Math.round(experience);

  while (hero.experience >= nextLevel(game)) {
    hero.experience -= nextLevel(game);
    gainLevel(game);
  }
}

function gainLevel(game: Game): void {
  const { hero } = game.run;
  const base = heroClassOf(game);
  const { levelAttack, levelHealth, levelHealing } = rulesOf(game).growth;

  hero.level++;
  hero.attack += base.attack * levelAttack;
  hero.maxHealth += Math.round(base.maxHealth * levelHealth);
  emit(game, { type: 'levelGained', level: hero.level });
  heal(game, hero, hero.maxHealth * levelHealing);
}
