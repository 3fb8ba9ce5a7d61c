import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { mazelight } from '../../test/support/cli.ts';

it('gives every command a help page with an example', () => {
  const help = mazelight('--help');
  const commands = help.stdout
    .split('Commands:')[1]
    .split('\n\n')[0]
    .match(/(?<=^ {2})(?!help)\w+/gm);

  expect(help.status).toBe(0);
  expect(commands).toContain('maze');
  for (const command of commands) {
    const { status, stdout } = mazelight(command, '--help');
    expect(status).toBe(0);
    expect(stdout).toMatch(new RegExp(`Examples?:\\s+mazelight ${command} `));
  }
});

it('knows its version', () => {
  expect(mazelight('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

it.each([
  [[], /Usage: mazelight/],
  [['mase'], /unknown command 'mase'\n\(Did you mean maze\?\)/],
  [['maze', '--sede', '1'], /unknown option '--sede'/],
])('exits 2 on the bad usage %j', (args, message) => {
  expect(mazelight(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
