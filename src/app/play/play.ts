import { signal } from '@preact/signals';
import type { Catalogues } from '../../content/content.ts';
import type { Cell } from '../../core/cell.ts';
import { DIRECTIONS } from '../../core/direction.ts';
import type { Command } from '../../game/commands.ts';
import type { GameEvent } from '../../game/events.ts';
import { perceive } from '../../game/perceive.ts';
import type { Perception } from '../../game/perception.ts';
import { awaitsCommand, cutsIn } from '../../game/step.ts';
import type { Destination } from '../../pilot/travel.ts';
import { LastMoments } from '../../records/replays/last-moments.ts';
import type { Settings } from '../../records/saves/settings.ts';
import type { LogEntry, TrackedRun } from '../../records/tracked-run.ts';
import {
  type Action,
  type AttendedRun,
  isAmong,
  MENUS,
  type Menu,
  SKILL_ACTIONS,
} from '../../ui/run/actions.ts';
import { missileOf } from '../../ui/run/missiles.ts';
import { bestPotion } from '../../ui/run/potions.ts';
import { createReadouts, type Readouts, updateReadouts } from '../../ui/run/readouts.ts';
import { meaningOfCell, otherStairs } from './aim.ts';
import { type Clock, type ClockHost, RealTimeClock, TurnClock } from './clocks.ts';
import { HeroControls } from './hero-controls.ts';
import { isAlarming, isWorthAPause, warningFor } from './warnings.ts';

/** While time passes with no event, the HUD has little to follow but its timers, and looks only this often. */
const QUIET_TICKS = 6;

/** What play needs of the app around it. */
export interface Host {
  settings(): Pick<Settings, 'clock' | 'gameSpeed'>;
  switchClock(): void;
  /** A dialog of the app's is on top. */
  isCovered(): boolean;
  /** A floor's pictures are on their way. Presses are kept for when they have come. */
  isLoading(): boolean;
  onEvents(events: readonly GameEvent[]): void;
}

/** Follows a run without touching it, as the tutorial and the narrator do. */
export interface PlayObserver {
  hear(events: readonly GameEvent[]): void;
  /** The hero has done all that was asked, and the player is to decide again. */
  rest(): void;
}

/** A run being played: actions and frames go in, and the signals that the interface shows come out. */
export class Play implements AttendedRun, ClockHost {
  readonly readouts: Readouts;
  readonly menu = signal<Menu | null>(null);
  /** The id of a passing message. It is a new object each time, so that the same one can show again. */
  readonly notice = signal<{ message: string } | null>(null);
  /** What came of a text event's choice, until the player has read it. */
  readonly aftermath = signal<readonly GameEvent[] | null>(null);
  readonly log = signal<readonly LogEntry[]>([]);
  /** How many times the player has asked for a description. */
  readonly descriptions = signal(0);
  readonly lastMoments: LastMoments;
  /** Time stands still until the first press, so that the player can see where they are. */
  readonly waitsForPress = signal(false);
  readonly observers = new Set<PlayObserver>();

  seen: Perception;
  /** The cell that the inspector opens on. */
  inspected: Cell | null = null;
  lastPressed: Action | null = null;
  /** False from a press until the hero has nothing more to do about it. */
  atRest = false;

  readonly content: Catalogues;
  private readonly tracked: TrackedRun;
  private readonly host: Host;
  private readonly clocks: Record<Settings['clock'], Clock>;
  private readonly controls: HeroControls;
  private destination: Destination | null = null;
  private turning = false;
  /** The tick of the player's last press. */
  private decidedAt = 0;
  private cameFromPause = false;
  /** In turns: a threat has shown itself since the last command, so the player may cut a recovery short. */
  private warned = false;
  /** What the readouts show, and whether there has been an event since. */
  private published: Perception;
  private hasNews = false;

  constructor(tracked: TrackedRun, content: Catalogues, host: Host) {
    this.content = content;
    this.tracked = tracked;
    this.host = host;
    this.lastMoments = new LastMoments(tracked.game);
    this.controls = new HeroControls(content, (reason) => {
      // Arriving needs no notice.
      if (reason !== 'arrived') this.tell(`stop-${reason}`);
    });
    this.clocks = { realtime: new RealTimeClock(this), turns: new TurnClock(this) };
    this.seen = perceive(tracked.game);
    this.published = this.seen;
    this.readouts = createReadouts(this.seen, content);
    this.publish();
  }

