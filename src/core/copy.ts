/** A copy of plain data, just as it would come back from a save. */
export function copyOf<Plain>(data: Plain): Plain {
  return JSON.parse(JSON.stringify(data));
}
