import { effect } from '@preact/signals';
import { ZZFX } from 'zzfx';
import type { Catalogues } from '../../content/content.ts';
import type { Music } from '../../content/schemas/music.ts';
import type { GameEvent } from '../../game/events.ts';
import { perceive } from '../../game/perceive.ts';
import type { Perception } from '../../game/perception.ts';
import type { AppState } from '../app-state.ts';
import type { SettingsStore } from '../settings.ts';
import { isWithBoss, type Sound, soundsOf } from './choose.ts';
import { CueBank } from './cue-bank.ts';
import type { Cue } from './cues.ts';
import { Mixer } from './mixer.ts';
import { AT_HAND } from './placing.ts';
import { ThemePlayer } from './theme-player.ts';

/** The biome whose theme plays outside a run. */
const VILLAGE = 'village';
const SCHEDULE_EVERY_MS = 200;
const SCHEDULE_AHEAD_SECONDS = 0.8;
/** Turns and travel can run many ticks in one frame, whose footfalls would add up to a bang. */
const LEAST_REPEAT_SECONDS = 0.07;

/** What decides the music between runs. */
export type Screens = Pick<AppState, 'session' | 'watchedContent'>;

/** Everything that is heard, for as long as the page lives. */
export class Soundtrack {
  private readonly context = ZZFX.audioContext;
  private readonly mixer = new Mixer(this.context);
  private readonly cues = new CueBank();
  private readonly lastPlayed = new Map<Cue, { at: number; volume: number }>();
  private readonly settings: SettingsStore;
  private player: ThemePlayer | undefined;
  private theme: Music | undefined;
  private withBoss = false;

  constructor(settings: SettingsStore, screens?: Screens) {
    this.settings = settings;
    effect(() => {
      this.mixer.effects.gain.value = settings.value.volumes.effects;
      this.mixer.music.gain.value = settings.value.volumes.music;
    });
    if (screens) effect(() => this.followScreen(screens));

    listenToMenus((cue) => this.play({ ...AT_HAND, cue }));
    document.addEventListener('visibilitychange', () => this.wake());
    setInterval(() => this.scheduleMusic(), SCHEDULE_EVERY_MS);
    this.wake();
  }

  /** Sounds only while the page shows. Some browsers grant this only during a gesture. */
  wake(): void {
    const change = document.hidden ? this.context.suspend() : this.context.resume();
    change.catch(() => {
      // Refused: the game goes on in silence, and the next gesture asks again.
    });
  }

  hear(events: readonly GameEvent[], seen: Perception, content: Catalogues): void {
    for (const sound of soundsOf(events, seen, content)) this.play(sound);

    this.withBoss = isWithBoss(this.withBoss, events, seen);
    this.theme = seen.outcome === 'playing' ? content.biomes.find(seen.biome)?.music : undefined;
  }

  private followScreen({ session, watchedContent }: Screens): void {
    const screen = session?.screen.value;
    this.withBoss = false;
    // A replay brings its own themes, and the village's comes back after it.
    if (watchedContent.value) return;

    if (screen?.name === 'run')
      this.hear([], perceive(screen.playerRun.tracked.game), screen.playerRun.content);
    else this.theme = session?.content.biomes.find(VILLAGE)?.music;
  }

  private scheduleMusic(): void {
    if (this.context.state !== 'running') return;

    const theme = this.settings.peek().volumes.music > 0 ? this.theme : undefined;
    if (theme !== this.player?.music) {
      this.player?.end();
      this.player = theme && new ThemePlayer(theme, this.mixer.music);
    }
    this.player?.playAhead(SCHEDULE_AHEAD_SECONDS, this.withBoss);
  }

  private play(sound: Sound): void {
    // A stopped context would save its sounds up, and play them all at once.
    if (this.context.state !== 'running') return;

    const now = this.context.currentTime;
    const last = this.lastPlayed.get(sound.cue);
    if (last && now - last.at < LEAST_REPEAT_SECONDS && sound.volume <= last.volume) return;

    this.lastPlayed.set(sound.cue, { at: now, volume: sound.volume });
    this.mixer.play(this.cues.bufferOf(sound.cue), sound);
  }
}

const CONTROLS = 'button, a[href], summary';

/** Listens to the whole page, so that no menu has to know about sound. */
function listenToMenus(play: (cue: Cue) => void): void {
  function on(type: string, selector: string, cue: Cue): void {
    const listener = ({ target }: Event) => {
      if (target instanceof Element && target.closest(selector)) play(cue);
    };
    document.addEventListener(type, listener, { capture: true });
  }

  on('click', CONTROLS, 'menuChosen');
  on('change', 'input, select', 'menuChosen');
  on('focusin', ':focus-visible, .by-pad *', 'menuMoved');

  let openBefore = 0;
  new MutationObserver(() => {
    const open = document.querySelectorAll('dialog[open]').length;
    if (open !== openBefore) play(open > openBefore ? 'menuOpened' : 'menuClosed');
    openBefore = open;
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
}
