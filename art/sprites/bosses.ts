import type { Picture } from '../kit/picture.ts';
import { Recipe } from '../kit/recipe.ts';
import { above, ball, limb, type Point, paired, plate, type Shape } from '../kit/shapes.ts';

const BOSS_SIZE = 48;

const both = (shape: Shape) => paired(BOSS_SIZE / 2, shape);

/** A boar with a bramble thicket for a back, head down to charge. */
export function thornback(): Picture {
  const boar = new Recipe(BOSS_SIZE)
    .add('wood', limb([15, 36], 3, [16, 45], 1.8), { lighten: -1 })
    .add('wood', limb([30, 36], 3, [34, 45], 1.8), { lighten: -1 })
    .add('wood', limb([6, 28], 1, [2, 23], 1.2))
    .add('wood', ball([20, 30], 16, 11))
    .add('wood', limb([10, 34], 4.5, [7, 44.5], 2), { joined: true })
    .add('wood', limb([25, 34], 4.5, [25, 44.5], 2.2), { joined: true });

  const thorns: [root: Point, tip: Point][] = [
    [
      [8, 22],
      [3, 14],
    ],
    [
      [12, 18],
      [8, 8],
    ],
    [
      [18, 15],
      [15, 4],
    ],
    [
      [24, 14],
      [24, 3],
    ],
    [
      [29, 16],
      [33, 7],
    ],
  ];
  for (const [root, tip] of thorns) boar.add('bone', limb(root, 2.2, tip, 0.5));

  const bushes: Point[] = [
    [9, 26],
    [15, 26],
    [22, 25],
    [11, 21],
    [28, 20],
    [17, 18],
    [24, 17],
    [20, 21],
  ];
  for (const bush of bushes) boar.add('green', ball(bush, 5, 4.2), { lighten: bush[1] > 22 ? -1 : 0 });

  const berries: Point[] = [
    [9, 22],
    [16, 17],
    [22, 22],
    [27, 16],
    [14, 26],
  ];
  for (const berry of berries) boar.stamp(berry, { abc: 'pink 1' }, 'cb ba');

  return boar
    .add('wood', limb([39, 25], 2, [40, 18], 0.7), { lighten: -1 })
    .add('bone', limb([44, 33], 1.3, [45.5, 25], 0.5))
    .add('wood', ball([35, 31], 8, 8.5))
    .add('wood', limb([37, 33], 5, [42, 36], 3.8), { joined: true })
    .add('skin', ball([44, 36], 2.8, 3.8))
    .add('wood', limb([31, 26], 2.6, [28, 19], 0.8), { lighten: 1 })
    .add('bone', limb([36, 38], 1.7, [39.5, 36], 1.6))
    .add('bone', limb([39.5, 36], 1.6, [40.5, 30], 0.6), { joined: true })
    .stamp([33, 27], {}, 'KK... .KKKK .XYXK ..XXK')
    .stamp([43, 35], {}, 'K.K K.K')
    .stamp([5, 45], { ab: 'steel' }, 'bbabb baaba')
    .stamp([23, 45], { ab: 'steel' }, 'bbabb baaba')
    .render();
}

/** A hermit crab that lives in a ship's bell. */
export function bellCrab(): Picture {
  const crab = new Recipe(BOSS_SIZE);

  for (const leg of [0, 1, 2]) {
    const knee: Point = [9 + leg * 3, 38 + leg];
    crab.add('red', both(limb([17, 36], 2, knee, 1.8)), { lighten: -1 });
    crab.add('red', both(limb(knee, 1.8, [7 + leg * 4, 46], 0.7)));
  }

  crab
    .add('red', ball([24, 36], 11, 7))
    .add('gold', ball([24, 4.5], 3.5), { lighten: -1 })
    .add('gold', above(28, ball([24, 22], 12, 17)))
    .add('teal', ball([17, 22], 4, 3), { marking: true, lighten: -1 })
    .add('teal', ball([31, 13], 3, 4), { marking: true, lighten: -1 })
    .add('gold', limb([11, 28], 2.3, [37, 28], 2.3))
    .add('pink', limb([32, 13], 1.5, [37, 7], 1))
    .add('pink', limb([35, 10], 1, [40, 10], 0.8))
    .add('pink', limb([35, 9], 1, [34, 4], 0.8));

  const barnacles: Point[] = [
    [16, 14],
    [29, 22],
    [32, 24],
  ];
  for (const [x, y] of barnacles) crab.add('bone', ball([x, y], 2)).stamp([x - 1, y - 1], {}, 'K');

  return crab
    .add('red', both(limb([14, 35], 2.5, [7, 32], 2.5)))
    .add('red', both(ball([6.5, 28], 5, 5.5)))
    .add('red', both(limb([3.8, 26], 2.6, [4.5, 17], 0.8)), { joined: true })
    .add('bone', both(limb([9, 25], 1.8, [8.5, 19], 0.6)))
    .stamp([17, 31], {}, 'KKKKKKK KYYKKKK KOYYKKK .KKKK..', true)
    .stamp([20, 37], { w: 'bone 4' }, 'KKKK wKwK .KKK', true)
    .render();
}

