import type { GameEvent } from '../../../game/events.ts';
import type { Settings } from '../../../records/saves/settings.ts';
import { lineOf } from '../../../text/event-lines.ts';
import { describeInFull, Narrator } from '../../../text/narration/narrator.ts';
import type { NarrationContext } from '../../../text/narration/places.ts';
import type { Translator } from '../../../text/translator.ts';
import type { Play, PlayObserver } from '../play.ts';

/** What narration needs of the page. */
export interface Voice {
  narration(): Settings['narration'];
  text(): Translator;
  /** The tutorial's lesson of the moment. Empty when there is none. */
  lesson(): string;
  say(words: string): void;
  /** Shows a caption. An empty string hides it. */
  show(words: string): void;
}

/** Chooses the moments at which to speak. */
class Speaker implements PlayObserver {
  private readonly play: Play;
  private readonly voice: Voice;
  private readonly narrator = new Narrator();
  /** A lesson's card may show many times, but it is spoken only once. */
  private readonly lessonsSaid = new Set(['']);
  private lastNotice: unknown;
  private hasBegun = false;
  private isDue = false;

  constructor(play: Play, voice: Voice) {
    this.play = play;
    this.voice = voice;
    this.lastNotice = play.notice.peek();
  }

  begin(): void {
    this.hasBegun = true;
    if (this.play.atRest) this.rest();
  }

  hear(events: readonly GameEvent[]): void {
    const { play, voice } = this;
    if (voice.narration() === 'off') return;

    this.narrator.hear(events);
    // Do not wait for the next rest: in real time events reach an idle hero, and a run's end has no rest after it.
    const isNews = play.atRest && events.some((event) => lineOf(event, voice.text()));
    if (isNews || play.seen.outcome !== 'playing') this.rest();
  }

  rest(): void {
    if (this.voice.narration() === 'off') this.voice.show('');
    else if (this.hasBegun && !this.isDue) this.speakSoon();
  }

  describe(): void {
    const { voice } = this;
    const words = describeInFull(this.context()).join(' ');

    voice.say(words);
    voice.show(voice.narration() === 'spoken' ? '' : words);
  }

  private context(): NarrationContext {
    const { play, voice } = this;
    return { content: play.content, seen: play.seen, text: voice.text() };
  }

  /** Once the frame is over, when the tutorial has chosen its lesson too. */
  private speakSoon(): void {
    this.isDue = true;
    queueMicrotask(() => {
      this.isDue = false;
      this.speak();
    });
  }

  private speak(): void {
    const { play, voice } = this;
    const notice = play.notice.peek();
    const lesson = voice.lesson();

    const message = notice === this.lastNotice ? undefined : notice?.message;
    const words = this.narrator.tell(this.context(), message).join(' ');
    const isNewLesson = !this.lessonsSaid.has(lesson) && play.seen.outcome === 'playing';
    this.lastNotice = notice;
    this.lessonsSaid.add(lesson);

    const speech = isNewLesson ? `${words} ${lesson}` : words;
    voice.say(speech);
    voice.show(voice.narration() === 'captioned' ? speech : '');
  }
}

/** Listens to a run from now until `until` aborts. It says nothing before the function that it returns is called. */
export function narrate(play: Play, voice: Voice, until: AbortSignal): () => void {
  const speaker = new Speaker(play, voice);

  play.observers.add(speaker);
  until.addEventListener('abort', () => play.observers.delete(speaker));

  return () => {
    speaker.begin();
    const stop = play.descriptions.subscribe((asked) => asked > 0 && speaker.describe());
    until.addEventListener('abort', stop);
  };
}
