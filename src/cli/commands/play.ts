import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { messageOf } from '../../core/errors.ts';
import { builtSite } from '../built-site.ts';
import { UsageError } from '../errors.ts';
import { listProblems, readGameBuild } from '../game-build.ts';
import { GameServer } from '../game-server.ts';
import { notice, writeResult } from '../output.ts';
import { packOption } from '../pack-options.ts';
import { watchPacks } from '../pack-watcher.ts';

interface Flags {
  pack?: string[];
  port: number;
  host: string;
  open: boolean;
}

/** A browser keeps saves by address, so the port is the same every time. */
const USUAL_PORT = 4141;
const LAST_PORT = 65_535;
const LOOPBACK = '127.0.0.1';
const EVERY_ADDRESS = ['0.0.0.0', '::'];

export function playCommand(): Command {
  return new Command('play')
    .description('serve the game, and reload it whenever a pack changes')
    .addOption(packOption())
    .option('--port <number>', 'the port to listen on; 0 takes any that is free', parsePort, USUAL_PORT)
    .option('--host <address>', '0.0.0.0 lets others on your network play', parseHost, LOOPBACK)
    .option('--no-open', 'do not open a browser')
    .addHelpText('after', '\nExample:\n  mazelight play --pack my-pack')
    .action(play);
}

async function play({ pack: paths = [], port, host, open }: Flags): Promise<void> {
  const site = builtSite();
  const server = new GameServer(site.folder, await readGameBuild(site, paths));
  await listProblems(paths);

  const address = await server.listen(port, host).catch((cause) => {
    throw whyNotListening(cause, port, host);
  });

  await watchPacks(paths, async () => {
    try {
      const build = await readGameBuild(site, paths);
      if (build.id === server.editionId) return;

      server.publish(build);
      notice('A pack has changed: reloading.');
      await listProblems(paths);
    } catch (error) {
      notice(`${messageOf(error)} The game stays as it was.`);
    }
  });

  const [url = '', ...others] = urlsOf(address);
  await writeResult(`${url}\n`);
  for (const other of others) notice(`On your network: ${other}`);
  notice('Press Ctrl+C to stop.');

  if (open) await openBrowser(url);
}

function whyNotListening(cause: NodeJS.ErrnoException, port: number, host: string): Error {
  const another = `Choose another, as in --port ${port === USUAL_PORT ? USUAL_PORT + 1 : USUAL_PORT}.`;

  switch (cause.code) {
    case 'EADDRINUSE':
      return new Error(`Port ${port} is in use, perhaps by another "mazelight play". ${another}`, { cause });
    case 'EACCES':
      return new Error(`You are not allowed to use port ${port}. ${another}`, { cause });
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new UsageError(`"${host}" is not an address of this computer.`, { cause });
    default:
      return cause;
  }
}

/** The one for this computer comes first. */
function urlsOf({ address, port }: AddressInfo): string[] {
  const onNetwork = () =>
    Object.values(networkInterfaces())
      .flatMap((cards) => cards ?? [])
      .filter(({ internal, family }) => !internal && family === 'IPv4')
      .map((card) => card.address);

  const hosts = EVERY_ADDRESS.includes(address) ? [LOOPBACK, ...onNetwork()] : [address];
  return hosts.map((host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`);
}

async function openBrowser(url: string): Promise<void> {
  try {
    const { default: open } = await import('open');
    await open(url);
  } catch {
    notice('No browser could be opened. Open the address in one yourself.');
  }
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 0 to ${LAST_PORT}.`);
}

/** Node takes an empty host to mean every address, which an unset shell variable must not bring about. */
function parseHost(text: string): string {
  if (text.trim() !== '') return text.trim();
  throw new InvalidArgumentError(`Give an address, such as ${LOOPBACK}.`);
}
