import type { Settings } from '../../records/saves/settings.ts';
import { ACTIONS, type Action } from '../run/actions.ts';

/** An action has a main input and a spare. */
export const SLOTS = [0, 1] as const;

/** Something for each action: its inputs, or what is printed on them. The main one is first. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

/** What the settings keep: only the actions that the player has changed. */
export type Rebound = Settings['keyBindings'];

/** How one device can be bound. An input is a key, or a button of a pad. */
export interface Scheme {
  defaults: Bindings;
  /** Always pauses, so that the settings are always in reach. */
  pause: string;
  /** The actions that the device reaches even with no input of theirs. */
  alwaysReached: readonly Action[];
  /** For an action whose defaults the player has put to other uses, in order of preference. */
  spares: readonly string[];
  canBind(input: string): boolean;
}

export function forEveryAction(inputsOf: (action: Action) => readonly string[]): Bindings {
  return Object.fromEntries(ACTIONS.map((action) => [action, inputsOf(action)])) as Bindings;
}

export function actionOf(bindings: Bindings, input: string): Action | undefined {
  return ACTIONS.find((action) => bindings[action].includes(input));
}

/** The defaults under the player's changes. Whatever was stored, no input does two things and no action is out of reach. */
export function bindingsOf(scheme: Scheme, rebound: Rebound): Bindings {
  const chosen = usableChoices(scheme, rebound);
  const taken = [...chosen.values()].flat();
  const bindings = forEveryAction(
    (action) => chosen.get(action) ?? scheme.defaults[action].filter((input) => !taken.includes(input)),
  );

  const unreachable = ACTIONS.find((action) => isUnreachable(scheme, action, bindings[action]));
  if (!unreachable) return bindings;

  // The player's choice stands, so an action that came after it gets an input that nothing uses.
  const used = Object.values(bindings).flat();
  const spare = scheme.spares.find((input) => !used.includes(input));
  if (spare) return bindingsOf(scheme, { ...Object.fromEntries(chosen), [unreachable]: [spare] });

  // Only with every input in use does it take its default back.
  const wanted = scheme.defaults[unreachable][0];
  const others = [...chosen].map(([action, inputs]) => [action, inputs.filter((input) => input !== wanted)]);
  return bindingsOf(scheme, Object.fromEntries(others));
}

export function isUnreachable(scheme: Scheme, action: Action, inputs: readonly string[]): boolean {
  return inputs.length === 0 && !scheme.alwaysReached.includes(action);
}

function usableChoices(scheme: Scheme, rebound: Rebound): Map<Action, string[]> {
  const chosen = new Map<Action, string[]>();

  for (const action of ACTIONS) {
    const taken = [...chosen.values()].flat();
    const free = new Set(rebound[action]?.filter((input) => scheme.canBind(input) && !taken.includes(input)));
    const fixed = action === 'pause' ? [scheme.pause] : [];
    if (free.size > 0) chosen.set(action, [...fixed, ...free].slice(0, SLOTS.length));
  }
  return chosen;
}
