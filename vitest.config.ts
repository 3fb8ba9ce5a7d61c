import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

export default defineConfig(({ mode }) => ({
  // The timeouts guard against hangs only: no test measures time.
  test:
    mode === 'soak'
      ? { include: ['soak/**/*.soak.ts'], testTimeout: 60 * MINUTE, hookTimeout: 60 * MINUTE }
      : {
          include: ['{src,art,bench,scripts,test}/**/*.test.{ts,tsx}'],
          // Vitest would leave a core idle, which on two cores is half of them.
          maxWorkers: '100%',
          testTimeout: 2 * MINUTE,
          hookTimeout: 2 * MINUTE,
        },
}));
