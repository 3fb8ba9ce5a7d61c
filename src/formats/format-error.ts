import { inMegabytes, LIMITS } from './limits.ts';
import type { Position } from './located.ts';

/** A file cannot be read at all. The message is written for whoever saved it. */
export class FormatError extends Error {
  readonly position: Position | undefined;

  constructor(message: string, position?: Position) {
    super(message);
    this.position = position;
  }
}

export function refuseIfTooLarge(path: string, bytes: number): void {
  const most = /\.zip$/i.test(path) ? LIMITS.unzippedBytes : LIMITS.fileBytes;
  if (bytes <= most) return;

  throw new FormatError(`This file is ${inMegabytes(bytes)}, and the limit is ${inMegabytes(most)}.`);
}
