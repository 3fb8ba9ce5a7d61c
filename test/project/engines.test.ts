import { readFileSync } from 'node:fs';
import { major, minor, minVersion, subset } from 'semver';
import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import lock from '../../package-lock.json' with { type: 'json' };

const supported = manifest.engines.node;

it('promises no version of Node that a dependency refuses', () => {
  const refusing = Object.entries(lock.packages)
    .filter(([, { engines }]) => engines?.node && !subset(supported, engines.node))
    .map(([folder, { engines }]) => `${folder} needs ${engines.node}`);

  expect(refusing).toEqual([]);
});

it.each(['README.md', 'README.ko.md'])('%s names those versions and no others', (path) => {
  const [sentence] = readFileSync(path, 'utf8').match(/Node \d.*/);
  const earliest = supported.split('||').map((range) => minVersion(range));

  expect(sentence.match(/\d+(\.\d+)?/g)).toEqual(
    earliest.map((version) => `${major(version)}.${minor(version)}`.replace(/\.0$/, '')),
  );
});
