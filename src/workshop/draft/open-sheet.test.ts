/** @module-tag slow */
import { describe, expect, it } from 'vitest';
import { shippedSources } from '../../../test/support/content.ts';
import { EMPTY_DRAFT, libraryOf } from '../../../test/support/drafts.ts';
import { checkSheetEdits, csvRecords, FORMATS, gridOf, open } from '../../../test/support/sheet-edits.ts';
import { KINDS } from '../../content/kinds.ts';
import { loadAssembly } from '../../content/load.ts';
import { writeSheet } from '../../content/sheets/write-sheet.ts';
import { writeCsv } from '../../formats/csv.ts';
import { checkDraft } from './check.ts';
import { sourcesOf } from './draft.ts';

it.each(KINDS.flatMap((kind) => Object.keys(FORMATS).map((format) => [kind, format])))(
  'a sheet of any draft of %s, in %s, changes exactly its edited cells',
  { tags: 'slow' },
  (kind, format) => checkSheetEdits(kind, format, 3),
);

describe('a draft with removals and a linked copy', () => {
  const shielded = libraryOf(EMPTY_DRAFT)
    .all('monsters')
    .find(({ shipped }) => shipped.traits?.shield && shipped.skills?.length);
  const unshielded = { id: shielded.id, traits: { shield: false } };
  const heir = { id: 'heir', extends: shielded.id, displayName: 'Heir' };
  const draft = {
    ...EMPTY_DRAFT,
    lists: { monsters: [unshielded, heir], dungeons: [{ id: 'tiny_woods', boss: false }] },
  };

  const SHEETS = {
    'the workshop': (kind) => FORMATS.csv.exported(draft, kind),
    'mazelight export': async (kind) => {
      const { assembly } = await loadAssembly([...shippedSources, ...sourcesOf(draft)]);
      return csvRecords(writeSheet(kind, assembly.written[kind]));
    },
  };

  describe.each(Object.entries(SHEETS))('through a sheet from %s', (_, sheetOf) => {
    async function afterEditing(kind, id, cells) {
      const records = (await sheetOf(kind)).map((record) =>
        record.id === id ? { ...record, ...cells } : record,
      );
      return open(draft, `${kind}.csv`, writeCsv(gridOf(records)));
    }

    it('stays the same draft if no cell is edited', async () => {
      for (const kind of KINDS) {
        const opened = await afterEditing(kind);

        expect(opened.problems).toEqual([]);
        expect(opened.draft).toBe(draft);
      }
    });

    it('keeps its boss away', async () => {
      const opened = await afterEditing('dungeons', 'tiny_woods', { name: 'Wee Woods' });
      expect(opened.draft.lists.dungeons).toEqual([{ id: 'tiny_woods', boss: false, name: 'Wee Woods' }]);
    });

    it('keeps its shield away and its link, loses emptied skills, and says what changed', async () => {
      const opened = await afterEditing('monsters', shielded.id, { skills: '', 'stats.maxHealth': '777' });
      const { content } = await checkDraft(shippedSources, opened.draft);

      expect(opened.draft.lists.monsters).toEqual([
        { ...unshielded, skills: [], stats: { maxHealth: 777 } },
        heir,
      ]);
      expect(content.monsters.get('heir')).toMatchObject({ skills: [], stats: { maxHealth: 777 } });
      expect(opened.problems.map(({ message }) => message.replace(/was ".*?", and /, '')).sort()).toEqual([
        '"skills" is now "[]".',
        '"stats.maxHealth" is now "777".',
      ]);
    });

    it('keeps a value that cannot be left out, with a warning', async () => {
      expect(await afterEditing('monsters', shielded.id, { 'stats.maxHealth': '' })).toMatchObject({
        draft,
        problems: [{ severity: 'warning', message: expect.stringContaining('cannot be empty') }],
      });
    });
  });

  it('keeps every field that a sheet has no column for', async () => {
    const opened = await open(draft, 'Book1.csv', `id,stats.maxHealth\nheir,5\n${shielded.id},6\nrat,7`);

    expect(opened.draft.lists.monsters).toEqual([
      { ...unshielded, stats: { maxHealth: 6 } },
      { ...heir, stats: { maxHealth: 5 } },
      { id: 'rat', stats: { maxHealth: 7 } },
    ]);
  });

  it('forgets a patch whose cell is given its shipped value again', async () => {
    const renamed = (await open(draft, 'dungeons.csv', 'id,name\nbeach_cave,Cove')).draft;
    expect((await open(renamed, 'dungeons.csv', 'id,name\nbeach_cave,Beach Cave')).draft).toEqual(draft);
  });

  it('takes a number that the spreadsheet has rounded for no edit', async () => {
    const exact = (await open(draft, 'monsters.csv', 'id,stats.moveSpeed\nheir,0.3337578100551535')).draft;
    expect((await open(exact, 'monsters.csv', 'id,stats.moveSpeed\nheir,0.333757810055154')).draft).toBe(
      exact,
    );
  });

  it('takes nothing from a sheet with an error', async () => {
    expect(await open(draft, 'monsters.csv', 'id,displayName\nheir,Scion\nrat,#SPILL!')).toMatchObject({
      draft: null,
      problems: [{ severity: 'error', line: 3 }],
    });
  });
});
