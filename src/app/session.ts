import { batch, type Signal, signal } from '@preact/signals';
import type { Content } from '../content/content.ts';
import type { GameEvent } from '../game/events.ts';
import { tierProblem } from '../game/start.ts';
import { beginPlayerRun, dailyChoice, type PlayerRun, type RunChoice } from '../records/player-run.ts';
import { hasDawned } from '../records/progress/daily.ts';
import { payOut, type RunResult } from '../records/progress/payout.ts';
import { newProfile, type Profile, type RunRecord } from '../records/progress/profile.ts';
import { type LastMoments, REWIND_TICKS } from '../records/replays/last-moments.ts';
import type { Recordings } from '../records/saves/backup.ts';
import { type Save, writeSave } from '../records/saves/save-file.ts';
import {
  type Blocker,
  hasOlderRules,
  restoreRun,
  type SavedRun,
  saveRun,
} from '../records/saves/saved-run.ts';
import { TrackedRun } from '../records/tracked-run.ts';
import type { Notice } from '../ui/shell/notice-dialog.tsx';
import type { Link } from './link.ts';
import { SiteContent } from './loading/site-content.ts';
import { ReplayKeeper } from './saving/replay-keeper.ts';
import type { Stored } from './saving/save-store.ts';
import type { Saver } from './saving/saver.ts';

export type Screen =
  | { name: 'title' | 'hub' }
  | { name: 'run'; playerRun: PlayerRun; isRewound?: boolean }
  | {
      name: 'result';
      playerRun: PlayerRun;
      result: RunResult;
      moments?: LastMoments;
      wasTriedAgain?: boolean;
    };

/** A saved run that cannot go on here. Every save carries it along as it is, until another run replaces it. */
type BlockedRun = Blocker & { saved: SavedRun; text: string };

/** One player's progress in this tab, and the screen that they are on. */
export class Session {
  content: Content;
  readonly saver: Saver;
  readonly replays: ReplayKeeper;
  readonly screen = signal<Screen>({ name: 'title' });
  readonly profile: Signal<Profile> = signal(newProfile());
  /** The run in progress. */
  readonly run = signal<PlayerRun | BlockedRun | null>(null);
  /** What the player has to be told or asked, first things first. */
  readonly notices = signal<readonly Notice[]>([]);
  private readonly testing: boolean;
  private readonly site: SiteContent;
  /** Ready from the moment that a run ends. */
  private resultScreen: Extract<Screen, { name: 'result' }> | undefined;
  private savedMoment = '';

  constructor(
    content: Content,
    saver: Saver,
    { good, unusable }: Stored,
    testing: boolean,
    site = new SiteContent(),
  ) {
    this.content = content;
    this.saver = saver;
    this.replays = new ReplayKeeper(saver.replayDatabase, () =>
      this.profile.value.history.map(({ endedAt }) => endedAt),
    );
    this.testing = testing;
    this.site = site;

    if (unusable?.fault === 'damaged') {
      this.tell({ kind: 'damaged', text: unusable.text, backupFrom: good?.save.savedAt ?? null });
    } else if (unusable) {
      const setAside = () => saver.shelveUnusable().then(() => this.save());
      this.tell({ kind: 'newer', text: unusable.text, setAside });
    }
    if (good) this.adopt(good.save, good.text);
  }

  /** The run in progress, if it can go on. */
  get playerRun(): PlayerRun | undefined {
    const run = this.run.value;
    return run && 'tracked' in run ? run : undefined;
  }

  /** The run that the screen is about, which may have ended. */
  get playerRunShown(): PlayerRun | undefined {
    const screen = this.screen.value;
    if ('playerRun' in screen) return screen.playerRun;
    // A daily run knows nothing of the player's own packs, which the hub has to name.
    return this.playerRun?.daily ? undefined : this.playerRun;
  }

  /** Starts a run, after asking if that would replace another. */
  begin(choice: RunChoice): void {
    const { dungeon, hero, tier = 0 } = choice;
    const content = choice.daily?.site ?? this.content;
    const run = this.run.value;
    const replace = () => this.replaceRun(choice);

    if (!content.dungeons.find(dungeon)) this.tell({ kind: 'unknown', what: 'dungeon', id: dungeon });
    else if (hero && !content.heroes.find(hero)) this.tell({ kind: 'unknown', what: 'hero', id: hero });
    else if (tierProblem(content.dungeons.get(dungeon), tier))
      this.tell({ kind: 'unknown', what: 'tier', id: String(tier) });
    else if (!run) replace();
    else if ('why' in run) this.tell({ kind: 'replaceBlocked', replace });
    else this.tell({ kind: 'replace', playerRun: run, replace, resume: () => this.resume() });
  }

  /** The same dungeon, hero and seed once more, or that day's daily run. */
  async playAgain({ dungeon, hero, seed, tier, daily }: RunRecord): Promise<void> {
    if (!daily) return this.begin({ dungeon, hero, seed, tier });

    await this.site.load();
    this.beginDaily(daily);
  }

  /** A link may name any day that has begun. Load the site's packs first, if it does name one. */
  followLink(run: NonNullable<Link['run']>): void {
    const { dungeons, heroes } = this.content;

    if (!('day' in run))
      this.begin({
        ...run,
        dungeon: dungeons.idLike(run.dungeon),
        hero: run.hero && heroes.idLike(run.hero),
      });
    else if (hasDawned(run.day, Date.now())) this.beginDaily(run.day);
    else this.tell({ kind: 'unknown', what: 'day', id: run.day });
  }

