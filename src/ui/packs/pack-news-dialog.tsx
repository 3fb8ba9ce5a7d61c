import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useText } from '../kit/text.ts';
import { ProblemList } from '../shell/problem-list.tsx';
import type { PackNews } from './pack-controls.ts';

export function PackNewsDialog({ news, onClose }: { news: PackNews; onClose(): void }) {
  const text = useText();
  const { action, names, result, problems } = news;
  const message = result === 'refused' ? `packs-refused-${action}` : `packs-${result}`;

  return (
    <Dialog
      title={text.say(`${message}.title`)}
      width={problems.length > 0 ? 'wide' : 'narrow'}
      onClose={onClose}
    >
      <p>{text.say(message, { packs: text.list(names) })}</p>
      {problems.length > 0 && <ProblemList problems={problems} />}
      <div class="row row-end">
        <Button tone="primary" autofocus onClick={onClose}>
          {text.say('packs-ok')}
        </Button>
      </div>
    </Dialog>
  );
}
