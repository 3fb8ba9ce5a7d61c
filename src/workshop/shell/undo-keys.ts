type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** What a key asks of the draft's history, if anything. */
export function historyStepOf({
  key,
  code,
  ctrlKey,
  metaKey,
  shiftKey,
  altKey,
}: Press): 'undo' | 'redo' | undefined {
  // Windows reports AltGr as Ctrl and Alt, and Polish types a letter with AltGr+Z.
  if (!(ctrlKey || metaKey) || altKey) return undefined;

  // Z lies elsewhere on AZERTY and Dvorak, so the letter counts. Korean and Russian have no Z, and use its place.
  const letter = (/^[ -~]$/.test(key) ? key : code.replace('Key', '')).toLowerCase();

  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : undefined;
}
