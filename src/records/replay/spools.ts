import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import type { Footage, Heading, Spool } from './recorder.ts';
import type { Replay } from './replay.ts';

/** The same footage, with each stretch of plain spools wound onto one compressed spool. */
export function compressed(spools: readonly Spool[]): Spool[] {
  const isPlain = ({ footage }: Spool) => typeof footage === 'string';
  const wound = stretchesOf(spools.filter(isPlain)).map((stretch) => ({
    first: stretch[0]?.first ?? 0,
    last: stretch.at(-1)?.last ?? 0,
    footage: gzipSync(strToU8(JSON.stringify(footageOf(stretch))), { mtime: 0 }),
  }));

  return [...spools.filter((spool) => !isPlain(spool)), ...wound].sort((a, b) => a.first - b.first);
}

/** Where pieces are missing, the film goes on from its next reel. `spools` are in order. */
export function assemble({ id, pieces, film, ...heading }: Heading, spools: readonly Spool[]): Replay {
  const stretches = stretchesOf(spools).map(footageOf);
  const isWhole = stretches.length === 1 && spools[0]?.first === 0 && spools.at(-1)?.last === pieces - 1;
  const fromFirstReel = ({ frames }: Footage) => {
    const first = frames.findIndex(({ reel }) => reel);
    return first < 0 ? [] : frames.slice(first);
  };

  return {
    ...heading,
    flaw: heading.flaw ?? (isWhole ? null : 'incomplete'),
    commands: stretches.flatMap(({ commands }) => commands),
    checkpoints: stretches.flatMap(({ checkpoints }) => checkpoints),
    film: { ...film, frames: stretches.flatMap(fromFirstReel) },
  };
}

/** Spools that follow one another with no piece missing. */
function stretchesOf(spools: readonly Spool[]): Spool[][] {
  const stretches: Spool[][] = [];

  for (const spool of spools) {
    const stretch = stretches.at(-1);
    if (stretch?.at(-1)?.last === spool.first - 1) stretch.push(spool);
    else stretches.push([spool]);
  }
  return stretches;
}

function footageOf(stretch: readonly Spool[]): Footage {
  const pieces: Footage[] = stretch.map(({ footage }) =>
    JSON.parse(typeof footage === 'string' ? footage : strFromU8(gunzipSync(footage))),
  );

  return {
    commands: pieces.flatMap(({ commands }) => commands),
    checkpoints: pieces.flatMap(({ checkpoints }) => checkpoints),
    frames: pieces.flatMap(({ frames }) => frames),
  };
}
