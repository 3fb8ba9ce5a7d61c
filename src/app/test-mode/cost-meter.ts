import { signal } from '@preact/signals';
import type { Cost } from '../../ui/test-mode/test-controls.ts';

/** Browsers round their clocks to as much as a millisecond, so only a mean over many frames says anything. */
const WINDOW_SECONDS = 0.5;

interface Sample {
  seconds: number;
  ticks: number;
  rulesMs: number;
  drawingMs: number;
}

export class CostMeter {
  readonly cost = signal<Cost | null>(null);
  private frames: Sample[] = [];

  add(frame: Sample): void {
    this.frames.push(frame);
    const total = (what: keyof Sample) => this.frames.reduce((sum, each) => sum + each[what], 0);
    if (total('seconds') < WINDOW_SECONDS) return;

    this.cost.value = {
      framesPerSecond: this.frames.length / total('seconds'),
      frameMs: (total('rulesMs') + total('drawingMs')) / this.frames.length,
      tickMs: total('ticks') > 0 ? total('rulesMs') / total('ticks') : null,
    };
    this.frames = [];
  }
}
