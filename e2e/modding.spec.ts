import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { writeFiles } from '../test/support/files.ts';
import { FROM_SOURCE, startPlaying } from '../test/support/playing.ts';
import { paintPng } from '../test/support/users-art.ts';
import { test } from './support/folder.ts';
import { button, exploreUntil } from './support/screens.ts';
import { serveSite } from './support/site.ts';
import { expect } from './support/test.ts';

const STEP =
  /```sh\n(?<commands>.*?)\n```|<!-- writes (?<file>\S+) -->\n```\w+\n(?<text>.*?)```|<!-- draws (?<picture>\S+) -->/gs;

function argumentsOf(line: string): string[] {
  const [program, ...words] = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
  expect(program).toBe('mazelight');
  return [...FROM_SOURCE, ...words];
}

test('the modding guide leads from nothing to a published dungeon', { tag: '@soak' }, async ({
  page,
  folder,
}) => {
  test.slow();

  const stops = [];
  let printed = '';

  const carryOut = async (line: string) => {
    if (line.startsWith('mazelight play')) {
      const game = await startPlaying(argumentsOf(line), folder);
      stops.push(game.stop);
      await page.goto(game.url);
      await button(page, 'Play').click();
      await expect(button(page, 'First Cellar')).toBeVisible();
      await page.goto('about:blank');
      return;
    }

    const { status, stdout, stderr } = spawnSync(process.execPath, argumentsOf(line), {
      cwd: folder,
      encoding: 'utf8',
    });
    expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
    printed += stdout;
  };

  try {
    for (const { groups } of readFileSync('docs/modding.md', 'utf8').matchAll(STEP)) {
      if (groups.file) writeFiles(folder, { [groups.file]: groups.text });
      if (groups.picture) writeFiles(folder, { [groups.picture]: paintPng(24, 24, () => [200, 200, 255]) });
      for (const line of groups.commands?.split('\n') ?? []) await carryOut(line);
    }
    expect(printed).toContain('No problems.');
    expect(printed).toMatch(/Salt Mine, played by.*[1-9]\d* cleared/s);

    const host = await serveSite(
      writeFiles(join(folder, 'host'), unzipSync(readFileSync(join(folder, 'game.zip')))),
    );
    stops.push(host.close);
    await page.goto(`${host.url}?dungeon=salt_mine&seed=abc&clock=turns&debug=1`);
    await expect(page).toHaveTitle('Salt and Lantern');

    const { enemies } = await exploreUntil(page, (state) => state.enemies.length > 0);
    expect(enemies[0].monster).toBe('salt_slug');
  } finally {
    await page.close();
    await Promise.all(stops.map((stop) => stop()));
  }
});
