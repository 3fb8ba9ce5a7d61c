// Installs the locked dependencies, unless they are there already. It runs first, so it imports none of them.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const ROOT = new URL('..', import.meta.url);

// The last two undo flags that an outer `npm pack` or `npm install` passes down through the environment.
const INSTALL = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --dry-run=false --global=false';

function readJson(path) {
  return JSON.parse(readFileSync(new URL(path, ROOT), 'utf8'));
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

function requireNode() {
  const [leastMajor, leastMinor] = readJson('package.json').engines.node.match(/\d+/g).map(Number);
  const [major, minor] = process.versions.node.split('.').map(Number);

  if (major < leastMajor || (major === leastMajor && minor < leastMinor)) {
    fail(`Mazelight needs Node ${leastMajor}.${leastMinor} or later, but this is ${process.versions.node}.`);
  }
}

function installedVersion(folder) {
  try {
    return readJson(`${folder}/package.json`).version;
  } catch {
    return undefined;
  }
}

/** Optional packages are mostly binaries for other systems, so their absence says nothing. */
function isUpToDate() {
  return Object.entries(readJson('package-lock.json').packages).every(
    ([folder, locked]) => folder === '' || locked.optional || installedVersion(folder) === locked.version,
  );
}

requireNode();

if (!isUpToDate()) {
  console.error('Installing dependencies…');
  // Onto standard error, because the command that follows may be printing JSON.
  const { status } = spawnSync(INSTALL, { cwd: fileURLToPath(ROOT), shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0)
    fail(`The dependencies could not be installed. Mend what npm reports above, and try again.`);
}
