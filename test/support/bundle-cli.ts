import { build } from 'vite';
import type { TestProject } from 'vitest/node';

/**
 * The tests start the command line over a hundred times, and most of a start is Node finding modules.
 * `test/project/package.test.ts` runs it file for file, as it ships.
 */
export default async function bundleCli(project: TestProject): Promise<void> {
  const bundle = async () => {
    await build({
      root: project.config.root,
      configFile: false,
      publicDir: false,
      logLevel: 'warn',
      // Tinypool starts its workers from files of its own.
      ssr: { noExternal: true, external: ['tinypool'] },
      build: {
        ssr: true,
        // Two folders down, as src/cli is, because it finds package.json by a relative path.
        outDir: 'dist/test-cli',
        rolldownOptions: {
          input: ['src/cli/main.ts', 'src/cli/simulation-worker.ts'],
          // The pool looks for its worker beside itself.
          output: { chunkFileNames: '[name]-[hash].js' },
        },
      },
    });
  };

  await bundle();
  project.onTestsRerun(bundle);
}
