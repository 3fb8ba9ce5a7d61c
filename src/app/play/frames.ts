export function everyFrame(run: (seconds: number, nowMs: number) => void, until: AbortSignal): void {
  let lastMs: number | undefined;

  function frame(nowMs: number) {
    if (until.aborted) return;
    run((nowMs - (lastMs ?? nowMs)) / 1000, nowMs);
    lastMs = nowMs;
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
}
