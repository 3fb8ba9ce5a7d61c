import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Command } from 'commander';
import { releaseWithRules } from '../../compat/releases.ts';
import type { Content } from '../../content/content.ts';
import { loadContent } from '../../content/load.ts';
import { messageOf } from '../../core/errors.ts';
import { secondsIn } from '../../core/ticks.ts';
import { RULES_VERSION } from '../../game/version.ts';
import { type Obstacle, obstacleTo, type Replay } from '../../records/replays/replay.ts';
import { LARGEST_REPLAY_BYTES, readReplay } from '../../records/replays/replay-file.ts';
import { firstBadTickOf } from '../../records/replays/rerun.ts';
import { shippedPacksAnd } from '../disk-packs.ts';
import { BAD_DATA, resultOrFail } from '../errors.ts';
import { writeResult } from '../output.ts';
import { encodingOption, packOption } from '../pack-options.ts';

interface Flags {
  pack?: string[];
  encoding?: string;
  strict?: boolean;
  json?: boolean;
}

type Verdict =
  | { status: 'verified' }
  | { status: 'mismatch'; firstBadTick: number }
  | { status: 'unverifiable'; reason: string };

const UNREADABLE: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

const HELP = `
Example:
  mazelight replay beach_cave-abc.replay --strict`;

export function replayCommand(): Command {
  return new Command('replay')
    .description('play a replay again from its commands, and check that it goes the same way')
    .argument('<file>', 'a replay saved by the game, or written by simulate --replays')
    .addOption(packOption())
    .addOption(encodingOption())
    .option('--strict', 'exit 1 if it was played under other rules or packs')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', HELP)
    .action(checkReplay);
}

async function checkReplay(path: string, flags: Flags): Promise<void> {
  const replay = await replayIn(path);
  const loaded = await loadContent(await shippedPacksAnd(flags.pack), { encoding: flags.encoding });
  const verdict = verdictOn(replay, resultOrFail(loaded.problems, loaded.content));

  await writeResult(`${flags.json ? asJson(replay, verdict) : asText(replay, verdict)}\n`);
  if (verdict.status === 'mismatch' || (verdict.status === 'unverifiable' && flags.strict)) {
    process.exitCode = BAD_DATA;
  }
}

async function replayIn(path: string): Promise<Replay> {
  try {
    // One byte more than the limit is enough to tell that a file is over it.
    return readReplay(await buffer(createReadStream(path, { end: LARGEST_REPLAY_BYTES })));
  } catch (cause) {
    const reason = UNREADABLE[(cause as NodeJS.ErrnoException).code ?? ''] ?? messageOf(cause);
    throw new Error(`Cannot read "${path}": ${reason}.`, { cause });
  }
}

function verdictOn(replay: Replay, content: Content): Verdict {
  const obstacle = obstacleTo(replay, content);
  if (obstacle) return { status: 'unverifiable', reason: reasonFor(obstacle, replay, content) };

  const firstBadTick = firstBadTickOf(content, replay);
  return firstBadTick === null ? { status: 'verified' } : { status: 'mismatch', firstBadTick };
}

function reasonFor(obstacle: Obstacle, { rulesVersion, start }: Replay, content: Content): string {
  const played = start.packs.join(', ');
  const installed = content.packs.map(({ id }) => id).join(', ');
  const release = releaseWithRules(rulesVersion);
  const remedy = release ? ` Release ${release} can verify it.` : '';

  return {
    changed: 'The rules or packs changed in mid-run.',
    incomplete: 'Part of the run was not stored.',
    rules: `It was played under rules version ${rulesVersion}, and these are version ${RULES_VERSION}.${remedy}`,
    packs:
      played === installed
        ? `It was played with the same packs (${played}), but their entries have changed.`
        : `It was played with the packs ${played}, and these are ${installed}.`,
  }[obstacle];
}

function outcomeOf({ end }: Replay): string {
  return end.outcome === 'playing' ? 'unfinished' : end.outcome;
}

/** Test mode can win any run, so a replay that used it is no proof of skill. */
function isTested({ commands }: Replay): boolean {
  return commands.some(({ command }) => command.type === 'test');
}

function asJson(replay: Replay, verdict: Verdict): string {
  const { end, start, rulesVersion } = replay;
  const { dungeon, seed, hero } = start;
  const result = { ...verdict, outcome: outcomeOf(replay), ticks: end.tick, hash: end.hash };

  return JSON.stringify({ ...result, rulesVersion, dungeon, seed, hero, tested: isTested(replay) }, null, 2);
}

function asText(replay: Replay, verdict: Verdict): string {
  const { end, start } = replay;
  const seconds = (tick: number) => `${Math.round(secondsIn(tick))} s`;
  const ending = `${outcomeOf(replay)} after ${seconds(end.tick)}${isTested(replay) ? ', in test mode' : ''}`;
  const run = `${start.dungeon}, seed ${JSON.stringify(start.seed)}: ${ending}.`;

  switch (verdict.status) {
    case 'verified':
      return `${run}\nVerified: every checkpoint matches, and it ends with the hash ${end.hash}.`;
    case 'mismatch':
      return `${run}\nMismatch: the first checkpoint that differs is at tick ${verdict.firstBadTick} (${seconds(verdict.firstBadTick)}).`;
    case 'unverifiable':
      return `${run}\nUnverifiable. ${verdict.reason} The game can still show its film.`;
  }
}
