// zzfx opens an audio context as it is imported. A worker has none, and making samples needs none.
Object.assign(globalThis, { AudioContext: class {} });
