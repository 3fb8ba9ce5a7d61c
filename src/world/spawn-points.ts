import type { Cell } from '../core/cell.ts';
import { indexOf } from '../core/grid.ts';
import { clamp } from '../core/numbers.ts';
import type { Random } from '../core/random.ts';
import { PatrolPlanner } from './patrols.ts';
import { isApart, type Survey } from './survey.ts';

export interface SpawnOptions {
  minEnemySpawnPoints: number;
  maxEnemySpawnPoints: number;
  floorCellsPerSpawnPoint: number;
  /** The fewest steps between two spawn points. */
  spawnSpacing: number;
  /** The most steps from a spawn point to a node of its patrol. */
  patrolReach: number;
}

export interface SpawnPoint extends Cell {
  /** Two to four nodes, the point itself first. */
  patrol: Cell[];
}

interface Candidate extends Cell {
  score: number;
  /** The share of the floor's cells that lie nearer to the start: from 0, up to but never 1. */
  depth: number;
}

/** A stretch of `depth`. */
type Band = readonly [from: number, to: number];

const THIRDS = 3;
const WHOLE_FLOOR: Band = [0, 1];
const NODE_SCORES = [
  ['junctions', 10],
  ['corners', 5],
  ['deadEnds', 3],
] as const;
const STEPS_PER_SCORE = 10;

/**
 * Score alone would crowd the points into the far corner. So the near, middle and far thirds of the floor take
 * turns, and each gives every point of its own a band to be the best of.
 */
export function planSpawnPoints(survey: Survey, options: SpawnOptions, random: Random): SpawnPoint[] {
  const byArea = Math.floor(survey.fromStart.reached().length / options.floorCellsPerSpawnPoint);
  const wanted = clamp(byArea, options.minEnemySpawnPoints, options.maxEnemySpawnPoints);
  const spacing = Math.max(1, options.spawnSpacing);

  const patrols = new PatrolPlanner(survey, options.patrolReach);
  const candidates = rankCandidates(survey);
  const points: SpawnPoint[] = [];

  const fits = (cell: Cell) =>
    isApart(survey, cell, points, spacing) && patrols.stopsInReach(cell).length > 0;
  const bestIn = ([from, to]: Band) =>
    candidates.find((candidate) => candidate.depth >= from && candidate.depth < to && fits(candidate));

  for (let turn = 0; turn < wanted; turn++) {
    const { band, third } = bandsFor(turn, wanted);
    const best = bestIn(band) ?? bestIn(third) ?? bestIn(WHOLE_FLOOR);
    if (!best) break;

    points.push({ x: best.x, y: best.y, patrol: patrols.loopFrom(best, random) });
  }
  return points;
}

function bandsFor(turn: number, turns: number): { band: Band; third: Band } {
  const third = turn % THIRDS;
  const band = Math.floor(turn / THIRDS);
  const bands = Math.ceil((turns - third) / THIRDS);

  return {
    band: [(third + band / bands) / THIRDS, (third + (band + 1) / bands) / THIRDS],
    third: [third / THIRDS, (third + 1) / THIRDS],
  };
}

/** Best first. */
function rankCandidates({ grid, nodes, fromStart, isClearOfStairs }: Survey): Candidate[] {
  const nearestFirst = fromStart.reached();
  const ranks = new Int32Array(grid.cells.length);
  for (let rank = 0; rank < nearestFirst.length; rank++) ranks[nearestFirst[rank] as number] = rank;

  return NODE_SCORES.flatMap(([shape, score]) =>
    nodes[shape].filter(isClearOfStairs).map((node) => ({
      x: node.x,
      y: node.y,
      score: score + fromStart.stepsTo(node) / STEPS_PER_SCORE,
      depth: (ranks[indexOf(grid, node)] as number) / nearestFirst.length,
    })),
  ).sort((a, b) => b.score - a.score);
}
