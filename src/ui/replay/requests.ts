import { signal } from '@preact/signals';
import type { Content } from '../../content/content.ts';

/** A kept replay is known by the time that its run ended. */
export type ReplayRequest = { kind: 'watch' | 'save'; endedAt: number } | { kind: 'open'; file: File };

/** When each run that still has its replay ended. The app keeps it up. */
export const keptReplays = signal<readonly number[]>([]);

/** What the player has asked for. The app answers, and clears it when it has done. */
export const replayRequest = signal<ReplayRequest | null>(null);

/** The content of the replay on show, whose stand-ins need names too. */
export const watchedContent = signal<Content | undefined>(undefined);

export function askForReplay(request: ReplayRequest | null): void {
  replayRequest.value = request;
}
