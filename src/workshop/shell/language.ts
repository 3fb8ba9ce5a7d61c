import { setLanguage } from '../../app/language.ts';
import type { Content } from '../../content/content.ts';

const OWN = import.meta.glob<string>('../../text/locales/*/workshop.ftl', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Leaving a test run saves nothing, so the pause menu must not say that it does. */
const IN_A_TEST_RUN = 'pause-leave = { workshop-leave }';

/** The game's messages, and the workshop's, which the game itself never loads. */
export function setWorkshopLanguage(language: string, content?: Content): Promise<void> {
  return setLanguage(language, content, (each) => {
    const own = OWN[`../../text/locales/${each}/workshop.ftl`];
    return own ? [own, IN_A_TEST_RUN] : [];
  });
}
