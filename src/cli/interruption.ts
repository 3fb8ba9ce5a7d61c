const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Ctrl+C and the like end the process only once `work` has cleared up. It can watch `stop` to do so sooner. */
export async function withCleanStop(work: (stop: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const hold = (signal: NodeJS.Signals) => controller.abort(signal);
  for (const signal of SIGNALS) process.on(signal, hold);

  try {
    await work(controller.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, hold);
    if (controller.signal.aborted) process.kill(process.pid, controller.signal.reason);
  }
}
