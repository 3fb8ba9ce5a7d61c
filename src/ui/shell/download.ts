/** Long enough for any browser to have begun the download. */
const ADDRESS_LIFE_MS = 60_000;

/** Hands the player a file. */
export function download(name: string, contents: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}

export function exportSave(text: string): void {
  const day = new Date().toISOString().slice(0, 10);
  download(`mazelight-save-${day}.json`, new Blob([text], { type: 'application/json' }));
}
