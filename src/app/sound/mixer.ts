import type { Sound } from './choose.ts';

/** Squeezes a pile of sounds that would otherwise clip. */
const LIMITER = { threshold: -9, knee: 6, ratio: 20, attack: 0.002, release: 0.15 };
const ECHO = { seconds: 0.31, kept: 0.28, below: 1800 };
const MUFFLED_BELOW = 1100;
/** A little, so that footfalls do not sound like a machine and chimes stay in tune. */
const MOST_CENTS_OFF = 25;

/** Where effects and music each get their volume, on the way to the speakers. */
export class Mixer {
  readonly effects: GainNode;
  readonly music: GainNode;

  constructor(context: BaseAudioContext) {
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    limiter.connect(context.destination);

    this.effects = new GainNode(context);
    this.music = new GainNode(context);
    this.effects.connect(limiter);
    this.music.connect(limiter);

    const delay = new DelayNode(context, { delayTime: ECHO.seconds });
    const echo = this.music
      .connect(delay)
      .connect(new BiquadFilterNode(context, { frequency: ECHO.below }))
      .connect(new GainNode(context, { gain: ECHO.kept }));
    echo.connect(delay);
    echo.connect(limiter);
  }

  play(buffer: AudioBuffer, { pan, volume, muffled }: Sound): void {
    const { context } = this.effects;
    const detune = (Math.random() * 2 - 1) * MOST_CENTS_OFF;
    const source = new AudioBufferSourceNode(context, { buffer, detune });
    const heard = muffled
      ? source.connect(new BiquadFilterNode(context, { frequency: MUFFLED_BELOW }))
      : source;

    heard
      .connect(new GainNode(context, { gain: volume }))
      .connect(new StereoPannerNode(context, { pan }))
      .connect(this.effects);
    source.start();
  }
}
