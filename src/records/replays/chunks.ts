import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import { segmentAt } from './film.ts';
import type { ReplayChunk, ReplayHeader, Tracks } from './recorder.ts';
import type { Replay } from './replay.ts';

/** The same footage, with each stretch of plain chunks joined into one compressed chunk. */
export function compressed(chunks: readonly ReplayChunk[]): ReplayChunk[] {
  const isPlain = ({ footage }: ReplayChunk) => typeof footage === 'string';
  const joined = stretchesOf(chunks.filter(isPlain)).map((stretch) => ({
    first: stretch[0]?.first ?? 0,
    last: stretch.at(-1)?.last ?? 0,
    footage: gzipSync(strToU8(JSON.stringify(tracksOf(stretch))), { mtime: 0 }),
  }));

  return [...chunks.filter((chunk) => !isPlain(chunk)), ...joined].sort((a, b) => a.first - b.first);
}

/** Where pieces are missing, the film goes on from its next segment. `chunks` are in order. */
export function assemble(
  { id, pieces, film, ...header }: ReplayHeader,
  chunks: readonly ReplayChunk[],
): Replay {
  const stretches = stretchesOf(chunks).map(tracksOf);
  const isWhole = stretches.length === 1 && chunks[0]?.first === 0 && chunks.at(-1)?.last === pieces - 1;
  const fromFirstSegment = ({ frames }: Tracks) => {
    const first = frames.findIndex(segmentAt);
    return first < 0 ? [] : frames.slice(first);
  };

  return {
    ...header,
    flaw: header.flaw ?? (isWhole ? null : 'incomplete'),
    commands: stretches.flatMap(({ commands }) => commands),
    checkpoints: stretches.flatMap(({ checkpoints }) => checkpoints),
    film: { ...film, frames: stretches.flatMap(fromFirstSegment) },
  };
}

/** Chunks that follow one another with no piece missing. */
function stretchesOf(chunks: readonly ReplayChunk[]): ReplayChunk[][] {
  const stretches: ReplayChunk[][] = [];

  for (const chunk of chunks) {
    const stretch = stretches.at(-1);
    if (stretch?.at(-1)?.last === chunk.first - 1) stretch.push(chunk);
    else stretches.push([chunk]);
  }
  return stretches;
}

function tracksOf(stretch: readonly ReplayChunk[]): Tracks {
  const pieces: Tracks[] = stretch.map(({ footage }) =>
    JSON.parse(typeof footage === 'string' ? footage : strFromU8(gunzipSync(footage))),
  );

  return {
    commands: pieces.flatMap(({ commands }) => commands),
    checkpoints: pieces.flatMap(({ checkpoints }) => checkpoints),
    frames: pieces.flatMap(({ frames }) => frames),
  };
}
