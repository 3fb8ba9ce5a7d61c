import { ZZFX } from 'zzfx';
import { CUES, type Cue } from './cues.ts';
import { synthesise } from './synthesise.ts';

type Samples = Float32Array<ArrayBuffer>;

/** The cues, ready to play. A long one takes a frame or two to make, so a worker makes them all ahead. */
export class CueBank {
  private readonly buffers = new Map<Cue, AudioBuffer>();

  constructor() {
    try {
      const worker = new Worker(new URL('./cue-worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<{ cue: Cue; samples: Samples }>) =>
        this.keep(data.cue, data.samples);
      worker.onerror = (event) => event.preventDefault();
    } catch {
      // With no worker, each is made when it is first wanted.
    }
  }

  bufferOf(cue: Cue): AudioBuffer {
    return this.buffers.get(cue) ?? this.keep(cue, synthesise(CUES[cue]));
  }

  private keep(cue: Cue, samples: Samples): AudioBuffer {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: ZZFX.sampleRate });
    buffer.copyToChannel(samples, 0);
    this.buffers.set(cue, buffer);
    return buffer;
  }
}
