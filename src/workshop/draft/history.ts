import { computed, signal } from '@preact/signals';

const MOST_STEPS = 200;

interface Timeline<T> {
  past: readonly T[];
  present: T;
  future: readonly T[];
  gesture?: string | undefined;
}

/** A value with undo and redo. */
export class History<T> {
  private readonly timeline;

  readonly present = computed(() => this.timeline.value.present);
  readonly canUndo = computed(() => this.timeline.value.past.length > 0);
  readonly canRedo = computed(() => this.timeline.value.future.length > 0);

  constructor(first: T) {
    this.timeline = signal<Timeline<T>>({ past: [], present: first, future: [] });
  }

  /** Changes in a row that name the same gesture, such as typing in one field, are undone as one. */
  change(next: T, gesture?: string): void {
    const { past, present, gesture: previous } = this.timeline.peek();
    const goesOn = gesture !== undefined && gesture === previous;

    this.timeline.value = {
      past: goesOn ? past : [...past, present].slice(-MOST_STEPS),
      present: next,
      future: [],
      gesture,
    };
  }

  /** The next change is a step of its own, whatever gesture it names. */
  endGesture(): void {
    this.timeline.value = { ...this.timeline.peek(), gesture: undefined };
  }

  undo(): void {
    const { past, present, future } = this.timeline.peek();
    const earlier = past.at(-1);

    if (earlier !== undefined) {
      this.timeline.value = { past: past.slice(0, -1), present: earlier, future: [present, ...future] };
    }
  }

  redo(): void {
    const { past, present, future } = this.timeline.peek();
    const [later, ...rest] = future;

    if (later !== undefined) this.timeline.value = { past: [...past, present], present: later, future: rest };
  }
}
