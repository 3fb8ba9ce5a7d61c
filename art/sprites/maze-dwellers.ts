import { creature } from './creature.ts';

/** A red-capped scout with a spear. */
const goblin = creature(
  'goblin',
  { abcde: 'green', lmno: 'wood', stu: 'steel 2', pq: 'red 1', h: 'gold 3', w: 'bone 4' },
  `
  .........qq..........u
  .......qqqqqp.......ut
  ......qqqqqppp......ut
  ed...ppppppppp...dd.ut
  .edd.deeeedddcc.dcb.ts
  .dbddddddddddccdbc..ts
  ..dbcddKKKddKKKbc..hhh
  ...ccddYYKddYYKb....n.
  ...h.dddddeedcdd....n.
  .....cddKddccKcb....n.
  .....cccwKKKKwb....ddc
  ......bccccbbb...dcccb
  .....onbbbbbmm.dcb..m.
  ...ddoonnnnmmmdcb...m.
  ..dcbonnnnmmml......m.
  ..dc.llllhllll......m.
  ..dd.nnnmnmmml......m.
  ..cb.n.cb.mcb.......m.
  .......cb..cb.......m.
  .......ddc.dccb.....m.`,
  `
  .........qq..........u
  .......qqqqqp.......ut
  ......qqqqqppp......ut
  ed...qqqqqpppp...dd.ut
  .edd.ppqqpppppc.dcb.ts
  .ddddddpqpdddccdcb..ts
  ..ccddddqpddcccbb..hhh
  ...bcddddwdcccbb....n.
  ...h.cddddccccb.....n.
  .....ccccccccbb.....n.
  ......bcccbbbb.....ddc
  .......bbbbbb....dcccb
  .....oonnnlmmm.dcb..m.
  ...ddoonnlnmmmdcb...m.
  ..dcbonnlnmmml......m.
  ..dc.lllllllll......m.
  ..dd.nnnmnmmml......m.
  ..cb.n.cb.mcb.......m.
  .......cb..cb.......m.
  ......dcb..dcb......m.`,
);

/** A warrior's bones, in the rags of a red cloak. */
const skeleton = creature(
  'skeleton',
  { abcde: 'bone', stu: 'steel 2', pq: 'red 1', n: 'wood 2', gh: 'gold 2' },
  `
  ..................u.
  ......deeeed.....ut.
  .....deeeeedc....ut.
  ....deeeeedddc...ut.
  ....deeKKddKKc...ut.
  ....ddeKXddKXc...ut.
  ....cddKKddKKc...us.
  .....cddddKdc....ts.
  ......bdddddc...hhgg
  .......dKdKdb....n..
  .......bcccb....ddc.
  ....qqqqpbpp...dcn..
  ...qqpdeeddcdcdc....
  ..dqp.KKdKKb.cb.....
  ..dp..dddcdcb.......
  .dc...KKKcKK........
  .dd....dddcb........
  ......qqqhqpp.......
  ......qp.pp.p.......
  .......d...c........
  .......d...c........
  .......edc.ddc......`,
  `
  ..................u.
  ......deeeed.....ut.
  .....deeeeedc....ut.
  ....deeeebdddc...ut.
  ....deeeddbdcc...ut.
  ....dddddbddcc...ut.
  ....cdddddccbb...us.
  .....cdddcccb....ts.
  ......bccbbb....hhgg
  ........dc.......n..
  ......qqqqpp....ddc.
  ....qqqqqqppp..dcn..
  ...dqqqqqpqppcdc....
  ..dc.qqpqpppp.b.....
  ..d..qqpqp.pp.......
  .dc..q.KpcKKp.......
  .dd....dddcb........
  ......qqqqqpp.......
  ......qp.pp.p.......
  .......d...c........
  .......d...c........
  ......ddc..dcb......`,
);

/** Stands in for a missing picture: a walking crate with a question mark. */
const standIn = creature(
  'stand_in',
  { abcde: 'pink', mn: 'wood 1' },
  `
  ..eeeeeeeeeeeeed..
  .eddddddddddddddc.
  .edcccWWWWWccccdb.
  .edccWWaaaWWcccdb.
  .edccWWaccWWaccdb.
  .edcccaacWWWaccdb.
  .edcccccWWWaaccdb.
  .edcccccWWaacccdb.
  .edccccccaaccccdb.
  .edcccccWWcccccdb.
  .edcccccWWaccccdb.
  .edccccccaaccccdb.
  .eddddddddddddddb.
  ..cbbbbbbbbbbbbb..
  .....cb....cb.....
  .....cb....cb.....
  .....ddcb..ddcb...`,
  `
  ..eeeeeeeeeeeeed..
  .eddddddddddddddc.
  .edccccbbbbccccdb.
  .edccccbbbbccccdb.
  .edccccbbbbccccdb.
  .edccccbbbbccccdb.
  .edbbbbccccbbbbdb.
  .edbbbbccccbbbbdb.
  .edbbbbccccbbbbdb.
  .edccccbbbbccccdb.
  .edccccbbbbccccdb.
  .edccccbbbbccccdb.
  .eddddddddddddddb.
  ..cbbbbbbbbbbbbb..
  .....cb....cb.....
  .....cb....cb.....
  ....dcb....dcb....`,
);

export const MAZE_DWELLERS = { ...goblin, ...skeleton, ...standIn };
