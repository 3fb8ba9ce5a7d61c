import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { draftAsWorkbook } from '../src/content/editing/draft-sheets.ts';
import { KINDS } from '../src/content/kinds.ts';
import { LIMITS } from '../src/formats/limits.ts';
import { WorkBudget } from '../src/formats/work-budget.ts';
import { parseXlsx } from '../src/formats/xlsx.ts';
import { openSheet } from '../src/workshop/draft/open-sheet.ts';
import { scratchFolder } from '../test/support/cli.ts';
import { packOf } from '../test/support/content.ts';
import { anyDraft, libraryOf, shippedLists } from '../test/support/drafts.ts';
import { writeFiles } from '../test/support/files.ts';
import { installPackage } from './support/apt.ts';

const DRAFTS_A_KIND = 4;

beforeAll(() => {
  if (spawnSync('soffice', ['--version']).error) installPackage('libreoffice-calc-nogui');
});

it("the workshop's workbooks come back unchanged after LibreOffice saves them", async () => {
  const books = KINDS.flatMap((kind) =>
    fc
      .sample(anyDraft(kind), { seed: 17, numRuns: DRAFTS_A_KIND })
      .map((draft, index) => ({ kind, draft, name: `${kind}-${index}.xlsx` })),
  );
  const files = books.map(async ({ kind, draft, name }) => [
    name,
    await draftAsWorkbook(libraryOf(draft), kind),
  ]);
  const folder = writeFiles(scratchFolder(), Object.fromEntries(await Promise.all(files)));

  const profile = `-env:UserInstallation=${pathToFileURL(scratchFolder())}`;
  const flags = [profile, '--headless', '--convert-to', 'xlsx:Calc MS Excel 2007 XML', '--outdir', 'saved'];
  execFileSync('soffice', [...flags, ...books.map(({ name }) => name)], { cwd: folder, stdio: 'pipe' });

  for (const { kind, draft, name } of books) {
    const saved = packOf({ [name]: readFileSync(join(folder, 'saved', name)) });
    expect(await openSheet(shippedLists, draft, saved), name).toEqual({ draft, problems: [] });

    // An empty workbook would change nothing either.
    const [{ rows }] = await parseXlsx(await saved.read(name), new WorkBudget(LIMITS.values, name));
    expect(rows, name).toHaveLength(libraryOf(draft).all(kind).length + 1);
  }
});
