export function leavesItsFolder(path: string): boolean {
  return /^([/\\]|[a-z]:)/i.test(path) || path.split(/[/\\]/).some((part) => part.trim() === '..');
}

/** `mods/Bats.JSON` gives `Bats`. */
export function stemOf(path: string): string {
  const name = path.split(/[/\\]/).findLast(Boolean) ?? '';
  return name.replace(/(?<=.)\.[a-z]+$/i, '');
}

/** `mods/Bats.JSON` gives `json`. */
export function extensionOf(path: string): string {
  return /\.([a-z]+)$/i.exec(path)?.[1]?.toLowerCase() ?? '';
}
