import { describe, it } from 'vitest';
import { KINDS } from '../src/content/kinds.ts';
import { checkSheetEdits, FORMATS } from '../test/support/sheet-edits.ts';

describe.each(Object.keys(FORMATS))('a sheet in %s', (format) => {
  it.each(KINDS)('changes exactly the edited cells of any draft of %s', (kind) =>
    checkSheetEdits(kind, format, 30),
  );
});
