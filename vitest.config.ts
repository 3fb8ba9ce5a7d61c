import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,art,test}/**/*.test.{ts,tsx}'],
    // A guard against hangs only: no test measures time.
    testTimeout: 120_000,
  },
});
