/** Cell indexes, each as its distance from the one before. The same shape then reads the same anywhere. */
export type Strides = number[];

export function stridesFrom(origin: number, cells: readonly number[]): Strides {
  return cells.map((cell, index) => cell - (cells[index - 1] ?? origin));
}

export function cellsFrom(origin: number, strides: Strides): number[] {
  let cell = origin;
  return strides.map((stride) => {
    cell += stride;
    return cell;
  });
}
