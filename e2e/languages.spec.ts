import { button, inTheMaze } from './support/screens.ts';
import { expect, test } from './support/test.ts';

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });

  test('the game is Korean, and the log follows a change of language', async ({ page }) => {
    const fonts = [];
    page.on('request', (request) => request.resourceType() === 'font' && fonts.push(request.url()));

    await page.goto('./?clock=turns');
    await button(page, '게임 시작').click();
    await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
    await button(page, '작은 숲').press('Enter');
    await inTheMaze(page);
    await expect(page.getByText('지하 1층에 들어섰다.').first()).toBeAttached();

    expect(fonts.join()).toContain('hangul');
    expect(fonts.join()).not.toContain('hangul-rare');

    await page.keyboard.press('Escape');
    await button(page, '설정').click();
    await page.getByText('English').click();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await expect(page.getByText('You step out on B1F.').first()).toBeAttached();
  });
});

test('a link asks an English browser for Korean', async ({ page }) => {
  await page.goto('./?lang=ko');
  await expect(button(page, '게임 시작')).toBeVisible();
});

test('text that does not arrive is reported in words, and a reload mends it', async ({
  page,
  allowError,
}) => {
  allowError(/did not load|404/);
  await page.route('**/assets/en-*.json', (route) => route.fulfill({ status: 404 }));
  await page.goto('./');
  await expect(page.getByRole('dialog', { name: 'Something went wrong' })).toContainText('text did not load');

  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expect(button(page, 'Play')).toBeVisible();
});
