import { Button } from '../kit/button.tsx';
import { useText } from '../kit/text.ts';
import { exportSave } from './download.ts';
import { Screen } from './screen.tsx';

interface OtherTabProps {
  /** Saves that this tab could not store before it gave way. */
  unstored: readonly string[];
  onTakeOver(): void;
}

export function OtherTabScreen({ unstored, onTakeOver }: OtherTabProps) {
  const text = useText();

  return (
    <Screen class="centred">
      <section class="panel message">
        <h1>{text.say('other-tab.title')}</h1>
        <p>{text.say('other-tab')}</p>
        {unstored.length > 0 && <p role="alert">{text.say('other-tab-unstored')}</p>}
        <div class="row row-end">
          <Button tone="primary" onClick={onTakeOver}>
            {text.say('other-tab.take-over')}
          </Button>
          {unstored.map((save, index) => (
            <Button key={index} onClick={() => exportSave(save)}>
              {text.say('other-tab-export', { number: index + 1, count: unstored.length })}
            </Button>
          ))}
        </div>
      </section>
    </Screen>
  );
}
