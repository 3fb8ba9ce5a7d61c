import * as z from 'zod/mini';
import type { Kind } from '../kinds.ts';
import { flag, list, text } from './fields.ts';
import { SCHEMAS } from './index.ts';

export const manifestSchema = z.object({
  id: z.optional(text('The name that other packs know it by. If left out, its file or folder name.')),
  name: z.optional(text('The name that players see.')),
  description: z.optional(text('What it adds or changes.')),
  version: z.optional(text("The pack's own version.")),
  formatVersion: z.optional(
    text('The format of its files that state none, such as spreadsheets. If left out, "1.0".'),
  ),
  needs: list(text("A pack's id."), 'Packs that must be installed, and are loaded before it.'),
  title: z.optional(text('The title of a game that is published with this pack.')),
});

/** What an entry of any kind can hold beside its own fields. Merging uses these up. */
export const mergingFields = {
  extends: z.optional(text('The id of an entry of the same kind, whose fields it starts from.')),
  disabled: z.optional(flag('Removes the entry that has this id.')),
};

/** An entry as a file has it, before merging. */
export function writtenSchemaOf(kind: Kind): z.ZodMiniObject {
  const { id, ...own } = SCHEMAS[kind].shape;
  return z.object({ id, ...mergingFields, ...own });
}
