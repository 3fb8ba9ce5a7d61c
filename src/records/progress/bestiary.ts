import { monstersMetOn, timesDone } from '../deeds.ts';
import type { Metrics } from '../metrics.ts';
import type { Profile } from './profile.ts';

/** The bestiary, with everyone whom a run has met or killed. */
export function withMeetings(before: Profile['bestiary'], { floors }: Metrics): Profile['bestiary'] {
  const bestiary = { ...before };

  for (const floor of floors) {
    for (const id of monstersMetOn(floor)) bestiary[id] = (bestiary[id] ?? 0) + timesDone(floor, 'kills', id);
  }
  return bestiary;
}
