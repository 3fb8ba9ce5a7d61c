import type { RunResult } from '../records/progress/payout.ts';
import { causeName } from './event-lines.ts';
import type { Translator } from './translator.ts';

/** How a run ended, in one sentence. */
export function describeEnding(text: Translator, { record, metrics: { death } }: RunResult): string {
  const place = { dungeon: text.name('dungeons', record.dungeon), floor: record.floor };
  if (record.outcome !== 'died' || !death) return text.say(`ending-${record.outcome}`, place);

  const { cause, monster } = death;
  const source = 'id' in cause ? causeName(cause, text) : '';
  const variables = { ...place, source, monster: monster ? text.name('monsters', monster) : '' };
  const message = monster ? 'ending-by-monster' : 'ending-by';

  return (
    text.find(`${message}.${cause.kind}`, variables) ??
    text.find(`ending-by.${cause.kind}`, variables) ??
    text.say(monster ? 'ending-by-monster' : 'ending-died', variables)
  );
}
