import { Button } from '../kit/button.tsx';
import { useText } from '../kit/text.ts';
import { Screen } from './screen.tsx';

export function OtherTabScreen({ onTakeOver }: { onTakeOver(): void }) {
  const text = useText();

  return (
    <Screen class="centred">
      <section class="panel message">
        <h1>{text.say('other-tab.title')}</h1>
        <p>{text.say('other-tab')}</p>
        <div class="row row-end">
          <Button tone="primary" onClick={onTakeOver}>
            {text.say('other-tab.take-over')}
          </Button>
        </div>
      </section>
    </Screen>
  );
}
