import { useText } from '../../kit/text.ts';
import { SettingsForm } from '../../settings/settings-form.tsx';
import type { PageProps } from '../hub.ts';

export function SettingsPage({ hub }: PageProps) {
  return (
    <section class="panel hub-sheet">
      <h2>{useText().say('hub-settings')}</h2>
      {hub.installOffer}
      <SettingsForm {...hub.settings} />
    </section>
  );
}
