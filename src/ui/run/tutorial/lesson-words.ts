import type { Translator } from '../../../text/translator.ts';
import type { Device } from '../../kit/device.ts';
import type { Action } from '../actions.ts';
import type { RunContextValue } from '../run-context.ts';
import type { Lesson } from './lessons.ts';

export interface LessonAudience {
  text: Translator;
  device: Device;
  keyCaps: RunContextValue['keyCaps'];
  /** True when the words are for a screen reader. */
  listens: boolean;
}

/** Stands on each side of a key's cap, so that a card can draw the key wherever a language puts it. */
export const CAP_EDGE = '\t';

function controlWords(actions: readonly Action[], { text, device, keyCaps }: LessonAudience): string {
  const caps = device === 'touch' ? [] : actions.flatMap((action) => keyCaps[action].slice(0, 1));
  if (caps.length > 0) {
    return text.say(`lesson-control.${device}`, {
      cap: caps.map((cap) => CAP_EDGE + cap + CAP_EDGE).join(' '),
    });
  }

  // On a touch screen, or for an action whose keys have all been given away.
  const [action] = actions;
  const button = text.find(`touch-tool-${action}`) ?? text.say(`action-${action}`);
  return text.find(`lesson-button.${action}`) ?? text.say('lesson-control.touch', { button });
}

export function lessonWords({ name, actions }: Lesson, audience: LessonAudience): string {
  const { text, device, listens } = audience;
  const [first = '', second = ''] = actions.map((action) => controlWords([action], audience));
  const variables = {
    device,
    first,
    second,
    all: actions.length > 0 ? controlWords(actions, audience) : '',
    describe: controlWords(['describe'], audience),
  };

  const spoken = listens ? text.find(`lesson-${name}.spoken`, variables) : undefined;
  return spoken ?? text.say(`lesson-${name}`, variables);
}
