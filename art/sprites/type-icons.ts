import { sprite } from '../kit/text-grid.ts';

/** One for each type, shown on the skills of that type. */
export const TYPE_ICONS = {
  type_normal: sprite(
    { abcde: 'skin', st: 'steel 3' },
    `
    ...ee.ee.....
    .eeddbeddee..
    eddbddbddbedc
    eddbddbddbdcb
    dddbddbdcbdcb
    dccbccbccbccb
    bbbbbbbdcbbba
    eeeeddbdcccb.
    dddddcbccccb.
    .cccccccccb..
    ..ttttssss...
    ..tsssssss...`,
  ),

  type_water: sprite(
    { abcde: 'blue' },
    `
    ......e......
    .....edd.....
    .....edc.....
    ....eddcc....
    ...edddccb...
    ...eddcccb...
    ..edWdccccb..
    .edWddccccbb.
    .ddWdcccccbb.
    .dddccccccbb.
    .cdcccccdbbb.
    ..ccccddbbb..
    ....bbbbb....`,
  ),

  type_fire: sprite(
    { abcd: 'red 1' },
    `
    ......c......
    .....cc......
    .....cdc..c..
    ..c.cddc..cb.
    ..cccdOdc.cb.
    .ccddOOdcccb.
    .cddOYYOddcbb
    ccdOYYYYOdcbb
    cddOYWWYOdcba
    ccdOYWWYYOcba
    .ccOYWWYOcba.
    ..bcOYYOcba..
    ....bbbaa....`,
  ),

  type_grass: sprite(
    { abcde: 'green' },
    `
    ........eeeed
    .....eeedddbc
    ...eedddddbcc
    ..eddddddbccb
    .eddcdddbcccb
    .eddcddbbbbcb
    .dddcdbccccb.
    .dddcbcccccb.
    .dddbbbbccb..
    ..dbcccccb...
    ..bcccbbb....
    .cb..........
    cb...........`,
  ),

  type_electric: sprite(
    { fghi: 'gold 1' },
    `
    ......iiiihg.
    .....iihhhg..
    ....iihhhg...
    ...iihhhg....
    ..iihhhg.....
    .iihhhhhhhhg.
    .ggggihhhhg..
    .....ihhhg...
    ....ihhhg....
    ....ihgf.....
    ...ihgf......
    ...hf........
    ..g..........`,
  ),

  type_flying: sprite(
    { bcde: 'steel 1', k: 'blue 4' },
    `
    ..........eee
    .......eeeeed
    ....eeeekkkd.
    ..eeekkkddc..
    .eekkkkkkkkkd
    .ekkkdkkkkdd.
    ekkkdkddccc..
    ekkdkkkkkkd..
    ekkdkkdddc...
    dkkdkdcc.....
    .ddkkkkd.....
    ..cdddc......`,
  ),

  type_poison: sprite(
    { abcde: 'violet' },
    `
    ...eeeeddd...
    .eeeddddddcc.
    .eeddddddccb.
    eedddddddcccb
    edKKKdddKKKcb
    edKKKKdKKKKcb
    .ddKKdddKKcb.
    .dddddKdcccb.
    ..cddKKKccb..
    ...dddcccb...
    ...dKdKcKb...
    ...cccbbbb...`,
  ),

  type_ground: sprite(
    { abcde: 'wood', gh: 'green 2' },
    `
    .h...h.....h.
    hhhhhhg.hhhgg
    gdggdgg.gggcg
    edddddK.Kdccb
    dddedKKKdcccb
    cccccKKcbbbba
    ddddddKKccccb
    dedddddKKcdcb
    ccccccKKbbbba
    ccdcccKbbbcba
    .bbbbbKaaaaa.`,
  ),

  type_rock: sprite(
    { abcde: 'bone' },
    `
    .....eeeed...
    ...eeeddddb..
    ..eeddddddbb.
    ..ddddddcbbb.
    .dcddddcbbbba
    .dccccccbbbba
    dccccbccbbbaa
    dcccbcccbbaaa
    cccbccccb.ddc
    cccbcccbb.dcb
    .bbbbbbba.cba`,
  ),

  type_bug: sprite(
    { abcde: 'green', mn: 'wood 2' },
    `
    ...n.....n...
    ....n...m....
    .....nnm.....
    n...nYnYm...m
    .n.eedadcc.m.
    ..eeddadccb..
    nnedddacccbmm
    ..ddddacccb..
    ..dddcaccbb..
    .n.dccacbb.m.
    n...cbaba...m`,
  ),
};
