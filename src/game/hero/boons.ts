import { dice, emit, type Game, rulesOf } from '../game.ts';
import type { Boon } from '../perception.ts';
import { countInFamily } from '../queries/builds.ts';
import { fireRelic } from './relics.ts';
import { widening } from './upgrades.ts';

/** The unlocked boons that the hero does not have yet. */
export function boonsLeft({ run, content }: Game, kind: Boon['kind']): Boon[] {
  const { hero, start } = run;
  const held = kind === 'skill' ? hero.skills.map((skill) => skill.id) : hero.relics;
  const catalogue = kind === 'skill' ? content.skills : content.relics;

  return start.boons.filter(
    (boon) => boon.kind === kind && !held.includes(boon.id) && catalogue.find(boon.id),
  );
}

interface Wish {
  /** Any other will do once this family has none left. */
  family?: string;
  except?: readonly string[];
}

/** A relic that the hero could be offered. The draw leans toward the families that they have begun. */
export function drawRelic(
  game: Game,
  stream: 'loot' | 'boons',
  { family, except = [] }: Wish = {},
): string | undefined {
  const { relics } = game.content;
  const begun = game.run.hero.relics.flatMap((id) => relics.get(id).family ?? []);
  const left = boonsLeft(game, 'relic').flatMap(({ id }) => (except.includes(id) ? [] : relics.get(id)));
  const wished = left.filter((relic) => family !== undefined && relic.family === family);

  const draws = (wished.length > 0 ? wished : left).map(({ id, family }) => ({
    id,
    weight: family && begun.includes(family) ? rulesOf(game).growth.familyLean : 1,
  }));
  return dice(game, stream).pickWeighted(draws)?.id;
}

/** One skill and the rest relics where it can: slots are few, so a hand of skills alone is a poor choice. */
export function drawBoons(
  game: Game,
  boons = rulesOf(game).growth.boons,
  passed: readonly Boon[] = [],
): Boon[] {
  const except = passed.map(({ id }) => id);
  const skills = dice(game, 'boons').shuffled(
    boonsLeft(game, 'skill').filter(({ id }) => !except.includes(id)),
  );
  const drawn: string[] = [];

  while (drawn.length < boons) {
    const relic = drawRelic(game, 'boons', { except: [...except, ...drawn] });
    if (!relic) break;
    drawn.push(relic);
  }
  const relics = drawn.map((id): Boon => ({ kind: 'relic', id }));
  return [...skills.slice(0, 1), ...relics, ...skills.slice(1)].slice(0, boons);
}

export function redrawsLeft(game: Game): number {
  return Math.max(0, widening(game, 'redraws') - game.run.hero.redrawn);
}

export function gainRelic(game: Game, id: string): void {
  const { hero } = game.run;
  if (hero.relics.includes(id)) return;

  hero.relics = [...hero.relics, id];
  emit(game, { type: 'boonGained', boon: { kind: 'relic', id } });

  const { relics, families } = game.content;
  const relic = relics.get(id);
  fireRelic(game, relic, 'arrive', hero);

  const family = families.find(relic.family ?? '');
  if (family?.bonus && countInFamily(game.content, hero.relics, family.id) === family.bonusAt) {
    emit(game, { type: 'bonusGained', family: family.id, relic: family.bonus });
    fireRelic(game, relics.get(family.bonus), 'arrive', hero);
  }
}

export function learnSkill(game: Game, id: string, slot: number): void {
  game.run.hero.skills[slot] = { id, pp: game.content.skills.get(id).pp };
  emit(game, { type: 'boonGained', boon: { kind: 'skill', id } });
}
