import type { Picture } from '../kit/picture.ts';
import { parseGrid, sprite } from '../kit/text-grid.ts';

/** A doorway fills its cell and is seen square on, so that one picture serves a passage that runs either way. */
function doorway(leaf: Picture): Picture {
  const arch = sprite(
    { abcde: 'bone' },
    `
    ....ddcbdeeedcbddc....
    ..ddccbbddddcbbdccbc..
    .ddcbb...cbbb...bbdcb.
    .dcb..............ccb.
    dbb................bba
    ddc................dcb
    dcb................dcb
    dcb................ccb
    bba................baa
    ddc................dcb
    dcb................dcb
    dcb................ccb
    bba................baa
    ddc................dcb
    dcb................dcb
    dcb................ccb
    bba................baa
    ddc................dcb
    dcb................dcb
    dcb................ccb
    ccb................cbb
    bba................baa`,
  );

  leaf.draw(arch, 0, 0);
  return leaf;
}

const WOOD_AND_IRON = { lmno: 'wood 1', bcd: 'steel 1', gh: 'gold 2' } as const;

const SHUT_LEAF = `
  ..mmlmmmlmmmlm..
  mmmmlmmmlmmmlmml
  mnnmlnnmlnnmlnnm
  monnlonnlonnlonm
  monnlonnlonnlonm
  cdcccdcccdcblonm
  bbbbbbbbbbblmnnm
  mnnmlnnmlnnmlonm
  monnlonnlonhhgnm
  monnlonnlohKKgnm
  monmlonnlohKKgnm
  monnlonmlonggmnm
  monnlonnlonnlonm
  mnnnlonnlnnnlonm
  cdcccdcccdcblonm
  bbbbbbbbbbblmnnm
  mnnmlnnmlnnmlnnm
  mnnmlnnmlnnmlnmm
  mnmmlnmmlnmmlmmm
  llllllllllllllll`;

const OPEN_LEAF = `
  .ml.............
  mmnl............
  mnnml...........
  monml...........
  monml...........
  cdnml...........
  bbcbl...........
  mnbbl...........
  monml...........
  monhg...........
  monhg...........
  monml...........
  monml...........
  cdnml...........
  bbcbl...........
  mnbbl...........
  mnnml...........
  lmnml...........
  ..lml...........
  ....l...........`;

function lockedDoor(): Picture {
  const door = doorway(sprite({ lmno: 'steel', bcd: 'steel 2', gh: 'steel 1' }, SHUT_LEAF, { size: 24 }));
  const padlock = sprite(
    { fghi: 'gold 1' },
    `
    ..ihhg..
    .ih..hg.
    .hg..hg.
    iiiihhhg
    ihhKKhgf
    ihhKKhgf
    ihhhKhgf
    hhhKKggf
    gggggfff`,
  );

  door.draw(padlock, 7, 8);
  return door;
}

/** Ways through a wall. */
export const DOORS = {
  door: doorway(sprite(WOOD_AND_IRON, SHUT_LEAF, { size: 24 })),
  door_open: doorway(sprite(WOOD_AND_IRON, OPEN_LEAF, { size: 24 })),
  door_locked: lockedDoor(),

  // The cracks have pale edges because ink alone is lost on a wall's dark top.
  cracked_wall: parseGrid(
    { abcde: 'bone' },
    `
    .......Kb...............
    .......Kc........Kb.....
    ........Kc......Kc......
    .Kb.....KKc....KKc......
    ..KKb....Kc...KKc.......
    ...cKK...KKc.KKc.....Kb.
    .....cKKKKKdKKd....KKc..
    .......cKKKKKKc..KKcc...
    .......KKddcKKKKKcc.....
    ......KKdccbbKKKc.......
    .KK..KKKcbbbaKKd........
    bccKKKdKKaaaKKKKc.......
    ...ccc.KKKKKKddcKK......
    ......KKddcKKdcbKKKK....
    .....KKdccbbKKbaKdccKKb.
    ....KKcKbbbaKKKKKc..ccKb
    ...KKc.cKKKKKKdcKKc.....
    ..Kcc...cKKdcc..cKKc....
    .Kb......KKc.....cKc....
    ....KKK..Kc..KKKK.Kb....
    .KKKddcK.KKcKddcbK..KK..
    KdcKdcbbKdcKdccbbaKKdcK.
    KbaKbbaaKbaKcbbbaaKKbaK.
    .KK.KKKK.KK.KKKKKK..KK..`,
  ),
};
