import { copyOf } from '../core/copy.ts';
import type { Run } from '../game/run.ts';
import type { RunV1 } from './save-1-types.ts';

/** A run of release 0.1.0 as today's rules hold it, at the same moment. */
export function upgradeRun(old: RunV1): Run {
  return copyOf(old);
}
