import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { stage } from '../../../test/support/stage.ts';

const ROOM = `
  ##############
  #@...........#
  ##############`;

const HERO = { health: 50, gold: 100, bag: [] };

/** What each outcome of each choice changes, in the order that the pack lists them. */
const OUTCOMES = {
  pedlar: [
    [{ gold: -35, items: ['health_potion_medium'] }],
    [
      { gold: -60, relics: 1 },
      { gold: -60, items: ['tin_decoy'] },
    ],
    [{}],
  ],
  oil_font: [[{ health: 30 }], [{ pp: 10 }]],
  whetstone: [[{ attack: 1, enemies: 1, noise: 24 }], [{}]],
  lost_lantern: [[{ mapped: true }], [{ gold: 15, items: [expect.any(String)] }]],
  stuck_chest: [
    [{ gold: 45 }, { gold: 45, health: -10, statuses: ['poison'] }],
    [{ gold: 25, pp: -4 }],
    [{}],
  ],
  sealed_tomb: [[{ relics: 1, enemies: 1 }], [{ gold: 10 }]],
  candle_altar: [[{ attack: 3, maxHealth: -15 }], [{ items: ['grave_candle'] }]],
  bone_dice: [[{ gold: 60 }, { gold: -40 }], [{ health: -12, defense: 2 }, { health: -12 }], [{}]],
  other_self: [[{ experience: 120, pp: -5 }], [{ health: 50, attack: -2 }], [{}]],
  hungry_rift: [[{ gold: -70, maxHealth: 15, health: 15 }], [{ health: -20, relics: 1 }], [{}]],
  fallen_star: [[{ attack: 2, statuses: ['burn'] }], [{ pp: -4, items: ['stardust', 'stardust'] }]],
  toadstool_ring: [
    [{ maxHealth: 10, health: 10 }, { statuses: ['poison'] }],
    [{ health: 25, gold: -15 }],
    [{}],
  ],
  wild_hive: [
    [{ health: -10, items: ['health_potion_medium'] }],
    [{ pp: -4, items: ['sun_berry', 'smoke_pellet'] }],
    [{}],
  ],
  giant_clam: [
    [
      { gold: 20, items: ['tide_pearl'] },
      { health: -14, items: ['tide_pearl'] },
    ],
    [{ gold: -20, items: ['tide_pearl'] }],
    [{}],
  ],
  sunken_bell: [[{ relics: 1, enemies: 2, noise: 24 }], [{ gold: 20 }]],
  humming_crystal: [[{ health: -12, pp: 15 }], [{ items: ['jar_of_sparks'] }]],
  old_coil: [
    [{ gold: -45, defense: 2 }],
    [
      { experience: 110, health: -6 },
      { health: -16, statuses: ['paralysis'] },
    ],
    [{}],
  ],
};

function choose(event, option, seed) {
  // A high level keeps experience from turning into a level, with changes of its own.
  const scene = stage(ROOM, {
    seed,
    hero: { ...structuredClone(HERO), level: 50, skills: [{ id: 'tackle', pp: 10 }] },
  });
  const before = tally(scene);

  scene.tick({ type: 'test', action: 'event', event }).tick({ type: 'choose', option });

  const changes = Object.entries(tally(scene))
    .map(([name, now]) => [name, typeof now === 'number' ? now - before[name] : now])
    .filter(([, change]) => (Array.isArray(change) ? change.length > 0 : change));
  return { outcome: scene.all('eventResolved')[0].outcome, changes: Object.fromEntries(changes) };
}

function tally(scene) {
  const { health, maxHealth, attack, defense, gold, experience, skills, bag, relics } = scene.hero;

  return {
    health,
    maxHealth,
    attack,
    defense,
    gold,
    experience,
    pp: skills[0].pp,
    relics: relics.length,
    items: bag.flatMap(({ id, count }) => Array(count).fill(id)),
    statuses: scene.statuses('@'),
    enemies: scene.run.floor.enemies.length,
    noise: scene.all('noise')[0]?.steps ?? 0,
    mapped: scene.seen.explored === 1,
  };
}

describe('every outcome of every event', () => {
  it.each(shipped.events.all)('$id', ({ id, choices }) => {
    const found = choices.map(({ outcomes }, option) => {
      const changes = [];

      for (let seed = 0; seed < 50 && Object.keys(changes).length < outcomes.length; seed++) {
        const chosen = choose(id, option, `seed ${seed}`);
        changes[chosen.outcome] = chosen.changes;
      }
      return changes;
    });

    expect(found).toEqual(OUTCOMES[id]);
  });
});
