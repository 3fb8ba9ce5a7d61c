import type { ComponentChildren } from 'preact';
import type { StorageTrouble } from '../../records/saves/save-file.ts';
import { useText } from '../kit/text.ts';

interface WarningProps {
  trouble: StorageTrouble | null;
  children: ComponentChildren;
}

/** The warning can stay for a whole visit, so it pushes the screens down instead of covering any of them. */
export function StorageWarning({ trouble, children }: WarningProps) {
  const text = useText();

  return (
    <div class="warned">
      {trouble && (
        <p class="storage-warning fine" role="alert">
          {text.say(`storage-${trouble}`)}
        </p>
      )}
      <div class="warned-screens">{children}</div>
    </div>
  );
}
