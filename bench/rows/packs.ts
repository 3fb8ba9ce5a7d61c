import type { PackSource } from '../../src/content/pack-source.ts';
import { packOf } from '../../test/support/content.ts';
import { PAST_LIMITS, type PastLimit } from '../../test/support/past-limits.ts';
import { errorsIn, MOD } from '../../test/support/readers.ts';
import type { Speed } from '../harness.ts';

const ROUNDS = 3;
const SMALL_TURNS = 10;
const REFUSAL_MICROSECONDS = 2_000_000;
const MOST_GROWTH = 15;

/** These have no peer, so each is set against the most time that it may take. */
export async function measurePacks(): Promise<Speed[]> {
  const growth = await measureGrowth();
  const refusals: Speed[] = [];
  for (const limit of PAST_LIMITS) refusals.push(await measureRefusal(limit));

  return [growth, ...refusals.toSorted((a, b) => a.ratio - b.ratio).slice(0, 1)];
}

async function measureGrowth(): Promise<Speed> {
  const [empty, small, large] = [packOfMonsters(0), packOfMonsters(1000), packOfMonsters(10_000)];
  const totals = { shipped: 0, small: 0, large: 0 };

  // Small packs get as much of the clock as large ones, so that a busy machine slows both alike.
  for (let round = 0; round < ROUNDS; round++) {
    totals.large += await timeToAccept(large);

    for (let turn = 0; turn < SMALL_TURNS; turn++) {
      totals.shipped += (await timeToAccept(empty)) / SMALL_TURNS;
      totals.small += (await timeToAccept(small)) / SMALL_TURNS;
    }
  }

  // The shipped packs load under both, and would flatter the ratio.
  const taken = (totals.large - totals.shipped) / ROUNDS;
  const allowed = (MOST_GROWTH * (totals.small - totals.shipped)) / ROUNDS;
  return against('Validating 10,000 monsters', taken, `${MOST_GROWTH} times 1,000 monsters`, allowed);
}

function packOfMonsters(count: number): PackSource {
  const monsters = Array.from({ length: count }, (_, index) => ({ ...MOD.monsters[0], id: `m${index}` }));
  return packOf({ 'monsters.json': { monsters } });
}

async function timeToAccept(pack: PackSource): Promise<number> {
  const { microseconds, errors } = await validate(pack);
  if (errors.length > 0) throw new Error(errors[0]);

  return microseconds;
}

async function measureRefusal({ name, files, refusal }: PastLimit): Promise<Speed> {
  const { microseconds, errors } = await validate(packOf(files()));
  if (!errors.some((error) => refusal.test(error))) throw new Error(`It did not refuse ${name}.`);

  return against(`The slowest refusal: ${name}`, microseconds, 'the time allowed', REFUSAL_MICROSECONDS);
}

async function validate(pack: PackSource): Promise<{ microseconds: number; errors: string[] }> {
  const began = performance.now();
  const errors = await errorsIn(pack);

  return { microseconds: (performance.now() - began) * 1000, errors };
}

function against(work: string, oursMicroseconds: number, peer: string, peerMicroseconds: number): Speed {
  const ratio = peerMicroseconds / oursMicroseconds;
  return { kind: 'speed', work, peer, oursMicroseconds, peerMicroseconds, ratio, atLeast: 1 };
}
