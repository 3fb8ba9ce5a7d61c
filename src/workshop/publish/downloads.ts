import { zipped } from '../../content/publishing/site-files.ts';
import { download } from '../../ui/shell/download.ts';
import { type Draft, filesOf, packIdOf, unusedId } from '../draft/draft.ts';
import { rescued } from '../draft/stored-draft.ts';

export function downloadZip(name: string, bytes: Uint8Array): void {
  const stem = unusedId(name, () => false);
  download(`${stem}.zip`, new Blob([Uint8Array.from(bytes)], { type: 'application/zip' }));
}

export function downloadPack(draft: Draft): void {
  downloadZip(packIdOf(draft), zipped(filesOf(draft)));
}

export function downloadSetAside(stored: unknown): void {
  const { extension, bytes } = rescued(stored);
  download(`set-aside-draft.${extension}`, new Blob([Uint8Array.from(bytes)]));
}
