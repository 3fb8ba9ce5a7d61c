const OWN = import.meta.glob<string>('../../text/locales/*/workshop.ftl', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Leaving a test run saves nothing, so the pause menu must not say that it does. */
const IN_A_TEST_RUN = 'pause-leave = { workshop-leave }';

/** The workshop's own messages, which the game never loads. */
export function workshopMessages(language: string): string[] {
  const own = OWN[`../../text/locales/${language}/workshop.ftl`];
  return own ? [own, IN_A_TEST_RUN] : [];
}
