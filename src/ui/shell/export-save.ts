/** Long enough for any browser to have begun the download. */
const ADDRESS_LIFE_MS = 60_000;

/** Hands a save to the player as a file. */
export function exportSave(text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `mazelight-save-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}
