import { ticksIn } from '../../core/ticks.ts';
import { hold, interrupt, startCooldown } from '../actors/timing.ts';
import { whoIs } from '../actors/who.ts';
import { clearState, EnemyState, hasState, LAST_PHASE, setState } from '../enemy-state.ts';
import { emit, type Game } from '../game.ts';
import type { Creature } from '../run.ts';
import { armourOf } from './armour.ts';
import { type Bearer, oneTickLess, type Trait, timerOf } from './trait.ts';

/** `stayInvulnerable` is 1 when something else had made it invulnerable before the change began. */
type Memory = { stayInvulnerable: number };
type Phased = Bearer<'phases', Memory>;

export const phases: Trait<'phases', Memory> = {
  slot: { stayInvulnerable: 0 },

  // One blow never skips a phase: health stops at the next threshold.
  mostDamage(bearer) {
    const threshold = nextThreshold(bearer);
    if (threshold === undefined) return undefined;

    // An opening is played out before the phase changes, so its hits may go halfway through the next.
    const least = isOpen(bearer) ? Math.ceil((threshold + (nextThreshold(bearer, 1) ?? 0)) / 2) : threshold;
    return Math.max(0, bearer.enemy.health - least);
  },

  onHurt: changeIfDue,

  onTick(bearer) {
    const { enemy, slot } = bearer;
    if (!hasState(enemy, EnemyState.PHASE_CHANGE)) {
      changeIfDue(bearer);
      return;
    }

    enemy.stateData.phaseTimer = oneTickLess(enemy.stateData.phaseTimer);
    if (enemy.stateData.phaseTimer > 0) return;

    clearState(enemy, EnemyState.PHASE_CHANGE);
    if (!slot.stayInvulnerable) clearState(enemy, EnemyState.INVULNERABLE);
  },

  speed: (bearer) => phasesReached(bearer).at(-1)?.speed ?? 1,
  skills: (bearer) => phasesReached(bearer).findLast((phase) => phase.skills)?.skills,
};

/** Begins the next phase, whatever its health. */
export function advancePhase(game: Game, enemy: Creature, changeTime: number): void {
  const { stateData } = enemy;
  if (stateData.phase >= LAST_PHASE) return;

  if (!hasState(enemy, EnemyState.PHASE_CHANGE)) {
    stateData.slots.phases = Object.assign(stateData.slots.phases ?? {}, {
      stayInvulnerable: Number(hasState(enemy, EnemyState.INVULNERABLE)),
    });
  }
  stateData.phase++;
  stateData.phaseTimer = timerOf(changeTime);
  setState(enemy, EnemyState.PHASE_CHANGE);
  setState(enemy, EnemyState.INVULNERABLE);

  interrupt(game, enemy);
  hold(game, enemy, ticksIn(changeTime));
  // It opens the new phase with one of its new skills.
  startCooldown(game, enemy, 'skill', 0);
  emit(game, { type: 'phaseChanged', who: whoIs(game, enemy), phase: stateData.phase });
}

function changeIfDue(bearer: Phased): void {
  const { game, enemy, config } = bearer;
  const isDue = enemy.health <= (nextThreshold(bearer) ?? 0);
  if (isDue && !isOpen(bearer)) advancePhase(game, enemy, config.changeTime);
}

function isOpen({ game, enemy }: Phased): boolean {
  return armourOf(game, enemy)?.state === 'open';
}

function nextThreshold({ enemy, config }: Phased, skipped = 0): number | undefined {
  const next = [config.second, config.third][enemy.stateData.phase + skipped];
  return next && Math.max(1, Math.round(enemy.maxHealth * next.at));
}

function phasesReached({ enemy, config }: Phased) {
  return [config.second, config.third].slice(0, enemy.stateData.phase);
}
