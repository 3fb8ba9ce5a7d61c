import { useText } from '../../kit/text.ts';
import { SettingsForm } from '../../settings/settings-form.tsx';
import { installOffer } from '../../shell/offers.ts';
import type { PageProps } from '../hub.ts';

export function SettingsPage({ hub }: PageProps) {
  return (
    <section class="panel hub-sheet">
      <h2>{useText().say('hub-settings')}</h2>
      {installOffer.value}
      <SettingsForm {...hub.settings} />
    </section>
  );
}
