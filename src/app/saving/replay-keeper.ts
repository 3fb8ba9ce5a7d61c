import { signal } from '@preact/signals';
import { Recorder, type ResumePoint } from '../../records/replays/recorder.ts';
import type { Replay } from '../../records/replays/replay.ts';
import type { TrackedRun } from '../../records/tracked-run.ts';
import type { PendingReplay, ReplayDatabase } from './replay-tables.ts';

/** Where nothing can be stored, memory holds the run in progress and the one before it. */
const MOST_PENDING = 2;

/** Records the run in progress, and hands what is new to each save. */
export class ReplayKeeper {
  /** When each run that still has its replay ended. */
  readonly kept = signal<readonly number[]>([]);
  private readonly database: ReplayDatabase | undefined;
  private live: { recorder: Recorder; pending: PendingReplay; tracked: TrackedRun } | undefined;
  private unwritten: PendingReplay[] = [];
  private stored: number[] = [];
  private tidiedOnMaze = 0;

  constructor(database: ReplayDatabase | undefined) {
    this.database = database;
    void this.list();
  }

  /** Call it before the run's next step. */
  follow(tracked: TrackedRun, saved?: ResumePoint): void {
    const recorder = new Recorder(tracked, saved ?? `${Date.now()}/${Math.random()}`);
    const { id } = recorder.resumePoint;
    // A run that is taken up again under other packs still owes storage whatever it could not write.
    const pending = this.live?.pending.id === id ? this.live.pending : { id, chunks: [] };

    this.live = { recorder, pending, tracked };
    this.unwritten = [...this.unwritten.filter(({ finish }) => finish), pending].slice(-MOST_PENDING);
    this.tidiedOnMaze = tracked.game.run.floor.mazeNumber;
  }

  /** Ends the present piece, and says where a save that is made now would go on from. */
  cut(): ResumePoint | undefined {
    const chunk = this.live?.recorder.cut();
    if (chunk) this.live?.pending.chunks.push(chunk);

    return this.live?.recorder.resumePoint;
  }

  finish(endedAt: number): void {
    if (!this.live) return;

    this.cut();
    this.live.pending.finish = { endedAt, header: this.live.recorder.header() };
    this.live = undefined;
    this.announce();
  }

  /** `write` is called at once, and says whether it stored them. Otherwise they wait for the next save. */
  async send(write: (unwritten: readonly PendingReplay[]) => Promise<boolean>): Promise<void> {
    const sent = new Map(
      this.unwritten.map((pending) => [pending, { ...pending, chunks: [...pending.chunks] }]),
    );
    const news = [...sent.values()].filter(({ chunks, finish }) => chunks.length > 0 || finish);
    // Room may have been made at the cost of older replays.
    if (!(await write(news))) return this.list();

    for (const [pending, { chunks }] of sent)
      pending.chunks = pending.chunks.filter((chunk) => !chunks.includes(chunk));
    const ended = news.flatMap(({ finish }) => finish?.endedAt ?? []);
    this.unwritten = this.unwritten.filter((pending) => !sent.get(pending)?.finish);
    this.stored.push(...ended);

    const maze = this.live?.tracked.game.run.floor.mazeNumber ?? this.tidiedOnMaze;
    if (ended.length === 0 && maze === this.tidiedOnMaze) return;

    this.tidiedOnMaze = maze;
    await this.tidy();
  }

  async load(endedAt: number): Promise<Replay | undefined> {
    const { loadReplay } = await import('./replay-archive.ts');
    const unwritten = this.unwritten.find(({ finish }) => finish?.endedAt === endedAt);

    return loadReplay(this.database, endedAt, unwritten);
  }

  private async tidy(): Promise<void> {
    try {
      const { tidyReplays } = await import('./replay-archive.ts');
      if (this.database) await tidyReplays(this.database, () => this.unwritten.map(({ id }) => id));
    } catch {
      // Footage is as good plain as compressed, and the next floor tries again.
    }
    await this.list();
  }

  private async list(): Promise<void> {
    this.stored = (await this.database?.getAllKeys('replays').catch(() => [])) ?? [];
    this.announce();
  }

  private announce(): void {
    this.kept.value = [...this.stored, ...this.unwritten.flatMap(({ finish }) => finish?.endedAt ?? [])];
  }
}
