import type { Catalogues } from '../../../content/content.ts';
import { ticksIn } from '../../../core/ticks.ts';
import type { Perception } from '../../../game/perception.ts';
import { hunters, LESSONS, type Lesson, lessonFor, lessonsForLater, type PlayerAct } from './lessons.ts';

// These are all in the game's time, so a player who stops to read in turns, or pauses, loses nothing.

/** A lesson that has been on show for this long in all counts as learnt. */
const FAIR_WHILE = ticksIn(10);

/** In real time a lesson stays at least this long, so that it can be read. */
const READING_TIME = ticksIn(4);
/** In a fight, advice that no longer holds is worse than none. */
const READING_TIME_IN_A_FIGHT = ticksIn(1.5);

/** Limits how often a lesson returns after its situation has passed. */
const MOST_SHOWINGS = 3;

const PAUSE = ticksIn(2);

/** Where what was learnt is kept. */
export interface LessonProgress {
  learnt(): readonly string[];
  note(name: string): void;
}

/** Decides which one lesson is on show, and when it is learnt. */
export class Tutor {
  shown: Lesson | null = null;

  private readonly progress: LessonProgress;
  private readonly showings = new Map<Lesson, { count: number; ticks: number }>();
  private changedAt = Number.NEGATIVE_INFINITY;
  private lookedAt = 0;
  private readonly content: Catalogues;
  private withheld: string[] | undefined;
  /** Somebody has fallen since a verb was last let through. */
  private hasWon = false;
  /** Since the lesson on show came up. */
  private sawAFight = false;

  constructor(content: Catalogues, progress: LessonProgress) {
    this.content = content;
    this.progress = progress;
  }

  observe(act: PlayerAct): void {
    if (act.seen.tested) return;
    if (act.event?.type === 'died' || act.event?.type === 'floorLeft') this.hasWon = true;

    for (const lesson of LESSONS) {
      if ((lesson === this.shown || lesson.provesItself) && lesson.isDone(act)) this.learn(lesson);
    }
  }

  /** Ask in turns when the hero comes to rest, and in real time every few frames. */
  look(seen: Perception, inTurns: boolean): void {
    this.countTime(seen.tick);

    const learnt = this.progress.learnt();
    if (!this.withheld || (this.hasWon && hunters(seen).length === 0)) {
      this.withheld = lessonsForLater(learnt);
      this.hasWon = false;
    }

    const wanted = lessonFor(this.content, seen, [...learnt, ...this.withheld]);
    const age = seen.tick - this.changedAt;
    this.sawAFight ||= hunters(seen).length > 0;
    const readingTime = this.sawAFight ? READING_TIME_IN_A_FIGHT : READING_TIME;
    const isBeingRead = !inTurns && age < readingTime && seen.outcome === 'playing' && !seen.tested;
    if (wanted === this.shown || (isBeingRead && this.outranks(wanted))) return;

    const mustWait = wanted?.leisurely && (this.shown !== null || age < PAUSE);
    this.show(mustWait ? null : wanted, seen.tick);
  }

  private outranks(other: Lesson | null): boolean {
    return this.shown !== null && (!other || LESSONS.indexOf(this.shown) < LESSONS.indexOf(other));
  }

  private show(lesson: Lesson | null, tick: number): void {
    if (lesson === this.shown) return;
    if (this.shown && ++this.showingsOf(this.shown).count >= MOST_SHOWINGS) this.learn(this.shown);

    this.shown = lesson;
    this.changedAt = tick;
    this.sawAFight = false;
  }

  private countTime(tick: number): void {
    const passed = tick - this.lookedAt;
    this.lookedAt = tick;
    if (!this.shown) return;

    const showings = this.showingsOf(this.shown);
    showings.ticks += passed;
    if (showings.ticks >= FAIR_WHILE) this.learn(this.shown);
  }

  private showingsOf(lesson: Lesson) {
    const showings = this.showings.get(lesson) ?? { count: 0, ticks: 0 };
    this.showings.set(lesson, showings);
    return showings;
  }

  private learn(lesson: Lesson): void {
    this.showings.delete(lesson);
    if (!this.progress.learnt().includes(lesson.name)) this.progress.note(lesson.name);
  }
}
