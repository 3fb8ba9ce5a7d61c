import { type StateData, stateNames } from '../../game/enemy-state.ts';
import type { InspectedEnemy } from '../../game/test-mode/inspect.ts';

// Flags and fields keep the names that they have in the code and the manual, in every language.

export function inHex(flags: number): string {
  return `0x${flags.toString(16).toUpperCase().padStart(2, '0')}`;
}

function figure(value: number): string {
  return Number.isInteger(value) ? String(value) : value.toFixed(2);
}

/** Every field, and then every trait's slot as `trait.field`. A new one shows with no change here. */
export function stateRows({ slots, ...fields }: StateData): [name: string, value: string][] {
  const inSlots = Object.entries(slots).flatMap(([trait, slot]) =>
    Object.entries(slot).map(([name, value]) => [`${trait}.${name}`, value] as const),
  );
  return [...Object.entries(fields), ...inSlots].map(([name, value]) => [name, figure(value)]);
}

/** What is written beside an enemy: its active flags, and its phase with whatever else is not 0. */
export function labelOf(enemy: Pick<InspectedEnemy, 'stateFlags' | 'stateData'>) {
  const rows = stateRows({ ...enemy.stateData, slots: {} });
  const telling = rows.filter(([name, value]) => name === 'phase' || value !== '0');

  return { flags: stateNames(enemy), data: telling.map((row) => row.join(' ')) };
}

/** Light, the wind-up, and every timer that is running, in ticks. */
export function timingRows({
  lit,
  timing,
}: Pick<InspectedEnemy, 'lit' | 'timing'>): [name: string, value: string][] {
  const timers = Object.entries(timing.ticksLeft).map(([name, ticks]): [string, string] => [
    name === 'windUp' ? `windUp.${timing.windUp}` : name,
    String(ticks),
  ]);
  return [['lit', String(lit)], ...timers];
}
