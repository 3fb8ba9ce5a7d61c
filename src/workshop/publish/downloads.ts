import { download } from '../../ui/shell/download.ts';
import { type Draft, filesOf, packIdOf, unusedId } from '../draft/draft.ts';
import { rescued, zipped } from '../draft/stored-draft.ts';

export function downloadZip(name: string, bytes: Uint8Array): void {
  const stem = unusedId(name, () => false);
  download(`${stem}.zip`, new Blob([Uint8Array.from(bytes)], { type: 'application/zip' }));
}

export async function downloadPack(draft: Draft): Promise<void> {
  downloadZip(packIdOf(draft), await zipped(filesOf(draft)));
}

export async function downloadSetAside(stored: unknown): Promise<void> {
  const { extension, bytes } = await rescued(stored);
  download(`set-aside-draft.${extension}`, new Blob([Uint8Array.from(bytes)]));
}
