interface Times {
  oursMicroseconds: number;
  peerMicroseconds: number;
}

/** One line of the speed table: our time against a peer's, for the same work. */
export interface Speed extends Times {
  kind: 'speed';
  work: string;
  peer: string;
  /** How many times faster ours is. */
  ratio: number;
  atLeast: number;
}

/** Our time for a large job against our own for an ordinary one. */
export interface Growth extends Times {
  kind: 'growth';
  work: string;
  peer: string;
  /** How many times dearer the large one is. */
  ratio: number;
  atMost: number;
}

/** A size or a time that has a budget of its own, and no peer. */
export interface Amount {
  kind: 'amount';
  work: string;
  amount: number;
  unit: 'kB' | 'ms' | '×' | '%';
  atMost: number;
}

export type Result = Speed | Growth | Amount;

/** Does the work once. `turn` counts up from 0, to vary the input. The number depends on the work's result. */
type Job = (turn: number) => number;

interface Jobs {
  ours: Job;
  theirs: Job;
  /** How many different inputs the jobs go through. Each round covers all of them equally. */
  inputs?: number;
  /** For each side. The more code a job runs, the longer the compiler takes to reach all of it. */
  warmUpMilliseconds?: number;
}

interface Race extends Jobs {
  work: string;
  peer: string;
  atLeast: number;
}

const ROUNDS = 21;
const ROUND_MILLISECONDS = 40;
const WARM_UP_MILLISECONDS = 300;

export function race({ work, peer, atLeast, ...jobs }: Race): Speed {
  const times = timeBoth(jobs);
  const ratio = times.peerMicroseconds / times.oursMicroseconds;

  return { kind: 'speed', work, peer, ...times, ratio, atLeast };
}

/** Times both sides in alternate rounds, so that whatever else the machine is doing slows both alike. */
export function timeBoth({
  ours,
  theirs,
  inputs = 1,
  warmUpMilliseconds = WARM_UP_MILLISECONDS,
}: Jobs): Times {
  warmUp(ours, inputs, warmUpMilliseconds);
  warmUp(theirs, inputs, warmUpMilliseconds);

  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: microsecondsEach(ours, inputs, ROUND_MILLISECONDS),
    theirs: microsecondsEach(theirs, inputs, ROUND_MILLISECONDS),
  }));

  return {
    oursMicroseconds: median(rounds.map((round) => round.ours)),
    peerMicroseconds: median(rounds.map((round) => round.theirs)),
  };
}

export function meetsTarget(result: Result): boolean {
  if (result.kind === 'amount') return result.amount <= result.atMost;

  return result.kind === 'speed' ? result.ratio >= result.atLeast : result.ratio <= result.atMost;
}

/** Goes round and round a list of inputs. */
export function inputFor<T>(inputs: readonly T[], turn: number): T {
  return inputs[turn % inputs.length] as T;
}

/** By the processor's time and not the clock's, so that a busy machine does not cut it short. */
function warmUp(job: Job, inputs: number, milliseconds: number): void {
  const began = process.cpuUsage();
  while (process.cpuUsage(began).user < milliseconds * 1000)
    microsecondsEach(job, inputs, ROUND_MILLISECONDS);
}

function microsecondsEach(job: Job, inputs: number, leastMilliseconds: number): number {
  const began = performance.now();
  let turns = 0;
  let total = 0;

  do {
    for (let input = 0; input < inputs; input++) total += job(turns++);
  } while (performance.now() - began < leastMilliseconds);

  // Using the results also keeps the compiler from dropping the work.
  if (!(total > 0)) throw new Error('A benchmark job produced nothing.');
  return ((performance.now() - began) * 1000) / turns;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] as number;
}
