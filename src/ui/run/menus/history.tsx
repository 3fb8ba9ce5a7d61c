import { useEffect, useRef } from 'preact/hooks';
import type { LogEntry } from '../../../records/tracked-run.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { useText } from '../../kit/text.ts';
import { LogLines } from '../log-lines.tsx';

export function History({ log, onClose }: { log: readonly LogEntry[]; onClose(): void }) {
  const text = useText();
  const lines = useRef<HTMLDivElement>(null);

  useEffect(() => lines.current?.lastElementChild?.scrollIntoView(), []);

  return (
    <Dialog title={text.say('action-log')} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must be able to reach it. */}
      <div ref={lines} class="history scrolls" tabIndex={0}>
        <LogLines log={log} />
      </div>
    </Dialog>
  );
}
