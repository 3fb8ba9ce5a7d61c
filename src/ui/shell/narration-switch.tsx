import { narrationChoice } from '../../records/saves/settings.ts';
import { Button } from '../kit/button.tsx';
import { useText } from '../kit/text.ts';
import type { SettingsControls } from '../settings/settings-form.tsx';

/** The id of the words that tell a screen reader of the switch. */
export const NARRATION_HINT = 'narration-hint';

/** On the title screen, so that nobody has to find the settings before the game will speak. */
export function NarrationSwitch({ values, change }: SettingsControls) {
  const text = useText();
  const isOn = values.narration !== 'off';

  return (
    <div class="narration-switch">
      <p id={NARRATION_HINT} hidden>
        {isOn ? '' : text.say('title-narration.hint')}
      </p>
      <Button
        class="fine"
        aria-pressed={isOn}
        onClick={() => change(narrationChoice(isOn ? 'off' : 'spoken'))}
      >
        {text.say('title-narration')}
      </Button>
    </div>
  );
}
