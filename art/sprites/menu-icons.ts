import { sprite } from '../kit/text-grid.ts';

/** Icons for the buttons of the hub and of a run. */
export const MENU_ICONS = {
  icon_trophy: sprite(
    { fghi: 'gold 1', mn: 'wood 1' },
    `
    ..iiihhhgg..
    hhiWhhhggfgg
    h.iWhhhggf.f
    h.ihhhhggf.f
    .gihhhhggff.
    ...hhhggf...
    ....hggf....
    .....gf.....
    .....hf.....
    ...ihhggf...
    ..nnnnnnnm..
    ..nmmmmmmm..`,
  ),

  icon_book: sprite(
    { abcd: 'bone 1', qr: 'red 1' },
    `
    .dddc...cddc.
    rddddcbcdddcq
    rdaaadbcaaacq
    rdddddbcdddcq
    rdaaadbcaaacq
    rdddddbcdddcq
    rdaaddbcaadcq
    rccdddbcddcbq
    rrrrccaccqqqq
    ....rrqqq....`,
  ),

  icon_calendar: sprite(
    { abcd: 'bone 1', qrs: 'red 1', t: 'steel 3' },
    `
    ..t.....t..
    sstssssstrr
    srKrrrrrKrq
    rrrrrrrrqqq
    ddddddddddc
    ddddadadadc
    ddddddddddc
    ddadadrrddc
    ddddddrrddc
    ddadadddddc
    cccccccccbb`,
  ),

  icon_replay: sprite(
    { abcd: 'teal 1' },
    `
    d...ddccc....
    dd.dcbbbccb..
    dddc.....cbb.
    ddcc......cb.
    cccb.W.....cb
    .....WW....cb
    .....WWW...cb
    .....WW....cb
    .dc..W....cba
    .ccb.....cba.
    ..cbbcccbba..
    ....bbbaa....`,
  ),

  icon_pack: sprite(
    { mnop: 'wood 1', ab: 'bone 3' },
    `
    ..ppppbbpppo
    .ppppbbpppon
    ppppbbppponn
    oooobaooomnn
    oooobaooomnn
    oooobaooomnn
    ooooaaooomnn
    ooooooooomnn
    ooooobbbomnm
    ooooobaaomm.
    nnnnnnnnnm..`,
  ),

  icon_gear: sprite(
    { bcde: 'steel 1' },
    `
    .....ed.....
    .ee..ed..dc.
    .eddeddddcc.
    ..eddddddc..
    ..eddbbddc..
    eeddb..edccc
    dddcb..dccbb
    ..ddcedccb..
    ..dccccccb..
    .ddccccbbbb.
    .cc..cb..bb.
    .....bb.....`,
  ),

  icon_explore: sprite(
    { fgh: 'gold 1', bc: 'bone 3', q: 'red 2', st: 'blue 1' },
    `
    ....hhhgg....
    ..hhcccccgg..
    .hcccccccXbg.
    .hcccccXXcbg.
    hcccccXXqcbbf
    hccccXXqqcbbf
    hcccttKqcbbbf
    gcccttscbbbbf
    gccttsccbbbbf
    .gctscbbbbbf.
    .gtcbbbbbbbf.
    ..ggbbbbbff..
    ....fffff....`,
  ),

  icon_pause: sprite(
    { bcd: 'bone 2' },
    `
    dddc..dddc
    dccb..dccb
    dccb..dccb
    dccb..dccb
    dccb..dccb
    dccb..dccb
    dccb..dccb
    dccb..dccb
    dccb..dccb
    dccb..dccb
    cbbb..cbbb`,
  ),

  icon_stairs: sprite(
    { abcde: 'steel', gh: 'gold 2' },
    `
    eeed.....hhg.
    dccb.....hhg.
    dccb.....hhg.
    dcceeed.hhhgg
    dcccccb..hhg.
    dcccccb...g..
    dcccccb......
    dccccceeed...
    dccccccccb...
    dccccccccb...
    dcccccccceeed
    cbbbbbbbbbbbb`,
  ),

  icon_wait: sprite(
    { mno: 'wood 1', cd: 'blue 3', gh: 'gold 2' },
    `
    oooooooon
    nnnnnnnmm
    .ddddddc.
    .dhhhhgc.
    ..dhhgc..
    ...dhc...
    ...dhc...
    ..ddhcc..
    .dddhddc.
    .dhhhggc.
    oooooooon
    nnnnnnnmm`,
  ),
};
