/** From 0 to 1, always the same for the same whole numbers and unrelated for any others. */
export function scatter(x: number, y: number, salt = 0): number {
  const word = (Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(salt, 1274126177)) | 0;
  const once = Math.imul(word ^ (word >>> 13), 1103515245);
  const twice = Math.imul(once ^ (once >>> 16), 2246822519);
  return ((twice ^ (twice >>> 15)) >>> 0) / 0x1_0000_0000;
}

export function blend(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** 0 up to `from` and 1 beyond `to`, with a gentle start and stop between. */
export function smoothStep(from: number, to: number, value: number): number {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

/** Rolls smoothly between the values given at whole coordinates. */
export function smoothNoise(x: number, y: number, valueAt: (column: number, row: number) => number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothStep(0, 1, x - column);

  return blend(
    blend(valueAt(column, row), valueAt(column + 1, row), across),
    blend(valueAt(column, row + 1), valueAt(column + 1, row + 1), across),
    smoothStep(0, 1, y - row),
  );
}
