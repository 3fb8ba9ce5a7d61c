import { sprite } from '../kit/text-grid.ts';

/** One for each status. They differ in outline as well as in colour. */
export const STATUS_ICONS = {
  status_paralysis: sprite(
    { ghi: 'gold 2' },
    `
    ....iih..
    h..iih...
    .hiih...h
    ..ihhhh.g
    h...ihg..
    .g.ihg..h
    ...hg..g.
    ..hg.....
    ..g......`,
  ),

  status_poison: sprite(
    { abcd: 'violet 1' },
    `
    .....ddc.
    .....dWb.
    .dc..cbb.
    .cb......
    ...ddcc..
    ..dWdccb.
    ..ddccbb.
    ..cccbba.
    ...bbaa..`,
  ),

  status_burn: sprite(
    { abcd: 'red 1' },
    `
    ....c....
    ...cc..c.
    c..cdc.c.
    cc.cOccb.
    cccOYOcbb
    ccOYYYOcb
    bcOYWYOca
    .bcOYOca.
    ..bbbaa..`,
  ),

  status_stun: sprite(
    { ghi: 'gold 2', st: 'steel 3' },
    `
    ..i........
    .iWh.ttt...
    ..h.....s..
    .t.......s.
    .s......i..
    ..ss...iWh.
    ....sss.h..`,
  ),

  status_might: sprite(
    { abcd: 'red 1' },
    `
    ....d....
    ...ddc...
    ..ddccb..
    .ddcccbb.
    ddccccbba
    ...dcb...
    ...dcb...
    ...ccb...
    ...bba...`,
  ),

  status_guard: sprite(
    { abcde: 'steel' },
    `
    eee.e.ddc
    edeeeddcb
    eddddcccb
    eddWWWccb
    edddWcccb
    .dddWccb.
    .dddcccb.
    ..ddccb..
    ....b....`,
  ),

  status_haste: sprite(
    { bcd: 'green 2' },
    `
    dd...dd...
    .dc...dc..
    ..dc...dc.
    ...cc...cc
    ..cb...cb.
    .cb...cb..
    bb...bb...`,
  ),

  status_hidden: sprite(
    { bcde: 'steel 1' },
    `
    .........e.
    ...ddddde..
    .dddbbbecc.
    dddbKKebccc
    .ccbKebbcc.
    ...cecccc..
    ...e.......
    ..e........`,
  ),

  status_reeling: sprite(
    { q: 'red 3' },
    `
    ..YYYYO...
    .YO....OO.
    YO..YO..Oq
    Y..Y..O..q
    Y..O.Wq..q
    O..O.....q
    OO..Oq..q.
    .Oq..qqq..
    ..qq......`,
  ),

  status_dazzled: sprite(
    { h: 'gold 3', st: 'steel 3' },
    `
    .....Y.....
    .Y...Y...Y.
    ..h.....h..
    ....WWW....
    ..WWWOWWt..
    .WWWOYOWtt.
    WWWOYWYOtts
    .tWWOYOtts.
    ..tttOtss..
    ....sss....`,
  ),

  status_braced: sprite(
    { abcd: 'blue 1' },
    `
    dddddddddcc
    .cWddcccccb
    ...cccbbba.
    ....ccba...
    ....dcba...
    ...ddccbb..
    ..dcccbbba.
    ..bba..aaa.`,
  ),

  status_webbed: sprite(
    { st: 'steel 3' },
    `
    t....t....t
    .t.sstss.t.
    ..t..t..t..
    .s.t.t.t.s.
    .s..ttt..s.
    tttttWttttt
    .s..ttt..s.
    .s.t.t.t.s.
    ..t..t..t..
    .t.sstss.t.
    t....t....t`,
  ),
};
