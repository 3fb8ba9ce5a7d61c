import type { Cell } from '../../core/cell.ts';
import type { Motion } from '../../game/perception.ts';
import { between, middleOf, type Point } from '../space.ts';
import { arch, easeOut, progress } from '../timing.ts';

const VAULT_HEIGHT = 20;

export interface Position {
  /** The point of the floor that is beneath the actor. */
  at: Point;
  /** How far off the floor it is. */
  lift: number;
  /** How far through a step it is, or nothing if it is not walking. */
  stride: number | undefined;
}

/** The rules move an actor at once. This is where its picture has got to. */
export function positionOf(actor: Cell & { motion: Motion | null }, tick: number): Position {
  const { motion } = actor;
  const here = middleOf(actor);
  const share = motion ? progress(tick, motion.startsAt, motion.endsAt) : 1;
  if (!motion || share === 1 || motion.kind === 'jump') return { at: here, lift: 0, stride: undefined };

  return {
    at: between(middleOf(motion.from), here, motion.kind === 'shove' ? easeOut(share) : share),
    lift: motion.kind === 'vault' ? arch(share) * VAULT_HEIGHT : 0,
    stride: motion.kind === 'step' ? share : undefined,
  };
}
