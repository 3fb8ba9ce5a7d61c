import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const LOCALES = resolve(import.meta.dirname, '../src/text/locales');
const MODULE = 'virtual:message-files';
const RESOLVED = `\0${MODULE}`;

/** The workshop brings its own, so that the game never loads them. */
const isForTheGame = (name: string) => name.endsWith('.ftl') && name !== 'workshop.ftl';

async function languages(): Promise<string[]> {
  const entries = await readdir(LOCALES, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

async function filesOf(language: string): Promise<string[]> {
  const names = await readdir(join(LOCALES, language));
  return names.filter(isForTheGame).map((name) => join(LOCALES, language, name));
}

/**
 * Gathers each language's Fluent files into one JSON file, which a page fetches beside the packs. The module
 * `virtual:message-files` gives their addresses, by language.
 */
export function messageFiles(): Plugin {
  return {
    name: 'message-files',
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),

    configureServer({ watcher, environments: { client } }) {
      watcher.on('all', (_event, path) => {
        if (!path.startsWith(LOCALES)) return;

        client.moduleGraph.invalidateAll();
        client.hot.send({ type: 'full-reload' });
      });
    },

    async load(id) {
      if (id !== RESOLVED) return;
      const lines: string[] = [];

      for (const language of await languages()) {
        const sources = await Promise.all((await filesOf(language)).map((file) => readFile(file, 'utf8')));
        const source = JSON.stringify(sources);
        const address =
          this.environment.mode === 'build'
            ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: `${language}.json`, source })}`
            : JSON.stringify(`data:application/json,${encodeURIComponent(source)}`);

        lines.push(`${JSON.stringify(language)}: ${address},`);
      }
      return `export default {\n${lines.join('\n')}\n};`;
    },
  };
}
