import { pathToFileURL } from 'node:url';
import { defineConfig, type Plugin } from 'vite';

/** A module that finds files beside itself must still find them from inside the bundle. */
const keepAddresses: Plugin = {
  name: 'keep-addresses',
  transform: (code, id) => code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id).href)),
};

// The benchmarks run from a bundle, as the game does. tsx would add a call to name each closure as it is made.
export default defineConfig({
  logLevel: 'error',
  build: {
    ssr: 'bench/main.ts',
    outDir: 'node_modules/.cache/bench',
    target: 'es2023',
    copyPublicDir: false,
    rolldownOptions: { output: { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' } },
  },
  plugins: [keepAddresses],
});
