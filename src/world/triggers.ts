import type { Cell } from '../core/cell.ts';
import type { Random } from '../core/random.ts';
import { isApart, type Survey } from './survey.ts';

const TRIGGER_KINDS = ['trap', 'loot', 'event'] as const;

export type TriggerKind = (typeof TRIGGER_KINDS)[number];

export interface Trigger extends Cell {
  kind: TriggerKind;
}

export interface TriggerOptions {
  minEventPoints: number;
  maxEventPoints: number;
}

/** Steps between triggers: well apart while there is room, then wherever one fits. */
const SPACINGS = [8, 3, 1];

/** Puts triggers on straight corridor. Kinds are dealt in rotation, so that a floor has a mix of them. */
export function planTriggers(survey: Survey, options: TriggerOptions, random: Random): Trigger[] {
  const wanted = random.between(options.minEventPoints, options.maxEventPoints);
  const kinds = random.shuffled(TRIGGER_KINDS);
  const places = random.shuffled(survey.corridors.filter(survey.isClearOfStairs));
  const triggers: Trigger[] = [];

  for (const spacing of SPACINGS) {
    for (const place of places) {
      if (triggers.length >= wanted) return triggers;
      if (!isApart(survey, place, triggers, spacing)) continue;

      triggers.push({ ...place, kind: kinds[triggers.length % kinds.length] as TriggerKind });
    }
  }
  return triggers;
}
