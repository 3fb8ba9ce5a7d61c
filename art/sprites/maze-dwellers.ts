import { creature } from './creature.ts';

/** A red-capped scout with a spear. */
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
  ...ccddYYKddYYKb....n. | ...bcddddwdcccbb....n.
  ...h.dddddeedcdd....n. | ...h.cddddccccb.....n.
  .....cddKddccKcb....n. | .....ccccccccbb.....n.
  .....cccwKKKKwb....ddc | ......bcccbbbb.....ddc
  ......bccccbbb...dcccb | .......bbbbbb....dcccb
  .....onbbbbbmm.dcb..m. | .....oonnnlmmm.dcb..m.
  ...ddoonnnnmmmdcb...m. | ...ddoonnlnmmmdcb...m.
  ..dcbonnnnmmml......m. | ..dcbonnlnmmml......m.
  ..dc.llllhllll......m. | ..dc.lllllllll......m.
  ..dd.nnnmnmmml......m. | ..dd.nnnmnmmml......m.
  ..cb.n.cb.mcb.......m. | ..cb.n.cb.mcb.......m.
  .......cb..cb.......m. | .......cb..cb.......m.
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
