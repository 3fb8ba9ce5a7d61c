// `mazelight/node`: the part of the library that needs a disk.
export { packAt, shippedPacks } from './disk-packs.ts';
