import { writeFileSync } from 'node:fs';
import { shippedPacks } from '../src/cli/disk-packs.ts';
import { loadContent } from '../src/content/load.ts';
import { formatProblem } from '../src/content/problem.ts';
import { encodeJson } from '../src/formats/write-text.ts';
import { BASE_FILE, baseOf } from './base-pack.ts';
import { FIRST_RELEASE_FILE, firstReleaseOf } from './first-release.ts';
import { idsIn, LEDGER_FILE, readLedger, updated } from './ledger.ts';

const sources = await shippedPacks();
const { content, problems } = await loadContent(sources);
if (!content) throw new Error(problems.map(formatProblem).join('\n'));

writeFileSync(LEDGER_FILE, encodeJson(updated(readLedger(), idsIn(content))));
writeFileSync(FIRST_RELEASE_FILE, encodeJson(firstReleaseOf(readLedger())));
writeFileSync(BASE_FILE, encodeJson(await baseOf(sources)));
