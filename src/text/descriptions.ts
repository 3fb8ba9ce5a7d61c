import type { Catalogues } from '../content/content.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { Monster } from '../content/schemas/monsters.ts';
import type { Family } from '../content/schemas/relics.ts';
import type { Skill } from '../content/schemas/skills.ts';
import type { ElementType } from '../content/schemas/types.ts';
import { typeFactor } from '../content/type-chart.ts';
import type { Translator, Variables } from './translator.ts';

function percent(share: number): number {
  return Math.round(share * 100);
}

/** The name of whatever an effect refers to. */
function subjectOf(effect: Effect, text: Translator): string | undefined {
  if ('monster' in effect && effect.monster) return text.name('monsters', effect.monster);
  if ('item' in effect && effect.item) return text.name('items', effect.item);
  if ('relic' in effect && effect.relic) return text.name('relics', effect.relic);
  if ('status' in effect) return text.name('statuses', effect.status);
  if ('tile' in effect) return text.name('tiles', effect.tile);
  if ('skill' in effect) return text.name('skills', effect.skill);
  return 'stat' in effect ? text.say(`stat-${effect.stat}`) : undefined;
}

/** The message `effect-<name>` gets each of the effect's numbers without its sign, and `$sign` besides. */
function variablesOf(effect: Effect, text: Translator): Variables {
  const numbers = Object.entries(effect).filter(
    (field): field is [string, number] => typeof field[1] === 'number',
  );
  const subject = subjectOf(effect, text);
  return {
    ...Object.fromEntries(numbers.map(([field, value]) => [field, Math.abs(value)])),
    sign: numbers.some(([, value]) => value < 0) ? 'minus' : 'plus',
    percent: 'share' in effect ? percent(effect.share) : 0,
    subject: subject ?? '',
    named: subject ? 'yes' : 'no',
  };
}

/** One plain sentence. */
export function describeEffect(effect: Effect, text: Translator): string {
  const sentence = text.say(`effect-${effect.effect}`, variablesOf(effect, text));
  const aimed = effect.onUser ? text.say('effect-on-user', { sentence }) : sentence;
  return effect.chance < 1
    ? text.say('effect-by-chance', { sentence: aimed, percent: percent(effect.chance) })
    : aimed;
}

/** What a skill does beyond its numbers, a sentence at a time. They are made from its data, so they stay true. */
export function describeSkill(skill: Skill, text: Translator): string[] {
  return [
    text.say(`range-${skill.range}`),
    ...(skill.windUp > 0 ? [text.say('skill-wind-up', { seconds: skill.windUp })] : []),
    ...skill.effects.map((effect) => describeEffect(effect, text)),
  ];
}

/** What collecting a family leads to. Empty if it has no bonus. */
export function describeBonus({ id, bonus, bonusAt }: Family, text: Translator): string {
  if (!bonus) return '';

  return text.say('family-bonus-ahead', {
    family: text.name('families', id),
    needed: bonusAt,
    bonus: text.name('relics', bonus),
    rule: text.description('relics', bonus),
  });
}

/** A monster's one rule, and the answers that do not work on it. Empty if it has neither. */
export function describeRule({ id, defeats }: Monster, text: Translator): string {
  const answers = text.list(defeats.map((answer) => text.say(`answer-${answer}`)));
  return [text.rule(id), answers && text.say('monster-defeats', { answers })].filter(Boolean).join(' ');
}

/** A sentence for each. What a signature adds to a skill is for the rule to say. */
export function describeTraits({ traits, rule }: Monster, text: Translator): string[] {
  const told = Object.keys(traits).filter((trait) => trait !== 'signature' || !rule);
  return told.map((trait) => text.say(`trait-${trait}`));
}

export function describeMatchUps(type: ElementType, text: Translator): string[] {
  return (['strongAgainst', 'weakAgainst', 'uselessAgainst'] as const)
    .filter((matchUp) => type[matchUp].length > 0)
    .map((matchUp) => {
      const types = text.list(type[matchUp].map((id) => text.name('types', id)));
      return text.say(`type-${matchUp}`, { types });
    });
}

/** Which attacks hurt someone of these types more, less, or not at all. */
export function describeDefences(types: readonly string[], content: Catalogues, text: Translator): string {
  const sentence = (message: string, fits: (factor: number) => boolean) => {
    const attacks = content.types.all.filter(({ id }) => fits(typeFactor(content, id, types)));
    const names = attacks.map(({ id }) => text.name('types', id));
    return names.length > 0 ? [text.say(message, { types: text.list(names) })] : [];
  };
  return [
    ...sentence('inspect-weak-to', (factor) => factor > 1),
    ...sentence('inspect-resists', (factor) => factor > 0 && factor < 1),
    ...sentence('inspect-immune-to', (factor) => factor === 0),
  ].join(' ');
}