  /** For what is bought or picked in the hub. It is saved at once. */
  changeProfile(change: (profile: Profile) => Profile): void {
    const profile = change(this.profile.value);
    if (profile === this.profile.value) return;

    this.profile.value = profile;
    this.save();
  }

  resume(): void {
    const run = this.run.value;
    if (!run) return;

    if ('why' in run) this.tell({ kind: 'blocked', blocker: run, text: run.text });
    else this.screen.value = { name: 'run', playerRun: run };
  }

  /** A run is paid on the tick that it ends, however long the screen then lingers on it. */
  follow(events: readonly GameEvent[]): void {
    if (events.some(({ type }) => type === 'runComplete')) this.settle();
    // Making a floor has filled this frame already, so its save goes in a task of its own.
    else if (events.some(({ type }) => type === 'mazeGenerated')) setTimeout(() => this.saveIfChanged());
  }

  /** A second try ends on the result of the run itself. */
  showResult(moments?: LastMoments): void {
    if (!this.resultScreen) return;

    this.resultScreen.moments ??= moments;
    this.resultScreen.wasTriedAgain = this.screen.value.name === 'run' && this.screen.value.isRewound;
    this.screen.value = this.resultScreen;
  }

  /** Plays on from a little before the end. It never becomes the run in progress, so it is neither saved nor paid. */
  tryFromHere(): void {
    const { playerRun, moments } = this.resultScreen ?? {};
    if (!playerRun || !moments || this.run.value) return;

    const { content } = playerRun;
    const snapshot = { ...playerRun.tracked.snapshot(), run: moments.clip(REWIND_TICKS).from, log: [] };
    const tracked = TrackedRun.resume(content, snapshot);
    this.screen.value = { name: 'run', playerRun: { tracked, content, practice: true }, isRewound: true };
  }

  showHub(): void {
    this.saveIfChanged();
    this.screen.value = { name: 'hub' };
  }

  saveIfChanged(): void {
    if (this.moment() !== this.savedMoment || this.saver.isBehind) this.save();
  }

  /** The packs have changed. The run in progress goes on under them, or waits for one that it needs. */
  useContent(content: Content): void {
    // Saved first, or the replay's latest piece would be cut and never sent.
    this.save();
    const save = this.currentSave();

    this.content = content;
    this.adopt(save, writeSave(save));
    this.screen.value = { name: 'hub' };
  }

  saveToExport(): Save {
    // Exporting cuts a replay chunk that is not stored yet, so force the next autosave.
    this.savedMoment = 'exported';
    return this.currentSave();
  }

  /** An imported save takes the place of the present one. */
  replaceSave(save: Save, text: string, recordings?: Recordings): void {
    this.adopt(save, text);
    if (recordings) this.replays.restore(recordings);
    this.save();
  }

  dismiss(notice: Notice): void {
    this.notices.value = this.notices.value.filter((other) => other !== notice);
  }

  tell(notice: Notice): void {
    this.notices.value = [...this.notices.value, notice];
  }

  private beginDaily(day: string): void {
    const site = this.site.loaded;
    if (site) this.begin(dailyChoice(site, day));
    else this.tell({ kind: 'noDaily' });
  }

  private adopt({ profile, run: saved }: Save, text: string): void {
    const run = saved && restoreRun((saved.daily ? this.site.loaded : undefined) ?? this.content, saved);
    const blocked = saved && run && 'why' in run;

    this.profile.value = profile;
    this.run.value = blocked ? { ...run, saved, text } : (run as PlayerRun | null);
    if (run && 'tracked' in run) this.replays.follow(run.tracked, saved?.replay);
    else this.replays.stopFollowing();
    this.savedMoment = this.moment();
    if (blocked) this.resume();
    else if (saved && hasOlderRules(saved)) this.tell({ kind: 'newRules' });
  }

  /** The run that gives way is abandoned, and paid as such. */
  private replaceRun(choice: RunChoice): void {
    const old = this.run.value;
    if (old && 'tracked' in old) this.follow(old.tracked.advance({ type: 'abandon' }));

    const playerRun = beginPlayerRun(this.content, this.profile.value, choice);
    this.replays.follow(playerRun.tracked);
    if (this.testing) playerRun.tracked.advance({ type: 'test', action: 'begin' });

    this.run.value = playerRun;
    if (old && 'why' in old) this.saver.setAside(old.text);
    this.save();
    this.resume();
  }

  /** The reward comes and the run goes in one save, so the page can die at any point without paying twice. */
  private settle(): void {
    const { playerRun } = this;
    if (!playerRun) return;

    const { profile, result } = payOut(this.profile.value, playerRun, Date.now());
    batch(() => {
      this.profile.value = profile;
      this.run.value = null;
    });
    this.replays.finish(result.record.endedAt);
    this.resultScreen = { name: 'result', playerRun, result };
    this.save();
    // A browser that runs short of space spares the sites that have asked. Now there is something to lose.
    if (!result.unpaid) navigator.storage?.persist?.().catch(() => false);
  }

  private save(): void {
    const save = this.currentSave();

    this.savedMoment = this.moment();
    void this.replays.send((unwritten) => this.saver.write(save, unwritten));
  }

  private currentSave(): Save {
    const run = this.run.value;
    return {
      savedAt: Date.now(),
      profile: this.profile.value,
      run: run && ('why' in run ? run.saved : saveRun(run, this.replays.cut())),
    };
  }

  /** Differs whenever the run in progress has moved on. */
  private moment(): string {
    const tracked = this.playerRun?.tracked;
    return tracked ? `${tracked.game.run.tick}/${tracked.commands.length}` : '';
  }
}
