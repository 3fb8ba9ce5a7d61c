import type { Cell } from '../../core/cell.ts';
import { ahead, type Direction } from '../../core/direction.ts';
import type { Command, HeroCommand } from '../../game/commands.ts';
import type { Perception } from '../../game/perception.ts';
import { hasStatusThat } from '../../game/queries/numbers.ts';
import { canStep, enemyAt } from '../../pilot/ground.ts';
import type { Route } from '../../pilot/routes.ts';
import { Steering } from '../../pilot/steering.ts';
import type { Lore } from '../../pilot/tiles.ts';
import { type Destination, type StopReason, Travel } from '../../pilot/travel.ts';
import { aimed } from './aim.ts';

/** More than this, and the hero would act on long after the player had stopped. */
const MOST_WAITING = 4;

/** In turns a direction must be held this long to count as held, so that even a slow tap is one step. */
const HOLD_SECONDS = 0.3;

/** `steer` keeps the place of a direction's press among the other things that were asked for. */
type Waiting = HeroCommand | { type: 'steer'; direction: Direction };

function isAttack({ type }: Waiting): boolean {
  return type === 'strike' || type === 'skill';
}

/** Keeps what the player has asked of the hero until the hero is free to do it. */
export class HeroControls {
  inTurns = false;
  /** In real time, a held strike goes on striking. */
  striking = false;

  private readonly steering = new Steering();
  private readonly travel: Travel;
  private readonly lore: Lore;
  private readonly onTravelStop: (reason: StopReason) => void;
  private readonly held = new Set<Direction>();
  private waiting: Waiting[] = [];
  private notYetHeld: { direction: Direction; seconds: number } | null = null;
  private last: Command | null = null;
  /** A player who has just turned in place means that way, and wants no help with aiming. */
  private hasTurned = false;

  constructor(lore: Lore, onTravelStop: (reason: StopReason) => void) {
    this.lore = lore;
    this.travel = new Travel(lore);
    this.onTravelStop = onTravelStop;
  }

  get travelling(): boolean {
    return this.travel.underWay;
  }

  /** Whether the player has asked for anything that is still to be done. */
  get hasOrders(): boolean {
    return this.waiting.length > 0 || this.travelling;
  }

  get onlyAttacks(): boolean {
    return this.waiting.every(isAttack);
  }

  pressDirection(direction: Direction): void {
    this.travel.cancel();
    if (this.held.has(direction)) return;

    this.makeWayForDodge();
    if (this.waiting.length >= MOST_WAITING) return;

    this.waiting.push({ type: 'steer', direction });
    this.steering.press(direction);

    if (this.inTurns && this.held.size === 0) {
      this.steering.release(direction);
      this.notYetHeld = { direction, seconds: 0 };
    } else {
      this.held.add(direction);
    }
  }

  releaseDirection(direction: Direction): void {
    if (this.notYetHeld?.direction === direction) this.notYetHeld = null;
    this.held.delete(direction);
    this.steering.release(direction);
  }

  /** In real time, a second press of an action that is still queued is ignored. */
  order(command: HeroCommand): void {
    this.travel.cancel();
    if (command.type === 'vault' || command.type === 'shove') this.makeWayForDodge();

    const repeated = JSON.stringify(this.waiting.at(-1)) === JSON.stringify(command);
    if (this.waiting.length < MOST_WAITING && (this.inTurns || !repeated)) this.waiting.push(command);
  }

  routeTo(seen: Perception, cell: Cell): Route | null {
    return this.travel.routeTo(seen, cell);
  }

  setOff(destination: Destination, seen: Perception): void {
    this.stop();
    this.travel.begin(destination, seen);
  }

  /** Lets go of every key, and forgets what was waiting. */
  stop(): void {
    this.travel.cancel();
    this.steering.releaseAll();
    this.held.clear();
    this.waiting = [];
    this.notYetHeld = null;
    this.striking = false;
  }

  /** Lets go of the directions, but keeps every tap. */
  stopWalking(): void {
    for (const direction of this.held) this.releaseDirection(direction);
    this.notYetHeld = null;
  }

  /** Ends a journey, lets go of the directions, and forgets every tap. */
  dropOrders(): void {
    this.travel.cancel();
    this.stopWalking();
    this.forget(this.waiting.length);
  }

  /** Wall-clock time has passed. */
  wait(seconds: number): void {
    if (!this.notYetHeld) return;

    this.notYetHeld.seconds += seconds;
    if (this.notYetHeld.seconds < HOLD_SECONDS || this.waiting.length > 0) return;

    this.held.add(this.notYetHeld.direction);
    this.steering.keepOn(this.notYetHeld.direction);
    this.notYetHeld = null;
  }

  /** Ask whenever the hero is free to act. */
  next(seen: Perception): Command | null {
    const command = this.nextWaiting(seen) ?? this.nextOfJourney(seen) ?? this.nextHeld(seen);
    const { hasTurned } = this;

    this.last = command;
    if (command) this.hasTurned = command.type === 'face';
    return command && !hasTurned ? aimed(this.lore, seen, command) : command;
  }

  /**
   * Ask while the hero is busy. It gives the first waiting press that the rules would take at once, and forgets the
   * attacks and steps before it. In turns presses keep their order, so only the first is tried.
   */
  cutIn(seen: Perception, isTaken: (command: HeroCommand) => boolean): Command | null {
    const tried = this.inTurns ? this.waiting.slice(0, 1) : this.waiting;
    const index = tried.findIndex((waiting) =>
      waiting.type === 'steer'
        ? canStep(seen.map, seen.hero, waiting.direction) && isTaken({ ...waiting, type: 'move' })
        : isTaken(waiting),
    );
    if (index < 0) return null;

    // The lantern is worked with the other hand, and changes no plan.
    if (this.waiting[index]?.type === 'shutter') return this.waiting.splice(index, 1)[0] as HeroCommand;

    // A potion is asked for when it matters most, so it is drunk after the dodge and not lost to it.
    const items = this.waiting.slice(0, index).filter(({ type }) => type === 'item');
    this.forget(index);
    const command = this.next(seen);
    this.waiting.unshift(...items);
    return command;
  }

  private nextWaiting(seen: Perception): Command | null {
    const first = this.waiting.shift();
    if (first?.type !== 'steer') return first ?? null;

    return this.steering.next(seen) ?? this.nextWaiting(seen);
  }

  private nextOfJourney(seen: Perception): Command | null {
    const next = this.travel.next(seen);
    if (next?.type !== 'stop') return next;

    this.onTravelStop(next.reason);
    return null;
  }

  private nextHeld(seen: Perception): Command | null {
    const walk = this.steering.next(seen);
    // A held direction waits out a web, and is not refused at every tick.
    const isStuck =
      walk?.type === 'move' &&
      !enemyAt(seen, ahead(seen.hero, walk.direction)) &&
      hasStatusThat(this.lore, seen.hero, ({ roots }) => roots);

    if (walk && !isStuck) return walk;
    if (this.inTurns) return isStuck ? { type: 'wait' } : null;
    return this.striking ? { type: 'strike' } : null;
  }

  /** Attacks that were mashed must neither delay a dodge nor fill the queue against it. */
  private makeWayForDodge(): void {
    const isMashing = this.waiting.length >= MOST_WAITING || this.last?.type === 'strike';
    if (!this.inTurns && isMashing) this.waiting = this.waiting.filter((waiting) => !isAttack(waiting));
  }

  private forget(count: number): void {
    const forgotten = this.waiting.splice(0, count);
    this.steering.dropPresses(forgotten.filter(({ type }) => type === 'steer').length);
  }
}
