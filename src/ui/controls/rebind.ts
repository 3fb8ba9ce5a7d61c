import { ACTIONS, type Action } from '../run/actions.ts';
import { actionOf, type Bindings, isUnreachable, type Rebound, type Scheme } from './bindings.ts';

export interface Slot {
  action: Action;
  /** 0 for the main input, and 1 for the spare. */
  rank: number;
}

/** What came of offering an input to a slot. `other` is the action that had it. */
export type Rebinding =
  | { result: 'bound'; rebound: Rebound }
  | { result: 'taken'; rebound: Rebound; other: Action }
  | { result: 'swapped'; rebound: Rebound; other: Action; given: string }
  | { result: 'needed'; other: Action }
  | { result: 'reserved' };

/** An action that would be left with nothing gets what the slot held. An empty slot has nothing to give, so it is refused. */
export function rebind(scheme: Scheme, bindings: Bindings, { action, rank }: Slot, input: string): Rebinding {
  if (!scheme.canBind(input)) return { result: 'reserved' };

  const other = actionOf(bindings, input);
  const given = bindings[action][rank];
  const store = (changes: Partial<Bindings>) => changesFromDefaults(scheme, { ...bindings, ...changes });

  if (other === action) {
    const reordered = given && given !== input ? bindings[action].toReversed() : bindings[action];
    return { result: 'bound', rebound: store({ [action]: reordered }) };
  }

  const gained = { [action]: bindings[action].toSpliced(rank, 1, input) };
  if (!other) return { result: 'bound', rebound: store(gained) };

  const kept = bindings[other].filter((held) => held !== input);
  if (!isUnreachable(scheme, other, kept))
    return { result: 'taken', rebound: store({ ...gained, [other]: kept }), other };

  if (!given) return { result: 'needed', other };
  return { result: 'swapped', rebound: store({ ...gained, [other]: [given] }), other, given };
}

/** Nothing, unless the slot holds an input and the action has another. */
export function unbind(scheme: Scheme, bindings: Bindings, { action, rank }: Slot): Rebound | undefined {
  const kept = bindings[action].toSpliced(rank, 1);
  if (kept.length === 0 || kept.length === bindings[action].length) return undefined;

  return changesFromDefaults(scheme, { ...bindings, [action]: kept });
}

function changesFromDefaults({ defaults }: Scheme, bindings: Bindings): Rebound {
  const changed = ACTIONS.filter(
    (action) => bindings[action].length > 0 && bindings[action].join() !== defaults[action].join(),
  );
  return Object.fromEntries(changed.map((action) => [action, [...bindings[action]]]));
}
