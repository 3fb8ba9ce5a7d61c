import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';

/** Guards against hangs only. */
export const PATIENCE_MS = 300_000;
const WINDOW = { width: 800, height: 560 };

function onPath(...names: string[]): string {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

  if (!found) throw new Error(`${names[0]} is not on PATH. docs/development.md says how to install it.`);
  return found;
}

/** A session in a new profile. Quitting it ends the driver, and whatever `onQuit` ends. */
async function drive({ program, args = [], env = process.env, capabilities, onQuit = () => {} }) {
  const port = await findFreePort();
  const service = new DriverService(program, {
    port,
    hostname: '127.0.0.1',
    args: [`--port=${port}`, ...args],
    env,
  });
  const end = () => service.kill().then(onQuit);

  const address = await service.start(PATIENCE_MS).catch(async (error) => {
    await end();
    throw error;
  });
  const timeouts = { pageLoad: PATIENCE_MS };
  const wanted = new Capabilities({ ...capabilities, timeouts });
  const driver = await WebDriver.createSession(new Executor(new HttpClient(address)), wanted, end);

  await driver.manage().window().setRect(WINDOW);
  return driver;
}

export function openFirefox(prefs = {}) {
  const args = ['-headless'];

  return drive({
    program: onPath('geckodriver'),
    capabilities: { 'moz:firefoxOptions': { binary: onPath('firefox-esr', 'firefox'), args, prefs } },
  });
}

/** WebKitGTK has no headless mode, so it is given a display of its own. */
export async function openWebKit() {
  const program = onPath('WebKitWebDriver');
  const screen = `${WINDOW.width}x${WINDOW.height}x24`;
  const display = spawn(onPath('Xvfb'), ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', screen], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(display.stdout, 'data');

  return drive({
    program,
    env: { ...process.env, DISPLAY: `:${Number(number)}` },
    capabilities: {},
    onQuit: () => void display.kill(),
  });
}
