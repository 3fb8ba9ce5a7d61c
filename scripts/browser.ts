import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

type Environment = Partial<Record<string, string>>;

/** All that the search knows of the machine, so that a test can describe another one. */
export interface Machine {
  env: Environment;
  platform: NodeJS.Platform;
  isRoot: boolean;
  /** Where Playwright keeps the Chromium that it downloads. */
  playwrightBrowser: string;
  /** Whether there is a program at that path, and it starts. */
  starts(path: string): boolean;
  run(command: string): void;
}

/** The headless shell opens no window of its own for each test, which makes the tests a fifth quicker. */
const NAMES_ON_PATH = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  'msedge',
];

const APT_INSTALL = 'apt-get update && apt-get install --yes --no-install-recommends chromium-headless-shell';

const ADVICE = `The browser tests need Chromium, Chrome or Edge. None was found, and none could be installed.
Do one of these, then try again:
  - install Chrome or Edge, or your system's package (on Debian: sudo apt-get install chromium);
  - run: npx playwright install --with-deps chromium
  - set MAZELIGHT_BROWSER to the full path of one that you have.`;

export function thisMachine(playwrightBrowser: string): Machine {
  return {
    env: process.env,
    platform: process.platform,
    isRoot: process.getuid?.() === 0,
    playwrightBrowser,
    starts(path) {
      if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
      // A file may be a stub for a missing snap, or lack its libraries. On Windows, asking would open a window.
      return process.platform === 'win32' || spawnSync(path, ['--version']).status === 0;
    },
    run(command) {
      console.error(`No browser was found. Running: ${command}`);
      spawnSync(command, {
        shell: true,
        stdio: ['ignore', 2, 2],
        env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      });
    },
  };
}

/** The path of a Chromium: the one in MAZELIGHT_BROWSER, else one that is here, else one installed now. */
export function provideBrowser(machine: Machine): string {
  const chosen = machine.env.MAZELIGHT_BROWSER;
  if (chosen) {
    if (machine.starts(chosen)) return chosen;
    throw new Error(`MAZELIGHT_BROWSER is "${chosen}", but no browser starts from that path.`);
  }

  const places = [...onPath(machine, NAMES_ON_PATH), ...usualPlaces(machine), machine.playwrightBrowser];
  let found = places.find(machine.starts);

  for (const command of found ? [] : installers(machine)) {
    machine.run(command);
    found = places.find(machine.starts);
    if (found) break;
  }

  if (!found) throw new Error(ADVICE);
  return found;
}

function onPath({ env, platform }: Machine, names: string[]): string[] {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const extension = platform === 'win32' ? '.exe' : '';

  return names.flatMap((name) => folders.map((folder) => join(folder, name + extension)));
}

function usualPlaces({ env, platform }: Machine): string[] {
  if (platform === 'darwin') {
    return ['Google Chrome', 'Microsoft Edge', 'Chromium'].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    );
  }
  if (platform === 'win32') {
    const roots = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];
    return ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].flatMap(
      (program) => roots.flatMap((root) => (root ? [join(root, program)] : [])),
    );
  }
  return ['/usr/bin/chromium', '/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'];
}

/** The system's package comes first where it may be installed, since it brings the libraries that it needs. */
function installers(machine: Machine): string[] {
  const canUseApt = machine.isRoot && onPath(machine, ['apt-get']).some(machine.starts);

  return canUseApt
    ? [APT_INSTALL, 'npx playwright install --with-deps chromium']
    : ['npx playwright install chromium'];
}
