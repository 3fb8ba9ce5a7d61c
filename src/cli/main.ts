#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { messageOf } from '../core/errors.ts';
import { buildCommand } from './commands/build.ts';
import { exportCommand } from './commands/export.ts';
import { importCommand } from './commands/import.ts';
import { mazeCommand } from './commands/maze.ts';
import { newCommand } from './commands/new.ts';
import { playCommand } from './commands/play.ts';
import { replayCommand } from './commands/replay.ts';
import { simulateCommand } from './commands/simulate.ts';
import { validateCommand } from './commands/validate.ts';
import { BAD_DATA, BAD_USAGE, UsageError } from './errors.ts';

const manifest: { description: string; version: string } = createRequire(import.meta.url)(
  '../../package.json',
);

const program = new Command('mazelight')
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText('after', '\nExample:\n  mazelight maze --seed abc --size 21x21');

program.addCommand(playCommand());
program.addCommand(newCommand());
program.addCommand(buildCommand());
program.addCommand(mazeCommand());
program.addCommand(validateCommand());
program.addCommand(exportCommand());
program.addCommand(importCommand());
program.addCommand(simulateCommand());
program.addCommand(replayCommand());

/** Says what went wrong, without a stack trace, and gives the exit code for it. */
function report(error: unknown): number {
  // Commander has had its say already, and throws after --help too.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;

  process.stderr.write(`error: ${messageOf(error)}\n`);
  return error instanceof UsageError ? BAD_USAGE : BAD_DATA;
}

// A reader that has seen enough, as `head` does, closes the pipe. That is no fault, and files are still to be written.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exit(report(error));
  });
}

for (const command of [program, ...program.commands]) {
  command.exitOverride().showHelpAfterError('Add --help to see how it is used.');
}

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
