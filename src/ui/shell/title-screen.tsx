import { ContinueButton } from '../hub/continue-button.tsx';
import type { Hub } from '../hub/hub.ts';
import { Button } from '../kit/button.tsx';
import { useText } from '../kit/text.ts';
import { Logo } from './logo.tsx';
import { NARRATION_HINT, NarrationSwitch } from './narration-switch.tsx';
import { Screen } from './screen.tsx';

export function TitleScreen({ hub, onEnter }: { hub: Hub; onEnter(): void }) {
  const text = useText();

  return (
    <Screen class="title">
      <header>
        <Logo content={hub.content} />
        <p class="outlined">{text.say('title-tagline')}</p>
      </header>
      <div class="row title-menu">
        <ContinueButton hub={hub} />
        <Button tone={hub.run ? 'plain' : 'primary'} aria-describedby={NARRATION_HINT} onClick={onEnter}>
          {text.say(hub.run ? 'to-village' : 'title-play')}
        </Button>
        {hub.updateOffer}
        <NarrationSwitch {...hub.settings} />
      </div>
    </Screen>
  );
}
