import { sameCell } from '../core/cell.ts';
import { ahead, type Direction, OPPOSITE, SIDES } from '../core/direction.ts';
import type { Command } from '../game/commands.ts';
import type { Perception } from '../game/perception.ts';
import { canStep, enemyAt, isHazardAt, isKnownFloor, isTrapAt, opensPrompt, terrainAt } from './ground.ts';

/** More than this, and the hero would walk on long after the player had stopped tapping. */
const MOST_WAITING_PRESSES = 4;

interface Press {
  direction: Direction;
  /** Another direction was held, so it can be a turn pressed early. */
  underWay: boolean;
}

/** Turns presses and releases of the four directions into steps that follow the corridor. */
export class Steering {
  /** The newest is last. */
  private held: Direction[] = [];
  private presses: Press[] = [];
  private heading: Direction | null = null;
  private lastPressed: Direction | null = null;
  private earlyTurn: Direction | null = null;
  private lastPressLedOn = false;

  /** A key's own repeats are ignored. */
  press(direction: Direction): void {
    if (this.held.includes(direction)) return;

    const underWay = this.held.length > 0;
    if (this.presses.length < MOST_WAITING_PRESSES) this.presses.push({ direction, underWay });
    this.held.push(direction);
  }

  /** The last press, which was taken for a tap, is being held. It walks on as if it had never been let go. */
  keepOn(direction: Direction): void {
    this.held.push(direction);
    this.heading = this.lastPressLedOn ? direction : null;
  }

  release(direction: Direction): void {
    this.held = this.held.filter((other) => other !== direction);
  }

  /** Forgets the oldest taps that are still waiting. */
  dropPresses(count: number): void {
    this.presses.splice(0, count);
  }

  /** Also drops the taps that are still waiting. */
  releaseAll(): void {
    this.held = [];
    this.presses = [];
    this.halt();
  }

  /** Ask whenever the hero is free to act, and send what it gives. */
  next(seen: Perception): Command | null {
    const direction = this.answerPress(seen) ?? this.walkOn(seen);
    return direction && { type: 'move', direction };
  }

  /** A press is obeyed as it stands, even onto a trap. Against a wall it only turns the hero. */
  private answerPress(seen: Perception): Direction | null {
    const press = this.presses.shift();
    if (!press) return null;

    const { direction, underWay } = press;
    const open = isOpen(seen, direction);

    if (!open && underWay && this.heading && this.held.length > 0) {
      this.earlyTurn = direction;
      return this.answerPress(seen);
    }

    this.heading = open ? direction : null;
    this.lastPressed = direction;
    this.lastPressLedOn = open;
    this.earlyTurn = null;
    return direction;
  }

  private walkOn(seen: Perception): Direction | null {
    const wanted = this.held.at(-1);
    if (!wanted) return this.halt();
    if (isOnOpenStairs(seen)) return null;

    // The player doubled back while still holding the first direction, and has now let go.
    const doubledBack = this.lastPressed === OPPOSITE[wanted] && this.heading === this.lastPressed;
    const direction = this.heading && !doubledBack ? this.follow(seen, this.heading, wanted) : wanted;
    if (!direction || !isOpen(seen, direction) || leadsIntoTrouble(seen, direction)) return null;

    if (doubledBack) this.lastPressed = wanted;
    if (direction === this.earlyTurn) this.earlyTurn = null;
    this.heading = direction;
    return direction;
  }

  private follow(seen: Perception, heading: Direction, wanted: Direction): Direction | null {
    const leadsOn = (direction: Direction) =>
      isOpen(seen, direction) && direction !== OPPOSITE[heading] && !leadsBack(seen, direction);

    if (this.earlyTurn && leadsOn(this.earlyTurn)) return this.earlyTurn;
    if (leadsOn(wanted)) return wanted;
    if (isOpen(seen, heading)) return heading;

    const [bend, other] = SIDES[heading].filter(leadsOn);
    return bend && !other && !isChamberCorner(seen, heading, bend) ? bend : null;
  }

  private halt(): null {
    this.heading = null;
    this.earlyTurn = null;
    return null;
  }
}

function isOpen(seen: Perception, direction: Direction): boolean {
  return canStep(seen.map, seen.hero, direction) || enemyAt(seen, ahead(seen.hero, direction)) !== undefined;
}

/** A trap, a hazard or a ware takes a press of its own. One who is already in a hazard may walk on through it. */
function leadsIntoTrouble(seen: Perception, direction: Direction): boolean {
  const cell = ahead(seen.hero, direction);
  const isHarmful = isTrapAt(seen, cell) || (isHazardAt(seen, cell) && !isHazardAt(seen, seen.hero));
  const isForSale = seen.things.some((thing) => opensPrompt(thing) && sameCell(thing, cell));

  return (isHarmful || isForSale) && !enemyAt(seen, cell);
}

function leadsBack({ hero }: Perception, direction: Direction): boolean {
  return hero.motion?.kind === 'step' && sameCell(ahead(hero, direction), hero.motion.from);
}

/** A corridor bends round a wall. Without this a held key would circle a chamber for ever. */
function isChamberCorner({ map, hero }: Perception, heading: Direction, bend: Direction): boolean {
  return isKnownFloor(terrainAt(map, ahead(ahead(hero, bend), OPPOSITE[heading])));
}

function isOnOpenStairs({ stairs, hero }: Perception): boolean {
  return stairs !== null && !stairs.sealed && sameCell(stairs, hero);
}
