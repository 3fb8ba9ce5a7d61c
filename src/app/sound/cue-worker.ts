import './silent-context.ts';
import { CUES } from './cues.ts';
import { synthesise } from './synthesise.ts';

for (const [cue, recipe] of Object.entries(CUES)) {
  const samples = synthesise(recipe);
  postMessage({ cue, samples }, { transfer: [samples.buffer] });
}
close();
