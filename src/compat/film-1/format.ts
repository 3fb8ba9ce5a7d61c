import type { Catalogues } from '../../content/content.ts';
import type { Fields } from '../../formats/patch.ts';
import type { KnownMap } from '../../game/perception.ts';
import { eventSchemaV1 } from './event-schema.ts';
import { upgradeFrame } from './frames.ts';
import { stateSchemaV1 } from './state-schema.ts';
import { upgradeEvent, upgradeState } from './upgrade.ts';

/** Reads the films of release 0.1.0. The schemas beside this file never change; upgrade.ts follows the game. */
export const FILM_1 = {
  frame: upgradeFrame,
  event(fields: Fields) {
    const event = eventSchemaV1.safeParse(fields).data;
    return event && upgradeEvent(event);
  },
  perception: (state: Fields, map: KnownMap, content: Catalogues) =>
    upgradeState(stateSchemaV1.parse(state), map, content),
};
