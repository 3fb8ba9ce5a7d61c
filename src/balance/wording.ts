import type { Catalogues } from '../content/content.ts';
import type { Source } from './bot-run.ts';
import type { Rate } from './statistics.ts';

const PLAIN_CAUSES: Partial<Record<Source['kind'], string>> = {
  poison: 'Poison',
  burn: 'Burns',
  recoil: 'Recoil',
  storm: 'Storm',
  spark: 'Charged floor',
};

/** The name that players see for a source of damage, or for a boon. */
export function nameOf(content: Catalogues, { kind, id }: Source): string {
  if (id === undefined) return PLAIN_CAUSES[kind] ?? kind;
  if (kind === 'monster') return content.monsters.find(id)?.displayName ?? id;

  const { skills: skill, traps: trap, events: event, items: item, relics: relic } = content;
  const catalogues: Partial<Record<Source['kind'], { find(id: string): { name: string } | undefined }>> = {
    skill,
    trap,
    event,
    item,
    relic,
  };
  return catalogues[kind]?.find(id)?.name ?? id;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function interval({ low, high }: Rate): string {
  return `${percent(low)} to ${percent(high)}`;
}