  /** In ticks, with the part of the next one that has passed. */
  get time(): number {
    return this.seen.tick + this.clocks[this.host.settings().clock].fraction;
  }

  /** The cell that the hero is travelling to. Exploring has none. */
  get journeyEnd(): Cell | null {
    if (!this.controls.travelling || this.destination === 'explore') return null;
    return this.destination === 'stairs' ? this.seen.stairs : this.destination;
  }

  /** The way that travel would take. */
  routeTo(cell: Cell): readonly Cell[] {
    return this.controls.routeTo(this.seen, cell) ?? [];
  }

  frame(seconds: number): void {
    const { clock, gameSpeed } = this.host.settings();
    const before = this.seen;
    if (this.waitsForPress.peek()) return;

    this.controls.inTurns = clock === 'turns';
    this.controls.wait(seconds);
    this.clocks[clock].frame(seconds, gameSpeed);
    if (this.seen === this.published) return;

    const isStill = this.seen === before;
    if (this.hasNews || isStill || this.seen.tick - this.published.tick >= QUIET_TICKS) this.publish();
  }

  isStopped(): boolean {
    return this.menu.peek() !== null || this.isEngaged() || this.host.isCovered() || this.host.isLoading();
  }

  awaitsCommand(): boolean {
    return awaitsCommand(this.tracked.game);
  }

  nextCommand(): Command | null {
    const command = this.controls.next(this.seen);

    this.noteRest(!command);
    return command;
  }

  /** In turns an unwarned hero finishes each action, so that the outcome never hangs on how fast keys are tapped. */
  commandCuttingIn(): Command | null {
    if (this.controls.inTurns && !this.warned) return null;

    const command = this.controls.cutIn(this.seen, (each) => cutsIn(this.tracked.game, each));
    if (this.controls.inTurns) this.noteRest(!command && this.isInterrupted());
    return command;
  }

  isInterrupted(): boolean {
    const { hero, tick } = this.seen;
    return this.warned && !this.controls.hasOrders && hero.heldUntil <= tick && tick < hero.busyUntil;
  }

  advance(command?: Command): void {
    const before = this.seen;
    this.lastMoments.note(command);
    const events = this.tracked.advance(command);
    this.seen = perceive(this.tracked.game);

    if (command) this.warned = false;
    if (this.controls.inTurns) this.warnOfMarks(before);
    for (const event of events) this.react(event, events);
    if (this.seen.prompt) this.letGo();
    if (events.length === 0) return;

    this.hasNews = true;
    this.host.onEvents(events);
    for (const observer of this.observers) observer.hear(events);
  }

  /** For a command that needs no free hero and no running clock, such as the answer to a prompt. */
  send(command?: Command): void {
    this.advance(command);
    this.publish();
  }

  accepts(action: Action): boolean {
    const menu = this.menu.peek();
    if (this.seen.outcome !== 'playing' || this.aftermath.peek() || this.host.isCovered()) return false;
    if (menu) return menu === action;
    return !this.seen.prompt || action === 'pause' || action === 'bag';
  }

  press(action: Action): void {
    if (!this.accepts(action)) return;
    this.controls.inTurns = this.host.settings().clock === 'turns';
    this.lastPressed = action;
    this.decidedAt = this.seen.tick;
    if (this.controls.inTurns) this.notice.value = null;
    this.waitsForPress.value = false;
    if (action !== 'turn' && action !== 'describe') this.atRest = false;

    if (this.menu.peek() === action) this.close();
    else if (isAmong(MENUS, action)) this.open(action);
    else if (isAmong(SKILL_ACTIONS, action))
      this.controls.order({ type: 'skill', slot: SKILL_ACTIONS.indexOf(action) });
    else if (!isAmong(DIRECTIONS, action)) this.deeds[action]();
    else if (this.turning) this.controls.order({ type: 'face', direction: action });
    else this.controls.pressDirection(action);
  }

  release(action: Action): void {
    if (isAmong(DIRECTIONS, action)) this.controls.releaseDirection(action);
    if (action === 'turn') this.turning = false;
    if (action === 'strike') this.controls.striking = false;
  }

