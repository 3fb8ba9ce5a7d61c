import type { Base } from '../src/content/compat/base.ts';
import { ENTRY_MESSAGE } from '../src/content/compat/field-paths.ts';
import { BASE_KINDS } from '../src/content/format-version.ts';
import { CORE_PACK, KINDS } from '../src/content/kinds.ts';
import { loadAssembly } from '../src/content/load.ts';
import type { PackSource } from '../src/content/pack-source.ts';
import { formatProblem } from '../src/content/problem.ts';
import { readLedger } from './ledger.ts';

export const BASE_FILE = 'src/content/compat/base.json';

/** The core's entries of `BASE_KINDS` with their words and sprites, and the later sprites that only code names. */
export async function baseOf(sources: readonly PackSource[]): Promise<Base> {
  const { assembly, problems } = await loadAssembly(sources.filter(({ name }) => name === CORE_PACK));
  if (!assembly) throw new Error(problems.map(formatProblem).join('\n'));

  const { content, written } = assembly;
  const kinds = KINDS.filter((kind) => BASE_KINDS.includes(kind));
  const entries = Object.fromEntries(kinds.map((kind) => [kind, written[kind]]));

  const locales: Base['locales'] = {};
  for (const { language, source } of content.locales) {
    for (const [message, kind = ''] of source.matchAll(ENTRY_MESSAGE)) {
      if (BASE_KINDS.includes(kind)) locales[language] = `${locales[language] ?? ''}${message}\n`;
    }
  }

  const [inBase, inCore] = [JSON.stringify(entries), JSON.stringify(written)];
  const released = readLedger()['0.1.0']?.sprites ?? [];
  const pictures: Base['pictures'] = {};
  for (const [name, { path, read }] of content.sprites) {
    if (inBase.includes(`"${name}"`) || !(inCore.includes(`"${name}"`) || released.includes(name)))
      pictures[path] = Buffer.from(await read()).toString('hex');
  }
  return { entries, locales, pictures };
}
