import { signal } from '@preact/signals';
import { Recorder, type ResumePoint } from '../../records/replays/recorder.ts';
import type { Replay } from '../../records/replays/replay.ts';
import type { FinishedReplay, Recordings } from '../../records/saves/backup.ts';
import type { TrackedRun } from '../../records/tracked-run.ts';
import {
  chunksFrom,
  joinChunks,
  type PendingReplay,
  type ReplayDatabase,
  readReplay,
} from './replay-tables.ts';

/** Where nothing can be stored, memory holds the run in progress and the one before it. */
const MOST_PENDING = 2;

/** Records the run in progress, and hands what is new to each save. */
export class ReplayKeeper {
  /** When each run that still has its replay ended. */
  readonly kept = signal<readonly number[]>([]);
  private readonly database: ReplayDatabase | undefined;
  private readonly history: () => readonly number[];
  private live: { recorder: Recorder; pending: PendingReplay; tracked: TrackedRun } | undefined;
  private unwritten: PendingReplay[] = [];
  private stored: number[] = [];
  private tidiedOnMaze = 0;

  /** `history` says when the runs that the player can see ended. */
  constructor(database: ReplayDatabase | undefined, history: () => readonly number[] = () => []) {
    this.database = database;
    this.history = history;
    void this.list();
  }

  /** Call it before the run's next step. */
  follow(tracked: TrackedRun, saved?: ResumePoint): void {
    const recorder = new Recorder(tracked, saved ?? `${Date.now()}/${Math.random()}`);
    const { id } = recorder.resumePoint;
    // A run that is taken up again under other packs still owes storage whatever it could not write.
    const pending = this.unwritten.find((owed) => owed.id === id && !owed.finish) ?? { id, chunks: [] };

    this.live = { recorder, pending, tracked };
    this.unwritten = [...this.unwritten.filter(({ finish }) => finish), pending].slice(-MOST_PENDING);
    this.tidiedOnMaze = tracked.game.run.floor.mazeNumber;
  }

  /** The run has gone without ending. What it still owes storage goes with the next save. */
  stopFollowing(): void {
    this.live = undefined;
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
    const { replayOf } = await import('./replay-archive.ts');
    const finished = await this.read(endedAt);

    return finished && replayOf(finished);
  }

  /** All that has been recorded up to the last cut, whether it has reached storage or not. */
  async gather(): Promise<Recordings> {
    const [footage, ...replays] = await Promise.all([
      this.live ? this.footageOf(this.live.pending) : [],
      ...[...new Set(this.kept.value)].map((endedAt) => this.read(endedAt)),
    ]);
    return { footage, replays: replays.filter((replay) => replay !== undefined) };
  }

  /** Takes in what came with an imported save, once its run is being followed. The next save stores it. */
  restore({ replays, footage }: Recordings): void {
    const missing = replays.filter(({ endedAt }) => !this.kept.value.includes(endedAt));

    if (this.live && footage.length > 0) this.live.pending.chunks = [...footage];
    for (const { endedAt, header, chunks } of missing)
      this.unwritten.push({ id: header.id, chunks: [], finish: { endedAt, header, spools: chunks } });
    this.announce();
  }

  private async read(endedAt: number): Promise<FinishedReplay | undefined> {
    const unwritten = this.unwritten.find(({ finish }) => finish?.endedAt === endedAt);
    const stored = await this.database?.use((all) => readReplay(all, endedAt)).catch(() => undefined);
    if (stored || !unwritten?.finish) return stored;

    const { header, spools } = unwritten.finish;
    return { endedAt, header, chunks: spools ?? (await this.footageOf(unwritten)) };
  }

  private async footageOf({ id, chunks }: PendingReplay) {
    const waiting = [...chunks];
    const stored = await this.database?.use((all) => all.getAll('footage', chunksFrom(id))).catch(() => []);

    return joinChunks(stored ?? [], waiting);
  }

  private async tidy(): Promise<void> {
    const inUse = { ids: () => this.unwritten.map(({ id }) => id), history: this.history };

    try {
      const { tidyReplays } = await import('./replay-archive.ts');
      await this.database?.use((stored) => tidyReplays(stored, inUse));
    } catch {
      // Footage is as good plain as compressed, and the next floor tries again.
    }
    await this.list();
  }

  private async list(): Promise<void> {
    this.stored = (await this.database?.use((stored) => stored.getAllKeys('replays')).catch(() => [])) ?? [];
    this.announce();
  }

  private announce(): void {
    this.kept.value = [...this.stored, ...this.unwritten.flatMap(({ finish }) => finish?.endedAt ?? [])];
  }
}
