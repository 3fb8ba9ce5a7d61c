/** One line of the speed table: our time against a peer's, for the same work. */
export interface Speed {
  kind: 'speed';
  work: string;
  peer: string;
  oursMicroseconds: number;
  peerMicroseconds: number;
  /** How many times faster ours is. */
  ratio: number;
  atLeast: number;
}

export interface Download {
  kind: 'download';
  work: string;
  kilobytes: number;
  atMost: number;
}

export type Result = Speed | Download;

/** Does the work once. `turn` counts up from 0, to vary the input. The number depends on the work's result. */
type Job = (turn: number) => number;

interface Race {
  work: string;
  peer: string;
  atLeast: number;
  ours: Job;
  theirs: Job;
  /** How many different inputs the jobs go through. Each round covers all of them equally. */
  inputs?: number;
}

const ROUNDS = 11;
const ROUND_MILLISECONDS = 40;
const WARM_UP_MILLISECONDS = 200;

/** Times both sides in alternate rounds, so that whatever else the machine is doing slows both alike. */
export function race({ work, peer, atLeast, ours, theirs, inputs = 1 }: Race): Speed {
  microsecondsEach(ours, inputs, WARM_UP_MILLISECONDS);
  microsecondsEach(theirs, inputs, WARM_UP_MILLISECONDS);

  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: microsecondsEach(ours, inputs, ROUND_MILLISECONDS),
    theirs: microsecondsEach(theirs, inputs, ROUND_MILLISECONDS),
  }));
  const oursMicroseconds = median(rounds.map((round) => round.ours));
  const peerMicroseconds = median(rounds.map((round) => round.theirs));

  const ratio = peerMicroseconds / oursMicroseconds;
  return { kind: 'speed', work, peer, oursMicroseconds, peerMicroseconds, ratio, atLeast };
}

export function meetsTarget(result: Result): boolean {
  return result.kind === 'speed' ? result.ratio >= result.atLeast : result.kilobytes <= result.atMost;
}

/** Goes round and round a list of inputs. */
export function inputFor<T>(inputs: readonly T[], turn: number): T {
  return inputs[turn % inputs.length] as T;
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

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] as number;
}
