import { test as base, expect as baseExpect } from '@playwright/test';
import { copyOfSite } from './site.ts';

/** The timeout guards against hangs only. It is set here because the soak uses these helpers without Playwright's config. */
export const expect = baseExpect.configure({ timeout: 30_000 });

interface Fixtures {
  /** Lets the test pass in spite of console errors that match. */
  allowError(pattern: RegExp): void;
  /** A copy of the built site, to edit. */
  site: Awaited<ReturnType<typeof copyOfSite>>;
}

/** Playwright's `test`, except that it fails on any console error or uncaught exception, in any tab. */
export const test = base.extend<Fixtures>({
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

  site: async ({ context }, use) => {
    const site = await copyOfSite(process.env.MAZELIGHT_SITE ?? 'dist/web');
    await use(site);
    // A page that is still fetching pictures would report the server's going as an error.
    await Promise.all(context.pages().map((page) => page.close()));
    await site.close();
  },
});
