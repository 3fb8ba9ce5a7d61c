import { test as base, expect } from '@playwright/test';

export { expect };

/** Playwright's `test`, except that it fails on any console error or uncaught exception, in any tab. */
export const test = base.extend<{ allowError: (pattern: RegExp) => void }>({
  allowError: [
    async ({ context }, use) => {
      const errors: string[] = [];
      const allowed: RegExp[] = [];

      context.on('weberror', (error) => errors.push(error.error().stack ?? error.error().message));
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
      });
      await use((pattern) => allowed.push(pattern));

      const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
      expect(unexpected, 'console errors').toEqual([]);
    },
    { auto: true },
  ],
});
