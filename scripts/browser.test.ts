import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { provideBrowser } from './browser.ts';

const onPath = (name) => join('/tools', name);

/** A machine with those programs, on which a command that contains a key of `installs` adds its program. */
function machine(programs: string[], { env = {}, installs = {}, ...rest } = {}) {
  const commands = [];
  return {
    commands,
    env: { PATH: ['/empty', '/tools'].join(delimiter), ...env },
    platform: 'linux',
    isRoot: false,
    playwrightBrowser: '/cache/chrome',
    starts: (path) => programs.includes(path),
    run(command) {
      commands.push(command);
      for (const [word, program] of Object.entries(installs))
        if (command.includes(word)) programs.push(program);
    },
    ...rest,
  };
}

it('takes the setting, then PATH, then an installed browser, then a download, and installs nothing', () => {
  const programs = [
    '/mine',
    onPath('chromium-headless-shell'),
    onPath('google-chrome'),
    '/opt/microsoft/msedge/msedge',
    '/cache/chrome',
  ];

  for (const [rank, program] of programs.entries()) {
    const here = machine(programs.slice(rank), { env: { MAZELIGHT_BROWSER: rank === 0 ? '/mine' : '' } });
    expect([provideBrowser(here), here.commands]).toEqual([program, []]);
  }
});

it('finds Edge on Windows and Chrome on macOS', () => {
  const edge = join('C:/x86', 'Microsoft/Edge/Application/msedge.exe');
  const chrome = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

  expect(provideBrowser(machine([edge], { platform: 'win32', env: { 'PROGRAMFILES(X86)': 'C:/x86' } }))).toBe(
    edge,
  );
  expect(provideBrowser(machine([chrome], { platform: 'darwin' }))).toBe(chrome);
});

it('does not pass over a wrong setting', () => {
  const here = machine([onPath('chromium')], { env: { MAZELIGHT_BROWSER: '/typo' } });
  expect(() => provideBrowser(here)).toThrow('MAZELIGHT_BROWSER is "/typo"');
});

it("installs the system's package as root, and Playwright's download otherwise", () => {
  const installs = { 'apt-get': onPath('chromium-headless-shell'), playwright: '/cache/chrome' };
  const asRoot = machine([onPath('apt-get')], { installs, isRoot: true });

  expect([provideBrowser(asRoot), asRoot.commands.length]).toEqual([onPath('chromium-headless-shell'), 1]);
  expect(provideBrowser(machine([onPath('apt-get')], { installs }))).toBe('/cache/chrome');
});

it('tries every installer, and then says what to do', () => {
  const here = machine([onPath('apt-get')], { isRoot: true });

  expect(() => provideBrowser(here)).toThrow(/none could be installed.*set MAZELIGHT_BROWSER/s);
  expect(here.commands).toHaveLength(2);
});
