import './gamepad.css';
import { computed, effect } from '@preact/signals';
import { bindingsOf } from '../../../ui/controls/bindings.ts';
import { makerOf, PAD, padCapsOf, padListener, padMaker } from '../../../ui/controls/pad.ts';
import { device } from '../../../ui/kit/device.ts';
import { settings } from '../../settings.ts';
import { wakeSound } from '../../sound/sound.ts';
import { PadReader } from './pad-reader.ts';
import { PadRouter } from './pad-router.ts';
import { connectedPads, padCaps, padRun } from './pads.ts';
import { PageMenu, topDialog } from './page-menu.ts';

/** By a timer and not by frames, so that a slow display loses no tap. */
const POLL_MS = 8;

const SCROLLING = { axis: 3, deadZone: 0.25, pixelsAPoll: 8 };

const bindings = computed(() => bindingsOf(PAD, settings.value.padBindings));

/** By `Gamepad.index`. Every pad works, and they all play the one hero. */
const known = new Map<number, { reader: PadReader; router: PadRouter }>();
let lastUsed: number | undefined;
let timer: ReturnType<typeof setInterval> | undefined;

effect(() => {
  padCaps.value = padCapsOf(settings.value.padBindings);
});
effect(() => void document.documentElement.classList.toggle('by-pad', device.value === 'gamepad'));

/** Polls until the last pad has gone. */
export function pollPads(): void {
  timer ??= setInterval(poll, POLL_MS);
  poll();
}

function menuOnTop(): PageMenu | null {
  const root = topDialog() ?? (padRun.peek() ? null : document.body);
  return root && new PageMenu(root);
}

function targets() {
  return { bindings: bindings.peek(), listener: padListener.peek(), menu: menuOnTop(), run: padRun.peek() };
}

function poll(): void {
  const pads = connectedPads();

  for (const index of known.keys()) if (!pads.some((pad) => pad.index === index)) forget(index);
  if (!document.hidden) for (const pad of pads) follow(pad);
  if (pads.length > 0) return;

  clearInterval(timer);
  timer = undefined;
}

function follow(pad: Gamepad): void {
  const nowMs = performance.now();
  const { reader, router } = known.get(pad.index) ?? meet(pad);
  const changes = reader.read(pad, nowMs);

  if (changes.pressed.length > 0) takeUp(pad);
  router.follow(changes, nowMs);

  // Under another mapping this axis may be a trigger, which rests at one end.
  const tilt = pad.mapping === 'standard' ? (pad.axes[SCROLLING.axis] ?? 0) : 0;
  if (Math.abs(tilt) > SCROLLING.deadZone) menuOnTop()?.scroll(tilt * SCROLLING.pixelsAPoll);
}

function meet(pad: Gamepad) {
  const met = { reader: new PadReader(), router: new PadRouter(targets) };
  known.set(pad.index, met);

  padMaker.value ??= makerOf(pad.id);
  if (pad.buttons.some(({ pressed }) => pressed)) takeUp(pad);
  return met;
}

function takeUp(pad: Gamepad): void {
  lastUsed = pad.index;
  padMaker.value = makerOf(pad.id);
  device.value = 'gamepad';
  void wakeSound();
}

/** A spare pad that goes to sleep must not stop someone who is playing with something else. */
function forget(index: number): void {
  known.get(index)?.router.letGo();
  known.delete(index);
  if (index === lastUsed && device.peek() === 'gamepad') padRun.peek()?.leaveUnattended();
}
