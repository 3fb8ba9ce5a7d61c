import { sprite } from '../kit/text-grid.ts';

/** Traps, once found. Each has an outline of its own, so that colour alone never tells them apart. */
export const TRAPS = {
  trap_spikes: sprite(
    { abcde: 'steel', q: 'red 2' },
    `
    ...e.....e.....e..
    ...e.....q.....e..
    ..edc...eqc...edc.
    bcedcbccedcbccedcb
    cbKKKbbbKKKbbbKKKa
    cbbbbbebbbbbebbbba
    cbbbbbebbbbbqbbbba
    cbbbbedcbbbedcbbba
    cbbebedcbebedcbeba
    cbbebKKKbebKKKbeba
    cbedcbbbedcbbbedca
    cbedcbbbedcbbbedca
    cbKKKbbbKKKbbbKKKa
    baaaaaaaaaaaaaaaaa`,
  ),

  trap_darts: sprite(
    { abcde: 'bone', tu: 'steel 3', gh: 'green 2', n: 'wood 1' },
    `
    .dddddddddddddddc.
    dccccccccccccccccb
    dcKKchhccccccuccca
    dcKKcchnnnnnnuutca
    dcddcggcccccctccca
    dcccccccccccccccca
    dcKKcchhccccccucca
    dcKKccchnnnnnnuuta
    dcddccggcccccctcca
    dcccccccccccccccca
    dcKKchhccccccuccca
    dcKKcchnnnnnnuutca
    dcddcggcccccctccca
    cbbbbbbbbbbbbbbbba
    .aaaaaaaaaaaaaaaa.`,
  ),

  dart_holes: sprite(
    { ab: 'steel 2' },
    `
    .aa.......aa.
    aKKb.....aKKb
    .bb.......bb.
    .............
    .............
    .............
    .............
    .aa.......aa.
    aKKb.....aKKb
    .bb.......bb.`,
  ),

  trap_snare: sprite(
    { abcde: 'steel', fgh: 'gold 1' },
    `
    ....e..e..e..e....
    ...ded.ed.ed.ec...
    ..ddddddddccccbb..
    .dcb..........cbb.
    dcb....hhgg....cba
    eddbbbhggggfbbbdcb
    dcb....gfff....cba
    dc.e..........e.ba
    .dced.e..e..eedba.
    ..dcdded.ed.edba..
    ...ccccccbbbbba...`,
  ),

  trap_alarm: sprite(
    { fghi: 'gold 1', lmno: 'wood', w: 'bone 3', q: 'red 3' },
    `
    ..oooooooonnnnnm..
    ..nmmmmmgfmmmmml..
    ..nm....hg....nm..
    ..nm...ihgg...nm..
    ..nm..ihhggf..nm..
    ..nm..ihhggf..nm..
    ..nm..hhgggf..nm..
    ..nm.ihhgggff.nm..
    ..nm....qq....nm..
    ..nm....q.....nm..
    wwnmwwwwwwwwwwnmww
    .onml........onml.`,
  ),
};