/** A walking engine: a storm in a glass jar, between two copper coils. */
export function dynamo(): Picture {
  const engine = new Recipe(BOSS_SIZE)
    .add('steel', both(limb([18, 37], 2.5, [12, 40], 2)), { lighten: -1 })
    .add('steel', both(limb([12, 40], 2, [12, 45], 1.6)))
    .add('gold', both(above(47, ball([12, 47], 5, 3.5))))
    .add('steel', both(limb([16, 33], 2, [6, 31], 2.2)))
    .add('steel', both(limb([6, 31], 1.5, [6, 12], 1)));

  for (const y of [28, 25, 22, 19, 16]) engine.add('red', both(ball([6, y], 1.5 + y / 10, 1.7)));

  return engine
    .add('steel', both(ball([6, 10], 3.2)), { lighten: 1 })
    .add('gold', limb([24, 9], 1.5, [24, 3], 1))
    .add('teal', ball([24, 20], 11.5, 12))
    .add('blue', ball([24.3, 20.3], 10.3, 10.8), { lighten: -2, joined: true })
    .add('gold', above(11, ball([24, 11], 6.5, 4)))
    .add('steel', ball([24, 35], 10, 6.5))
    .add('gold', limb([15, 30], 2.2, [33, 30], 2.2))
    .stamp([16, 13], {}, '..WW .WW. WW.. W...')
    .stamp([17, 18], { d: 'blue 3' }, 'WW..... CWWW... dCWWW.. .dCC... ....... ..C...C .C.C.C. ....C..', true)
    .stamp([23, 11], {}, '.Y. Y.. YYY ..Y .Y.')
    .stamp([19, 34], {}, 'KKKKK KOKYK KOKYK .KKKK', true)
    .stamp([16, 30], { o: 'gold' }, 'o...o...', true)
    .stamp(
      [8, 2],
      {},
      '......W........C ....CC.C....CC.. ...C....C.WC.... .WC......C...... C...............',
      true,
    )
    .render();
}

/** A lich whose crown of candles has melted down over his skull. */
export function candleKing(): Picture {
  const king = new Recipe(BOSS_SIZE)
    .add('violet', both(plate([24, 27], [15, 27], [10, 13], [20, 19])), { lighten: -1 })
    .add('red', above(47, limb([24, 29], 8, [24, 48], 15)), { lighten: -1 })
    .add('violet', above(47, limb([24, 29], 3.5, [24, 48], 7)), { lighten: -1 })
    .add('gold', both(limb([20, 29], 0.8, [16.5, 46], 0.9)), { joined: true })
    .add('red', both(limb([16, 28], 3, [9, 34], 3.6)))
    .add('gold', both(ball([16, 27], 4.5, 2.8)))
    .add('gold', limb([42, 15], 1, [42, 46], 0.9))
    .add('gold', limb([39, 16], 1, [45, 16], 1))
    .add('bone', both(ball([6.5, 32], 2.4, 2.2)))
    .add('bone', limb([24, 21], 4, [24, 24], 3.6), { lighten: 1 })
    .add('bone', ball([24, 18], 7, 6), { lighten: 1, joined: true });

  const wicks: Point[] = [
    [16, 9],
    [20, 6],
    [24, 5],
    [28, 7],
    [32, 9],
    [42, 10],
  ];
  for (const [x, y] of wicks) {
    const left = x - 1;
    const foot = x > 40 ? 15 : 13;
    king.add('bone', plate([left, y], [left + 2, y], [left + 2, foot], [left, foot]), { lighten: 1 });
    king.stamp([left, y - 4], {}, '.O OY YW OY');
  }

  return king
    .add('gold', limb([16, 13], 1.5, [32, 13], 1.5))
    .stamp([17, 12], { vw: 'bone 3' }, 'wv..w.....wv.w wv..v.....wv.v w.........w... v.............')
    .stamp([23, 12], {}, 'XX XX')
    .stamp([19, 16], { u: 'bone 1' }, 'KKK.. KKKK. KOYK. .KK.. ....K u.... .uKKK ..K.K ...K.', true)
    .stamp([22, 31], { gh: 'gold 2' }, '.h hX hX .g', true)
    .stamp([3, 20], {}, '...O.. ..OO.. ..OYO. O.OYO. OOYYOO OYWWYO OYWWYO .OYYO.')
    .render();
}

/** A collapsed star: a black core with one eye, a dying corona and a ring. */
export function hollowStar(): Picture {
  const centre: Point = [24, 24];
  const star = new Recipe(BOSS_SIZE);
  const around = (turn: number, reach: number): Point => [
    centre[0] + reach * Math.sin(turn * 2 * Math.PI),
    centre[1] - reach * Math.cos(turn * 2 * Math.PI),
  ];

  const rays = 12;
  for (let ray = 0; ray < rays; ray++) {
    const long = ray % 2 === 0;
    const spike = limb(around(ray / rays, 12), 3.6, around(ray / rays, long ? 22.5 : 18), 0.5);
    star.add(long ? 'pink' : 'violet', spike, { joined: true });
  }

  return star
    .add('gold', ringHalf(centre, 'far'), { lighten: -1 })
    .add('pink', ball(centre, 14), { lighten: 2, joined: true })
    .add('violet', ball(centre, 12.6), { lighten: -2, joined: true })
    .add('gold', ringHalf(centre, 'near'))
    .stamp(
      [16, 16],
      { pqrs: 'pink 1' },
      `
      .....KKK
      ...KKsWW
      .KKsWWqr
      KsWWWqYK
      sWWWWqYK
      KsWWWqOK
      .KrsWpqK
      ..KKrspp
      ....KKKK`,
      true,
    )
    .render();
}

/** Half of a tilted ring. The far half goes behind the body and the near half before it. */
function ringHalf([centreX, centreY]: Point, half: 'near' | 'far'): Shape {
  const tilt = 0.25;
  const outside = ball([0, 0], 23, 8);
  const hole = ball([0, -0.6], 18.5, 5.4);

  return (x, y) => {
    const across = x - centreX;
    const down = y - centreY - 2 + across * tilt;
    if (down >= 0 !== (half === 'near') || hole(across, down) || !outside(across, down)) return undefined;
    return [across / 40, -0.4, 0.8];
  };
}