  /** A click or a tap on the dungeon or its map. */
  pointAt(cell: Cell): void {
    if (this.isStopped()) return;
    this.lastPressed = null;
    this.decidedAt = this.seen.tick;
    this.waitsForPress.value = false;
    this.atRest = false;

    const meaning = meaningOfCell(this.seen, cell);
    if ('type' in meaning) this.controls.order(meaning);
    else this.setOff(meaning);
  }

  useItem(item: string, type: 'item' | 'throw' = 'item'): void {
    this.open(null);
    this.controls.order({ type, item });
  }

  open(menu: Menu | null, inspected: Cell | null = null): void {
    this.letGo();
    this.inspected = inspected;
    this.cameFromPause = menu !== 'pause' && this.menu.peek() === 'pause';
    this.menu.value = menu;
  }

  /** A menu that was opened from the pause menu goes back to it. */
  close(): void {
    this.open(this.cameFromPause ? 'pause' : null);
  }

  leaveUnattended(): void {
    this.letGo();
    if (!this.menu.peek() && !this.isEngaged() && !this.host.isCovered()) this.open('pause');
  }

  private readonly deeds = {
    turn: () => {
      this.turning = true;
    },
    strike: () => {
      this.controls.order({ type: 'strike' });
      this.controls.striking = true;
    },
    shove: () => this.controls.order({ type: 'shove' }),
    vault: () => this.controls.order({ type: 'vault' }),
    shutter: () => this.controls.order({ type: 'shutter' }),
    wait: () => {
      // In the middle of an action, to wait is to let it finish.
      if (this.isInterrupted()) this.warned = false;
      else this.controls.order({ type: 'wait' });
    },
    confirm: () => this.controls.order({ type: 'descend' }),
    potion: () => this.drinkPotion(),
    throw: () => this.throwMissile(),
    explore: () => this.setOff('explore'),
    stairs: () => this.setOff(otherStairs(this.seen) ?? 'stairs'),
    describe: () => this.descriptions.value++,
    clock: () => {
      this.host.switchClock();
      this.tell(`notice-${this.host.settings().clock}`);
    },
  };

  private warnOfMarks(before: Perception): void {
    const { controls, seen, warned, decidedAt } = this;
    const warning = warningFor({ before, seen, controls, warned, decidedAt });
    if (!warning) return;

    if (warning !== 'silent') this.tell(`stop-${warning}`);
    this.warned = true;
    controls.dropOrders();
  }

  private noteRest(isAtRest: boolean): void {
    const comesToRest = isAtRest && !this.atRest;

    this.atRest = isAtRest;
    if (comesToRest) for (const observer of this.observers) observer.rest();
  }

  private isEngaged(): boolean {
    return this.seen.prompt !== null || this.seen.outcome !== 'playing' || this.aftermath.peek() !== null;
  }

  private react(event: GameEvent, all: readonly GameEvent[]): void {
    if (event.type === 'refused' && event.why !== 'wall') this.tell(`refused-${event.why}`);
    // A refusal takes no time, so in turns nobody would ever tug themselves free.
    if (event.type === 'refused' && event.why === 'rooted' && this.controls.inTurns)
      this.controls.order({ type: 'wait' });
    if (isWorthAPause(this.content, event)) this.aftermath.value = all;
    if (event.type === 'mazeGenerated') this.letGo();
    if (this.controls.inTurns && isAlarming(event)) this.controls.stopWalking();
  }

  private drinkPotion(): void {
    const potion = bestPotion(this.seen.hero);
    if (potion) this.controls.order({ type: 'item', item: potion.id });
    else this.tell('notice-no-potion');
  }

  private throwMissile(): void {
    const missile = missileOf(this.seen.hero);
    if (missile) this.controls.order({ type: 'throw', item: missile.item.id });
    else this.tell('notice-nothing-to-throw');
  }

  private setOff(destination: Destination): void {
    this.notice.value = null;
    this.destination = destination;
    this.controls.setOff(destination, this.seen);
  }

  private letGo(): void {
    this.turning = false;
    this.controls.stop();
  }

  private tell(message: string): void {
    this.notice.value = { message };
  }

  private publish(): void {
    const { log } = this.tracked;
    this.published = this.seen;
    this.hasNews = false;

    updateReadouts(this.readouts, this.seen);
    if (log.at(-1) !== this.log.peek().at(-1)) this.log.value = [...log];
  }
}
