import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

// The timeouts guard against hangs only: no test measures time.
const SOAK = { include: ['soak/**/*.soak.ts'], testTimeout: 60 * MINUTE, hookTimeout: 60 * MINUTE };
const UNIT = {
  include: ['{src,art,bench,scripts,test}/**/*.test.{ts,tsx}'],
  // Vitest would leave a core idle, which on two cores is half of them.
  maxWorkers: '100%',
  testTimeout: 2 * MINUTE,
  hookTimeout: 2 * MINUTE,
};

export default defineConfig(({ mode }) => ({
  test: { ...(mode === 'soak' ? SOAK : UNIT), globalSetup: 'test/support/compile-cli.ts' },
}));
