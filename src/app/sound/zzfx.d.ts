/** zzfx ships no types. Importing it makes an `AudioContext`. */
declare module 'zzfx' {
  export const ZZFX: {
    sampleRate: number;
    readonly audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
  };
}
