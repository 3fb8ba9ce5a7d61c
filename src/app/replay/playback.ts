import { computed, signal } from '@preact/signals';
import { releaseWithRules } from '../../compat/releases.ts';
import type { Content } from '../../content/content.ts';
import { clamp } from '../../core/numbers.ts';
import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import type { GameEvent } from '../../game/events.ts';
import { perceive } from '../../game/perceive.ts';
import type { Perception } from '../../game/perception.ts';
import { FilmReader, type FloorStart } from '../../records/replays/film-reader.ts';
import { FilmWriter } from '../../records/replays/film-writer.ts';
import { obstacleTo, type Replay } from '../../records/replays/replay.ts';
import { check } from '../../records/replays/rerun.ts';
import { withStandIns } from '../../records/replays/stand-ins.ts';
import type { LogEntry } from '../../records/tracked-run.ts';
import type { ReplayControls, Track } from '../../ui/replay/replay-bar.tsx';
import { createReadouts, type Readouts, updateReadouts } from '../../ui/run/readouts.ts';

const SPEEDS = [0.5, 1, 2, 4, 8];

/** Time beyond this in one frame is a stall, and is dropped. */
const LONGEST_FRAME_SECONDS = 0.25;

/** A replay being watched. It starts on the film, and changes to the commands once they have proved themselves. */
export class Playback implements ReplayControls {
  /** The installed content, with stand-ins for whatever else the film names. */
  readonly content: Content;
  readonly readouts: Readouts;
  readonly log = signal<readonly LogEntry[]>([]);
  readonly track = signal<Track>({ why: 'checking' });
  readonly playing = signal(true);
  readonly speed = signal(1);
  readonly position = signal(0);
  readonly floor = computed(() => this.floors.findLast(({ tick }) => tick <= this.position.value));
  readonly lastTick: number;

  seen: Perception;
  /** In ticks, with the part of the next one that has passed. */
  time: number;

  private reader: FilmReader;
  private checking: ReturnType<typeof check> | undefined;
  private readonly writer = new FilmWriter();
  /** Where the player has asked to go. The next frame goes there, however often they ask before it. */
  private sought: number | undefined;

  /** It and `frame` throw a `ReplayError` where the film makes no sense. */
  constructor(installed: Content, replay: Replay) {
    const obstacle = obstacleTo(replay, installed);

    this.content = withStandIns(installed, replay.film.cast);
    this.reader = new FilmReader(this.content, replay.film.frames);
    this.time = this.reader.firstTick;
    this.lastTick = Math.max(this.time, replay.end.tick);
    this.seen = this.reader.show(this.time).seen;
    this.readouts = createReadouts(this.seen, this.content);

    const release = obstacle === 'rules' && releaseWithRules(replay.rulesVersion);
    if (obstacle) this.track.value = release ? { why: 'release', release } : { why: obstacle };
    else this.checking = check(installed, replay);
  }

  get floors(): readonly FloorStart[] {
    return this.reader.floors;
  }

  get firstTick(): number {
    return this.reader.firstTick;
  }

  /** Gives what happened in that time. A seek passes over what it skips. */
  frame(seconds: number): GameEvent[] {
    const { sought } = this;
    const pace = this.playing.peek() ? this.speed.peek() * TICKS_PER_SECOND : 0;
    const wanted = sought ?? this.time + Math.min(seconds, LONGEST_FRAME_SECONDS) * pace;

    this.sought = undefined;
    this.time = clamp(wanted, this.firstTick, this.lastTick);
    if (this.time === this.lastTick) this.playing.value = false;

    const events = this.project();
    return sought === undefined ? events : [];
  }

  /** Plays the commands again and films them anew, for as long as `hasTime` allows. */
  verify(hasTime: () => boolean): void {
    while (this.checking && hasTime()) {
      const next = this.checking.next();

      if (next.done) this.conclude(next.value);
      else this.writer.film(perceive(next.value.game), next.value.events);
    }
  }

  toggle(): void {
    if (this.time === this.lastTick && this.sought === undefined) this.seek(this.firstTick);
    this.playing.value = !this.playing.value;
  }

  changeSpeed(steps: number): void {
    const index = SPEEDS.indexOf(this.speed.value) + steps;
    this.speed.value = SPEEDS.at(index % SPEEDS.length) ?? 1;
  }

  seek(tick: number): void {
    this.sought = clamp(Math.floor(tick), this.firstTick, this.lastTick);
    this.position.value = this.sought;
  }

  skip(ticks: number): void {
    this.seek((this.sought ?? this.time) + ticks);
  }

  skipFloors(count: number): void {
    const index = this.floors.findLastIndex(({ tick }) => tick <= this.position.value) + count;
    this.seek(this.floors[Math.max(0, index)]?.tick ?? this.lastTick);
  }

  private conclude(firstBadTick: number | null): void {
    const frames = this.writer.frames.splice(0);

    this.checking = undefined;
    this.track.value = firstBadTick === null ? { why: 'verified' } : { why: 'mismatch', tick: firstBadTick };
    if (firstBadTick !== null) return;

    this.reader = new FilmReader(this.content, frames);
    this.reader.show(Math.floor(this.time));
  }

  private project(): GameEvent[] {
    const { seen, events, log } = this.reader.show(Math.floor(this.time));
    const secondOf = (tick: number) => Math.floor(tick / TICKS_PER_SECOND);
    const hasMovedOn = secondOf(seen.tick) !== secondOf(this.position.peek()) || seen.map !== this.seen.map;

    this.seen = seen;
    updateReadouts(this.readouts, seen);
    if (hasMovedOn || seen.tick === this.lastTick) this.position.value = seen.tick;
    if (log.at(-1) !== this.log.peek().at(-1)) this.log.value = [...log];
    return events;
  }
}
