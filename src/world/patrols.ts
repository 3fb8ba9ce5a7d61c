import type { Cell } from '../core/cell.ts';
import { cellAt, indexOf } from '../core/grid.ts';
import type { Random } from '../core/random.ts';
import { CLEARANCE_STEPS, type Survey } from './survey.ts';

const FEWEST_STOPS = 1;
const MOST_STOPS = 3;

/** A walk shorter than this looks like fidgeting, so such stops are taken last. */
const WORTHWHILE_STEPS = 4;

/** Plans loops through the junctions and corners near a spawn point. */
export class PatrolPlanner {
  private readonly survey: Survey;
  private readonly reach: number;
  private readonly isStop: Uint8Array;

  constructor(survey: Survey, reach: number) {
    const { grid, nodes, fromStart } = survey;
    this.survey = survey;
    this.reach = reach;
    this.isStop = new Uint8Array(grid.cells.length);

    for (const node of [...nodes.junctions, ...nodes.corners]) {
      if (fromStart.stepsTo(node) >= CLEARANCE_STEPS) this.isStop[indexOf(grid, node)] = 1;
    }
  }

  /** The nodes, other than the post itself, that a patrol from there could visit. */
  stopsInReach(post: Cell): Cell[] {
    const { grid, nearby } = this.survey;

    return nearby
      .measureFrom(post, this.reach)
      .reachedIndices()
      .filter((index) => this.isStop[index] && index !== indexOf(grid, post))
      .map((index) => cellAt(grid, index));
  }

  /** Two to four distinct nodes, the post first. */
  loopFrom(post: Cell, random: Random): Cell[] {
    const stops = random.shuffled(this.stopsInReach(post));
    const tooNear = this.survey.nearby.measureFrom(post, WORTHWHILE_STEPS - 1);
    const isTooNear = (stop: Cell) => Number(tooNear.stepsTo(stop) < WORTHWHILE_STEPS);

    stops.sort((a, b) => isTooNear(a) - isTooNear(b));
    return [{ x: post.x, y: post.y }, ...stops.slice(0, random.between(FEWEST_STOPS, MOST_STOPS))];
  }
}
