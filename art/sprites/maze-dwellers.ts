import { creature } from './creature.ts';

/** A red-capped scout with a spear and a lit torch. */
const goblin = creature(
  'goblin',
  { abcde: 'green', lmno: 'wood', stu: 'steel 2', pq: 'red 1', h: 'gold 3', w: 'bone 4' },
  `
  .........qq..........u | .........qq..........u
  .......qqqqqp.......ut | .......qqqqqp.......ut
  ......qqqqqppp......ut | ......qqqqqppp......ut
  ed...ppppppppp...dd.ut | ed...qqqqqpppp...dd.ut
  .edd.deeeedddcc.dcb.ts | .edd.ppqqpppppc.dcb.ts
  .dbddddddddddccdbc..ts | .ddddddpqpdddccdcb..ts
  ..dbcddKKKddKKKbc..hhh | ..ccddddqpddcccbb..hhh
  .X.ccddYYKddYYKb....n. | .X.bcddddwdcccbb....n.
  .OXh.dddddeedcdd....n. | .OXh.cddddccccb.....n.
  XYO..cddKddccKcb....n. | XYO..ccccccccbb.....n.
  OWYX.cccwKKKKwb....ddc | OWYX..bcccbbbb.....ddc
  OWYO..bccccbbb...dcccb | OWYO...bbbbbb....dcccb
  .YO..onbbbbbmm.dcb..m. | .YO..oonnnlmmm.dcb..m.
  .tsddoonnnnmmmdcb...m. | .tsddoonnlnmmmdcb...m.
  .oncbonnnnmmml......m. | .oncbonnlnmmml......m.
  .ddc.llllhllll......m. | .ddc.lllllllll......m.
  .dcb.nnnmnmmml......m. | .dcb.nnnmnmmml......m.
  .nm..n.cb.mcb.......m. | .nm..n.cb.mcb.......m.
  .nm....cb..cb.......m. | .nm....cb..cb.......m.
  .......ddc.dccb.....m. | ......dcb..dcb......m.`,
);

/** A warrior's bones, in the rags of a red cloak. */
const skeleton = creature(
  'skeleton',
  { abcde: 'bone', stu: 'steel 2', pq: 'red 1', n: 'wood 2', gh: 'gold 2' },
  `
  ..................u. | ..................u.
  ......deeeed.....ut. | ......deeeed.....ut.
  .....deeeeedc....ut. | .....deeeeedc....ut.
  ....deeeeedddc...ut. | ....deeeebdddc...ut.
  ....deeKKddKKc...ut. | ....deeeddbdcc...ut.
  ....ddeKXddKXc...ut. | ....dddddbddcc...ut.
  ....cddKKddKKc...us. | ....cdddddccbb...us.
  .....cddddKdc....ts. | .....cdddcccb....ts.
  ......bdddddc...hhgg | ......bccbbb....hhgg
  .......dKdKdb....n.. | ........dc.......n..
  .......bcccb....ddc. | ......qqqqpp....ddc.
  ....qqqqpbpp...dcn.. | ....qqqqqqppp..dcn..
  ...qqpdeeddcdcdc.... | ...dqqqqqpqppcdc....
  ..dqp.KKdKKb.cb..... | ..dc.qqpqpppp.b.....
  ..dp..dddcdcb....... | ..d..qqpqp.pp.......
  .dc...KKKcKK........ | .dc..q.KpcKKp.......
  .dd....dddcb........ | .dd....dddcb........
  ......qqqhqpp....... | ......qqqqqpp.......
  ......qp.pp.p....... | ......qp.pp.p.......
  .......d...c........ | .......d...c........
  .......d...c........ | .......d...c........
  .......edc.ddc...... | ......ddc..dcb......`,
);

/** Stands in for a missing picture: a walking crate with a question mark. */
const standIn = creature(
  'stand_in',
  { abcde: 'pink', mn: 'wood 1' },
  `
  ..eeeeeeeeeeeeed.. | ..eeeeeeeeeeeeed..
  .eddddddddddddddc. | .eddddddddddddddc.
  .edcccWWWWWccccdb. | .edccccbbbbccccdb.
  .edccWWaaaWWcccdb. | .edccccbbbbccccdb.
  .edccWWaccWWaccdb. | .edccccbbbbccccdb.
  .edcccaacWWWaccdb. | .edccccbbbbccccdb.
  .edcccccWWWaaccdb. | .edbbbbccccbbbbdb.
  .edcccccWWaacccdb. | .edbbbbccccbbbbdb.
  .edccccccaaccccdb. | .edbbbbccccbbbbdb.
  .edcccccWWcccccdb. | .edccccbbbbccccdb.
  .edcccccWWaccccdb. | .edccccbbbbccccdb.
  .edccccccaaccccdb. | .edccccbbbbccccdb.
  .eddddddddddddddb. | .eddddddddddddddb.
  ..cbbbbbbbbbbbbb.. | ..cbbbbbbbbbbbbb..
  .....cb....cb..... | .....cb....cb.....
  .....cb....cb..... | .....cb....cb.....
  .....ddcb..ddcb... | ....dcb....dcb....`,
);

export const MAZE_DWELLERS = { ...goblin, ...skeleton, ...standIn };
