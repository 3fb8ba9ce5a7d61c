import * as z from 'zod/mini';
import { described, reference, softReference, whole } from './fields.ts';

export function unlock() {
  const conditions = z.object({
    clears: z.optional(whole(0, 1000, 'How many different dungeons must have been cleared.')),
    dungeon: z.optional(reference('dungeons', 'A dungeon that must have been cleared.')),
    achievement: z.optional(softReference('achievements', 'An achievement that must have been earned.')),
  });
  return z._default(described(conditions, 'What opens it. With no conditions it is open.'), () => ({}));
}

export type Unlock = z.output<ReturnType<typeof unlock>>;
