import { useId, useState } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useText } from '../kit/text.ts';

/** When the browser erases saves: after a `week` with no visit, or at every close, in another site's `frame`. */
export type ErasureRisk = 'week' | 'frame';

interface ErasureProps {
  risk: ErasureRisk;
  onExport(): void;
  onClose(): void;
}

/** Safari gives a page no way to install itself, so Install shows the steps. */
export function ErasureDialog({ risk, onExport, onClose }: ErasureProps) {
  const text = useText();
  const warningId = useId();
  const [showsSteps, setShowsSteps] = useState(false);

  return (
    <Dialog title={text.say('erasure-title')} describedBy={warningId} onClose={onClose}>
      <p id={warningId}>{text.say(`erasure-${risk}`)}</p>
      <div role="status">{showsSteps && <p>{text.say(`erasure-${risk}.install`)}</p>}</div>
      <div class="row row-end">
        <Button tone="primary" onClick={onClose}>
          {text.say('notice-close')}
        </Button>
        <Button aria-expanded={showsSteps} onClick={() => setShowsSteps(!showsSteps)}>
          {text.say('install-app')}
        </Button>
        {showsSteps && risk === 'frame' && (
          <a class="button" href="./" target="_blank" rel="noopener">
            {text.say('erasure-frame.open')}
          </a>
        )}
        <Button onClick={onExport}>{text.say('saves-export')}</Button>
      </div>
    </Dialog>
  );
}
