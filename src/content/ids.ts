/** Ids, and the names of pictures, match in any letter case. macOS takes Korean and accented file names apart. */
export function foldId(id: string): string {
  return id.trim().normalize('NFC').toLowerCase();
}

/** Saves keep records in plain objects by id, where these would mean something else. */
export function isReservedId(id: string): boolean {
  return id in Object.prototype;
}
