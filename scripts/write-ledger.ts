import { writeFileSync } from 'node:fs';
import { shippedPacks } from '../src/cli/disk-packs.ts';
import { loadContent } from '../src/content/load.ts';
import { formatProblem } from '../src/content/problem.ts';
import { idsIn, LEDGER_FILE, readLedger, updated } from './ledger.ts';

const { content, problems } = await loadContent(await shippedPacks());
if (!content) throw new Error(problems.map(formatProblem).join('\n'));

writeFileSync(LEDGER_FILE, `${JSON.stringify(updated(readLedger(), idsIn(content)), null, 2)}\n`);
