import type { Music } from '../../content/schemas/music.ts';
import { playNote } from './instruments.ts';
import { notesInBar, secondsInBar } from './score.ts';

/** Low enough that a patrol's tread is heard over the music. */
const LEVEL = 0.4;
const LEAD_IN_SECONDS = 0.1;
const FADE_SECONDS = 0.3;
/** Long enough for the fade to have ended. */
const LEAVING_MS = 3000;

/** One theme, played bar after bar until it is ended. Notes ring across the loop, so it has no seam. */
export class ThemePlayer {
  readonly music: Music;
  private readonly fader: GainNode;
  private bar = 0;
  private nextBarAt = 0;

  constructor(music: Music, output: AudioNode) {
    this.music = music;
    this.fader = new GainNode(output.context, { gain: LEVEL });
    this.fader.connect(output);
  }

  /** Schedules every bar that starts within so many seconds. After a stall it resumes from the present. */
  playAhead(seconds: number, withBoss: boolean): void {
    const now = this.fader.context.currentTime;
    const barSeconds = secondsInBar(this.music, withBoss);
    if (this.nextBarAt <= now) this.nextBarAt = now + LEAD_IN_SECONDS;

    while (this.nextBarAt < now + seconds) {
      for (const note of notesInBar(this.music, this.bar, withBoss)) {
        playNote(this.fader, note, this.nextBarAt + note.start * barSeconds, note.length * barSeconds);
      }
      this.bar++;
      this.nextBarAt += barSeconds;
    }
  }

  end(): void {
    this.fader.gain.setTargetAtTime(0, this.fader.context.currentTime, FADE_SECONDS);
    setTimeout(() => this.fader.disconnect(), LEAVING_MS);
  }
}
