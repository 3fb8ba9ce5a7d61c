import { execSync } from 'node:child_process';
import type { TestProject } from 'vitest/node';

/** The tests start the command line over a hundred times, and compiled it starts in half the time. */
export default function compileCli(project: TestProject): void {
  // Types are for `npm run check`. Here a slip in one should not stop every test.
  const compile = () => {
    execSync('npx tsc --project tsconfig.build.json --noCheck', {
      cwd: project.config.root,
      stdio: 'inherit',
    });
  };

  compile();
  project.onTestsRerun(compile);
}
