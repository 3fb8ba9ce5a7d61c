import { expect, it } from 'vitest';
import { freshStateData } from '../../game/enemy-state.ts';
import { inHex, labelOf, stateRows } from './state-text.ts';

const stateData = { ...freshStateData(), phaseTimer: 1.48333, slots: { unheardOf: { charges: 3 } } };

it('writes flags as two hex digits', () => {
  expect([0, 0x0c, 0x41].map(inHex)).toEqual(['0x00', '0x0C', '0x41']);
});

it('lists the six fields, and the slot of a trait that it has never heard of', () => {
  expect(Object.fromEntries(stateRows(stateData))).toEqual({
    phase: '0',
    splitCount: '0',
    shieldHealth: '0',
    phaseTimer: '1.48',
    transformTimer: '0',
    stormCycleTimer: '0',
    'unheardOf.charges': '3',
  });
});

it('labels an enemy with its active flags, its phase and its running timers', () => {
  expect(labelOf({ stateFlags: 0x41, stateData })).toEqual({
    flags: ['INVULNERABLE', 'PHASE_CHANGE'],
    data: ['phase 0', 'phaseTimer 1.48'],
  });
});
