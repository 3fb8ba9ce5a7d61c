const MEGABYTE = 1024 * 1024;

/** Input past any of these is refused before it can exhaust memory or patience. */
export const LIMITS = {
  fileBytes: 16 * MEGABYTE,
  nesting: 64,
  entriesOfAKind: 20_000,
  pictureSide: 8192,
  unzippedBytes: 256 * MEGABYTE,
  files: 20_000,
  pathLength: 1000,
  /** In one pack's data files. A monster has about 25. */
  values: 1_000_000,
  /** In all packs together, once every entry has been given what it inherits. */
  mergedValues: 2_000_000,
  sheetRows: 100_000,
  sheetColumns: 1000,
} as const;

export function inMegabytes(bytes: number): string {
  return `${Math.ceil((bytes / MEGABYTE) * 10) / 10} MB`;
}

export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
