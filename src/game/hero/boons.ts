import { dice, emit, type Game, rulesOf } from '../game.ts';
import type { Boon } from '../perception.ts';

/** The unlocked boons that the hero does not have yet. */
export function boonsLeft({ run, content }: Game, kind: Boon['kind']): Boon[] {
  const { hero, start } = run;
  const held = kind === 'skill' ? hero.skills.map((skill) => skill.id) : hero.relics;
  const catalogue = kind === 'skill' ? content.skills : content.relics;

  return start.boons.filter(
    (boon) => boon.kind === kind && !held.includes(boon.id) && catalogue.find(boon.id),
  );
}

/** One skill and the rest relics where it can: slots are few, so a hand of skills alone is a poor choice. */
export function drawBoons(game: Game): Boon[] {
  const random = dice(game, 'boons');
  const skills = random.shuffled(boonsLeft(game, 'skill'));
  const relics = random.shuffled(boonsLeft(game, 'relic'));

  return [...skills.slice(0, 1), ...relics, ...skills.slice(1)].slice(0, rulesOf(game).growth.boons);
}

export function gainRelic(game: Game, id: string): void {
  const { hero } = game.run;
  if (hero.relics.includes(id)) return;

  hero.relics = [...hero.relics, id];
  emit(game, { type: 'boonGained', boon: { kind: 'relic', id } });
}

export function learnSkill(game: Game, id: string, slot: number): void {
  game.run.hero.skills[slot] = { id, pp: game.content.skills.get(id).pp };
  emit(game, { type: 'boonGained', boon: { kind: 'skill', id } });
}
