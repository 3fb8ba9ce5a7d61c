// These run in the page, so each must do without anything outside itself.

declare global {
  /** The milliseconds of script in each frame, by the frame's time. */
  var frameTimes: Map<number, number>;
}

/** Call it before the game's script runs. */
export function timeFrames(): void {
  const request = window.requestAnimationFrame.bind(window);
  globalThis.frameTimes = new Map();

  // The clock stops in a callback of its own, so that it takes in the HUD, which is redrawn in a microtask.
  window.requestAnimationFrame = (callback) => {
    let began: number | undefined;
    const id = request((time) => {
      began = performance.now();
      callback(time);
    });

    request((time) => {
      const spent = began === undefined ? 0 : performance.now() - began;
      frameTimes.set(time, (frameTimes.get(time) ?? 0) + spent);
    });
    return id;
  };
}

/** A timer that is due at once waits for whatever holds the page up: script, layout, painting or collection. */
export function longestStallUntilStopped(): Promise<number> {
  return new Promise((resolve) => {
    let longest = 0;
    let last = performance.now();

    const timer = setInterval(() => {
      const now = performance.now();
      longest = Math.max(longest, now - last);
      last = now;
    });

    const stop = () => {
      clearInterval(timer);
      resolve(longest);
    };
    addEventListener('stop-watching', stop, { once: true });
  });
}
