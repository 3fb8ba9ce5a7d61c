import type { Environment } from '../../environment.tsx';
import './gamepad.css';
import { computed, effect } from '@preact/signals';
import { bindingsOf } from '../../../ui/controls/bindings.ts';
import { makerOf, PAD, padCapsOf } from '../../../ui/controls/pad.ts';
import { PadReader } from './pad-reader.ts';
import { PadRouter, type PadTargets } from './pad-router.ts';
import { connectedPads } from './pads.ts';
import { PageMenu, topDialog } from './page-menu.ts';
import { inStandardMapping } from './standard-mapping.ts';

/** By a timer and not by frames, so that a slow display loses no tap. */
const POLL_MS = 8;

const SCROLLING = { axis: 3, deadZone: 0.25, pixelsAPoll: 8 };

/** Every pad works, and they all play the one hero. */
export class PadPoller {
  private readonly env: Environment;
  private readonly bindings = computed(() => bindingsOf(PAD, this.env.settings.value.padBindings));
  /** By `Gamepad.index`. */
  private readonly known = new Map<number, { reader: PadReader; router: PadRouter }>();
  private lastUsed: number | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(env: Environment) {
    const { ui, settings, pads } = env;
    this.env = env;

    effect(() => {
      pads.caps.value = padCapsOf(settings.value.padBindings, ui.padMaker.value);
    });
    effect(() => void document.documentElement.classList.toggle('by-pad', ui.device.value === 'gamepad'));
  }

  /** Polls until the last pad has gone. */
  start(): void {
    this.timer ??= setInterval(() => this.poll(), POLL_MS);
    this.poll();
  }

  private menuOnTop(): PageMenu | null {
    const root = topDialog() ?? (this.env.pads.run ? null : document.body);
    return root && new PageMenu(root);
  }

  private targets(): PadTargets {
    const { ui, pads } = this.env;
    return {
      bindings: this.bindings.peek(),
      listener: ui.padListener.peek(),
      menu: this.menuOnTop(),
      run: pads.run,
    };
  }

  private poll(): void {
    const pads = connectedPads();

    for (const index of this.known.keys()) if (!pads.some((pad) => pad.index === index)) this.remove(index);
    if (!document.hidden) for (const pad of pads) this.read(pad);
    if (pads.length > 0) return;

    clearInterval(this.timer);
    this.timer = undefined;
  }

  private read(pad: Gamepad): void {
    const nowMs = performance.now();
    const { reader, router } = this.known.get(pad.index) ?? this.add(pad);
    const inputs = inStandardMapping(pad);
    const changes = reader.read(inputs, nowMs);

    if (changes.pressed.length > 0) this.markAsUsed(pad);
    router.follow(changes, nowMs);

    const tilt = inputs.axes[SCROLLING.axis] ?? 0;
    if (Math.abs(tilt) > SCROLLING.deadZone) this.menuOnTop()?.scroll(tilt * SCROLLING.pixelsAPoll);
  }

  private add(pad: Gamepad) {
    const added = { reader: new PadReader(), router: new PadRouter(() => this.targets()) };
    this.known.set(pad.index, added);

    this.env.ui.padMaker.value ??= makerOf(pad.id);
    if (pad.buttons.some(({ pressed }) => pressed)) this.markAsUsed(pad);
    return added;
  }

  private markAsUsed(pad: Gamepad): void {
    const { ui, sound } = this.env;

    this.lastUsed = pad.index;
    ui.padMaker.value = makerOf(pad.id);
    ui.device.value = 'gamepad';
    void sound.wake();
  }

  /** A spare pad that goes to sleep must not stop someone who is playing with something else. */
  private remove(index: number): void {
    const { ui, pads } = this.env;

    this.known.get(index)?.router.letGo();
    this.known.delete(index);
    if (index === this.lastUsed && ui.device.peek() === 'gamepad') pads.run?.leaveUnattended();
  }
}
