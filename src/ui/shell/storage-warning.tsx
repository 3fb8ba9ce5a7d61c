import type { StorageTrouble } from '../../records/save-file.ts';
import { useText } from '../kit/text.ts';

export function StorageWarning({ trouble }: { trouble: StorageTrouble }) {
  return (
    <p class="storage-warning fine" role="alert">
      {useText().say(`storage-${trouble}`)}
    </p>
  );
}
