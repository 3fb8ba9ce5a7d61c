import type { Page } from '@playwright/test';

declare global {
  /** The milliseconds of script in each frame, by the frame's time. */
  var frameTimes: Map<number, number>;
}

/** It runs in the page, before the game's script. */
export function timeFrames(): void {
  const request = window.requestAnimationFrame.bind(window);
  globalThis.frameTimes = new Map();

  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const began = performance.now();
      callback(time);

      // The HUD is redrawn in a microtask, which is ahead of this one in the queue.
      queueMicrotask(() => frameTimes.set(time, (frameTimes.get(time) ?? 0) + performance.now() - began));
    });
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  ts: number;
  dur?: number;
  /** The part of `dur` for which the thread had the processor. */
  tdur?: number;
}

/** In milliseconds. */
export interface Stall {
  /** The longest task of the page's thread: script, layout, painting or collection. */
  task: number;
  /** The longest time from one frame to the next, which several tasks can fill. */
  gap: number;
}

async function traceOf(page: Page, work: () => Promise<void>): Promise<TraceEvent[]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await work();

  return JSON.parse(String(await browser?.stopTracing())).traceEvents;
}

/** It runs in the page. Each frame is told that 1/60 s has passed, so a busy machine gives it no extra ticks to run. */
export function paceFrames(): void {
  const request = window.requestAnimationFrame.bind(window);
  let [real, told] = [0, 0];

  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (time !== real) [real, told] = [time, told + 1000 / 60];
      callback(told);
    });
}

/** The processor's milliseconds in each frame's callbacks. Those of one frame are in one task. */
export async function frameCostsDuring(page: Page, work: () => Promise<void>): Promise<number[]> {
  const events = await traceOf(page, work);
  const callbacks = events.filter(({ name }) => name === 'FireAnimationFrame');
  const [first] = callbacks;
  if (!first) throw new Error("The trace has none of the page's frames.");

  return events
    .filter(({ name, pid, tid }) => name === 'RunTask' && pid === first.pid && tid === first.tid)
    .map(({ ts, dur = 0 }) => callbacks.filter((callback) => callback.ts >= ts && callback.ts < ts + dur))
    .filter((frame) => frame.length > 0)
    .map((frame) => frame.reduce((sum, { tdur, dur = 0 }) => sum + (tdur ?? dur), 0) / 1000);
}

export async function stallDuring(page: Page, work: () => Promise<void>): Promise<Stall> {
  const events = await traceOf(page, work);
  const frames = events.filter(({ name }) => name === 'FireAnimationFrame').sort((a, b) => a.ts - b.ts);
  const [first] = frames;
  const tasks = events.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === first?.pid && tid === first.tid,
  );
  if (tasks.length === 0) throw new Error("The trace has none of the page's tasks.");

  return {
    task: Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000,
    gap: Math.max(...frames.map(({ ts }, index) => ts - (frames[index - 1]?.ts ?? ts))) / 1000,
  };
}
