import { describe, expect, it } from 'vitest';
import { stage } from '../../test/support/stage.ts';
import { Steering } from './steering.ts';

/** Steers until the hero stops, and gives the first letter of each move. */
function steer(scene, steering, most = 30) {
  let moves = '';

  for (let command = steering.next(scene.seen); command; command = steering.next(scene.seen)) {
    scene.do(command);
    moves += command.direction[0];
    if (moves.length === most) break;
  }
  return moves;
}

function holding(direction) {
  const steering = new Steering();
  steering.press(direction);
  return steering;
}

function tap(steering, direction) {
  steering.press(direction);
  steering.release(direction);
}

const COMB = `
  #########
  #@......#
  ####.#.##
  ####.#.##
  #########`;

describe('a held direction', () => {
  it('follows bends, and stops at a junction that it cannot go straight through', () => {
    const scene = stage(`
      #######
      #@..###
      ###.###
      #...###
      #.#####
      #.#####
      #.#####
      #.#####
      #######`);
    expect(steer(scene, holding('east'))).toBe('eesswwssss');

    const fork = stage(`
      #####
      ###.#
      #@..#
      ###.#
      #####`);
    expect(steer(fork, holding('east'))).toBe('ee');
  });

  it('goes straight past side openings', () => {
    expect(steer(stage(COMB), holding('east'))).toBe('eeeeee');
  });

  it('stops in the corner of a chamber instead of circling it', () => {
    const scene = stage(`
      #####
      #@..#
      #...#
      #####`);
    expect(steer(scene, holding('east'))).toBe('ee');
  });

  it('stops on the stairs', () => {
    expect(steer(stage('#######\n#@.>..#\n#######'), holding('east'))).toBe('ee');
  });

  it('stops when the window is left', () => {
    const scene = stage(COMB);
    const steering = holding('east');
    steer(scene, steering, 1);
    steering.releaseAll();

    expect(steer(scene, steering)).toBe('');
  });

  it('strikes an enemy round a bend, and does not turn back the way it came', () => {
    const scene = stage(`
      #####
      #.@.#
      #.###
      #..a#
      #####`);
    expect(steer(scene, holding('west'), 7)).toBe('wsseeee');
    expect(scene.hurt()).toEqual(['a']);
  });

  it('never follows a bend onto a known trap, though a press does', () => {
    const scene = stage(`
      #####
      #@..#
      ###^#
      ###.#
      #####`);
    const steering = holding('east');
    expect(steer(scene, steering)).toBe('ee');
    expect(scene.lost('@')).toBe(0);

    steering.releaseAll();
    tap(steering, 'south');
    steer(scene, steering);
    expect(scene.lost('@')).toBeGreaterThan(0);
  });

  it('does not push against a current', () => {
    const scene = stage('#######\n#@.←←.#\n#######', { biome: 'void' });
    expect(steer(scene, holding('east'))).toBe('e');
  });

  it('goes on its own way again after a tap the other way', () => {
    const scene = stage(COMB);
    const steering = holding('east');
    steer(scene, steering, 2);
    tap(steering, 'west');

    expect(steer(scene, steering)).toBe('weeeee');
  });
});

describe('a turn pressed early', () => {
  it('is taken at the next opening', () => {
    const scene = stage(COMB);
    const steering = holding('east');
    steer(scene, steering, 1);
    tap(steering, 'south');

    expect(steer(scene, steering)).toBe('eess');
  });

  it('is taken when the first key is let go on the way', () => {
    const scene = stage(COMB);
    const steering = holding('east');
    steer(scene, steering, 1);
    steering.press('south');
    steering.release('east');

    expect(steer(scene, steering)).toBe('eess');
  });

  it('is forgotten once the hero has stopped', () => {
    const scene = stage(COMB);
    const steering = holding('east');
    steer(scene, steering, 1);
    tap(steering, 'south');
    steer(scene, steering, 1);
    steering.release('east');
    steer(scene, steering);
    steering.press('east');

    expect(steer(scene, steering)).toBe('eeee');
  });
});

describe('a tap', () => {
  it('is one step, even when it is over before anyone asks', () => {
    const steering = new Steering();
    tap(steering, 'east');
    tap(steering, 'east');

    expect(steer(stage(COMB), steering)).toBe('ee');
  });

  it('only turns the hero toward a wall', () => {
    const scene = stage(COMB);
    expect(steer(scene, holding('south'))).toBe('s');
    expect(scene.hero).toMatchObject({ x: 1, y: 1, facing: 'south' });
  });
});
