export const EnemyState = {
  INVULNERABLE: 0x01,
  SHIELDED: 0x02,
  PULSED: 0x04,
  TELEPORTING: 0x08,
  STORM_ACTIVE: 0x10,
  SPLITTING: 0x20,
  PHASE_CHANGE: 0x40,
} as const;

export type StateName = keyof typeof EnemyState;
export type StateFlag = (typeof EnemyState)[StateName];

export const STATE_NAMES = Object.keys(EnemyState) as StateName[];

export const LAST_PHASE = 2;
const MOST_SPLITS = 3;
export const STORM_CYCLE_SECONDS = 10;

/** Timers are in seconds. */
export interface StateData {
  phase: number;
  splitCount: number;
  shieldHealth: number;
  phaseTimer: number;
  transformTimer: number;
  stormCycleTimer: number;
  /** What traits keep for themselves, by the trait's name. */
  slots: Record<string, Record<string, number>>;
}

interface Flagged {
  stateFlags: number;
}

export interface Stateful extends Flagged {
  stateData: StateData;
}

export function freshStateData(): StateData {
  return {
    phase: 0,
    splitCount: 0,
    shieldHealth: 0,
    phaseTimer: 0,
    transformTimer: 0,
    stormCycleTimer: 0,
    slots: {},
  };
}

export function hasState(enemy: Flagged, flag: StateFlag): boolean {
  return (enemy.stateFlags & flag) !== 0;
}

export function setState(enemy: Flagged, flag: StateFlag): void {
  enemy.stateFlags |= flag;
}

export function clearState(enemy: Flagged, flag: StateFlag): void {
  enemy.stateFlags &= ~flag;
}

export function toggleState(enemy: Flagged, flag: StateFlag): void {
  enemy.stateFlags ^= flag;
}

export function stateNames(enemy: Flagged): StateName[] {
  return STATE_NAMES.filter((name) => hasState(enemy, EnemyState[name]));
}

const KNOWN_BITS = Object.values(EnemyState).reduce<number>((bits, flag) => bits | flag, 0);

/** Each way in which the flags and the data are out of range or disagree. Empty when all is well. */
export function stateProblems(enemy: Stateful): string[] {
  const data = enemy.stateData;
  const has = (name: StateName) => hasState(enemy, EnemyState[name]);
  const within = (value: number, most: number) => value >= 0 && value <= most;
  const counts = (value: number, most: number) => Number.isInteger(value) && within(value, most);

  const rules: [holds: boolean, problem: string][] = [
    [(enemy.stateFlags & ~KNOWN_BITS) === 0, 'stateFlags has a bit that is no flag'],
    [counts(data.phase, LAST_PHASE), `phase is not 0 to ${LAST_PHASE}`],
    [counts(data.splitCount, MOST_SPLITS), `splitCount is not 0 to ${MOST_SPLITS}`],
    [data.shieldHealth >= 0, 'shieldHealth is below 0'],
    [data.phaseTimer >= 0, 'phaseTimer is below 0'],
    [data.transformTimer >= 0, 'transformTimer is below 0'],
    [within(data.stormCycleTimer, STORM_CYCLE_SECONDS), `stormCycleTimer is not 0 to ${STORM_CYCLE_SECONDS}`],
    [has('SHIELDED') === data.shieldHealth > 0, 'SHIELDED disagrees with shieldHealth'],
    [has('PHASE_CHANGE') === data.phaseTimer > 0, 'PHASE_CHANGE disagrees with phaseTimer'],
    [has('PULSED') || !has('STORM_ACTIVE'), 'STORM_ACTIVE is set without PULSED'],
    [!has('PULSED') || data.transformTimer === 0, 'PULSED is set while transformTimer runs'],
    [has('INVULNERABLE') || !has('PHASE_CHANGE'), 'PHASE_CHANGE is set without INVULNERABLE'],
  ];
  return rules.filter(([holds]) => !holds).map(([, problem]) => problem);
}
