import { sprite } from '../kit/text-grid.ts';

/** Items that are wielded, worn or thrown. They lie on the floor and fill the bag. */
export const GEAR = {
  item_sword: sprite(
    { rst: 'steel 2', gh: 'gold 2', mn: 'wood 2' },
    `
    ..........tt
    .........tts
    ........ttsr
    .......tnsr.
    ......ttmr..
    ..h..ttsr...
    ..hhtnsr....
    ...hgsr.....
    ...mggg.....
    ..nm..gg....
    hnm.........
    gg..........`,
  ),

  item_armour: sprite(
    { abcde: 'steel', gh: 'gold 2', mn: 'wood 1' },
    `
    .eed....dcc.
    eeddh..gdccb
    eddedhgdccbb
    cbeeddddccba
    ..eedddccb..
    ..edddcccb..
    ..dddcdcbb..
    ...dcccbb...
    ...nnhgmm...
    ..eddcdcbb..
    ..dccbcbba..`,
  ),

  item_pick: sprite(
    { abcde: 'steel', mno: 'wood 1' },
    `
    ...eeeed....
    .eedddddd.on
    ed...ccddon.
    .......ddc..
    ......onddc.
    .....on..dc.
    ....on...dc.
    ...on....dc.
    ..on.....db.
    .on......c..
    om......c...`,
  ),

  item_map: sprite(
    { abcd: 'bone 1', r: 'red 2', g: 'green 2' },
    `
    dddd....dddc
    dcccbbbbdccb
    dcggbbbbrcrb
    dgggbbbbdrcb
    dcgcbbabrcrb
    dcccbabbdccb
    dcccbbbbdccb
    dcacabbbdggb
    dcccbbbbdcgb
    cbbbbbbbcbbb
    ....aaaa....`,
  ),

  item_decoy: sprite(
    { abcd: 'blue 1', mn: 'wood 2', ghi: 'gold 2', q: 'red 3' },
    `
    .....dc.....
    ....dccb....
    ...cbbbba...
    ...ihhhhg...
    ...iKhhKg...
    ....hhgg....
    h..qqqqqq..h
    gnndccbbannh
    ...dccbba...
    ...h.nm.g...
    .....nm.....
    .....nm.....`,
  ),

  item_smoke: sprite(
    { abcde: 'steel', pq: 'red 2' },
    `
    ......eeed..
    ....eeeeddc.
    ...eeddeddcc
    ...eddccdcb.
    ....dc..cb..
    ...dc.......
    ..dddcc.....
    .deddccb....
    ddddcccbb...
    qqqqqpppp...
    .cccbbba....
    ..bbbaa.....`,
  ),

  item_bomb: sprite(
    { abcde: 'steel', no: 'wood 3' },
    `
    .........Y..
    .......oYWO.
    ......n..O..
    ....ddc.....
    ...cccbb....
    .ccdcbbbba..
    .cdecbbbba..
    ccdcbbbbbaa.
    cccbbbbbbaa.
    cbbbbbbbaaa.
    .bbbbbbaab..
    .abbaaaaba..
    ...aaaaa....`,
  ),
};
