import { expect, it } from 'vitest';
import {
  clearState,
  EnemyState,
  freshStateData,
  hasState,
  setState,
  stateNames,
  stateProblems,
  toggleState,
} from './enemy-state.ts';

it('has seven flags, on their stated bits', () => {
  expect(EnemyState).toEqual({
    INVULNERABLE: 0x01,
    SHIELDED: 0x02,
    PULSED: 0x04,
    TELEPORTING: 0x08,
    STORM_ACTIVE: 0x10,
    SPLITTING: 0x20,
    PHASE_CHANGE: 0x40,
  });
});

it('sets, toggles, clears and names flags without touching the others', () => {
  const enemy = { stateFlags: 0 };

  setState(enemy, EnemyState.PULSED);
  toggleState(enemy, EnemyState.SPLITTING);
  toggleState(enemy, EnemyState.INVULNERABLE);
  clearState(enemy, EnemyState.SPLITTING);

  expect(stateNames(enemy)).toEqual(['INVULNERABLE', 'PULSED']);
  expect(hasState(enemy, EnemyState.SPLITTING)).toBe(false);
});

it.each([
  [0x80, {}, 'no flag'],
  [0, { phase: 3 }, 'phase is not 0 to 2'],
  [0, { splitCount: 1.5 }, 'splitCount is not 0 to 3'],
  [0, { shieldHealth: -1 }, 'shieldHealth is below 0'],
  [0, { phaseTimer: -1 }, 'phaseTimer is below 0'],
  [0, { transformTimer: -1 }, 'transformTimer is below 0'],
  [0, { stormCycleTimer: 10.5 }, 'stormCycleTimer is not 0 to 10'],
  [0x02, {}, 'SHIELDED disagrees'],
  [0, { shieldHealth: 5 }, 'SHIELDED disagrees'],
  [0x41, {}, 'PHASE_CHANGE disagrees'],
  [0x40, { phaseTimer: 1 }, 'without INVULNERABLE'],
  [0x10, {}, 'without PULSED'],
  [0x04, { transformTimer: 1 }, 'while transformTimer runs'],
])('finds the fault in flags %i with %j', (stateFlags, data, problem) => {
  const problems = stateProblems({ stateFlags, stateData: { ...freshStateData(), ...data } });

  expect(problems).toEqual([expect.stringContaining(problem)]);
});
