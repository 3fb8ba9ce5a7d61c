import type { Command } from '../game/commands.ts';
import type { Translator } from './translator.ts';

/** "Step up, then shove left." With no commands, the answer was to stay put. */
export function describeAnswer(
  commands: readonly Command[],
  skills: readonly { id: string }[],
  text: Translator,
): string {
  const deeds = commands.map((command) =>
    text.say(`recap-deed.${command.type}`, {
      direction: 'direction' in command ? text.say(`spoken-${command.direction}`) : '',
      skill: command.type === 'skill' ? text.name('skills', skills[command.slot]?.id ?? '') : '',
    }),
  );
  const [first = text.say('recap-deed.wait'), ...rest] = deeds;

  return text.say('recap-wayOut.found', {
    deeds: rest.reduce((before, next) => text.say('recap-then', { before, next }), first),
  });
}
