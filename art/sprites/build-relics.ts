import { sprite } from '../kit/text-grid.ts';

/** Relics of the flash, of lightning and of the shove, and the heroes' lanterns. */
export const BUILD_RELICS = {
  relic_night_veil: sprite(
    { abcd: 'violet 0', gh: 'steel 2' },
    `
    hhhhhhhhhgggg
    .dcdcbcdcbcb.
    .dcdcbcdcbcb.
    .dcYcbcdcbcb.
    .dcdcbcdcWcb.
    .dcdcbcdcbcb.
    .dcdcbYdcbcb.
    dccdcbcdcbcbb
    dcWdcbcdcbcbb
    dccdcbcdcbYbb
    dcbdcbbdcbcba
    cb.cba.cba.ba
    b...b...b...a`,
  ),

  relic_bottled_wisp: sprite(
    { abc: 'teal 1', mn: 'wood 2', gh: 'gold 2' },
    `
    ....nnm....
    ....nmm....
    ...cccbb...
    ....c.b....
    ..cc.Y.bb..
    .c..hY...b.
    c..hYYh...a
    c.hYWWYh..a
    c.hWKWKh..a
    c.hYWWYg..a
    c..hYYg...a
    .b..gg...a.
    ..bbaaaaa..`,
  ),

  relic_sun_shard: sprite(
    { abcd: 'gold 1' },
    `
    Y......W.....
    .Y....dWc...Y
    .....dWdc..Y.
    ....dWddcb...
    ....dWdccb...
    YY.dWddccb.YY
    ...dWdccbb...
    ..ddddccba...
    ..dddccba....
    .Y.dccba..Y..
    Y..ccba....Y.
    ...cba.......
    ...ba........`,
  ),

  relic_flash_powder: sprite(
    { abcd: 'bone 1', gh: 'steel 1' },
    `
    ......W......
    ..Y...W...Y..
    ...Y..Y..Y...
    .....YWY.....
    .WWYYWWWYYWW.
    .....YWY.....
    ...Y..d..Y...
    .....ddc.....
    ....dddcb....
    ..dddcccbba..
    hhhhhhhhggggg
    .hhhhggggggg.
    ....hgggg....`,
  ),

  relic_tin_halo: sprite(
    { abcd: 'steel 1' },
    `
    ......Y......
    .Y....Y....Y.
    ..Y.......Y..
    ...ddddccc...
    .ddWbaaabccc.
    dWb.......ccb
    dd.........cb
    ddc.......cbb
    .dddWWddccbb.
    ...cccbbba...
    ..Y.......Y..
    .Y....Y....Y.`,
  ),

  relic_hot_poker: sprite(
    { abc: 'steel 1', mn: 'wood 1' },
    `
    ..........OY.
    .......X.OYWY
    ........XOYYO
    ........OOXO.
    .......XOX...
    ......cX..X..
    .....cb......
    ....cb.......
    ...cb........
    ..nm.........
    .nnm.........
    nnm..........
    mm...........`,
  ),

  relic_cinder_boots: sprite(
    { abcd: 'wood 0' },
    `
    ..ddccb......
    ..ccbba......
    ..dcbba......
    ..dcbba......
    ..dcOba......
    ..dcbba....O.
    O.dcObbb.....
    O.dcbbccb..X.
    XOdcbbbccb.O.
    OYdbbbbbbbaYO
    XYaaaaaaaaaOX
    .OYYOYWYOYYO.
    ..XOXOOOXOX..`,
  ),

  relic_copper_coil: sprite(
    { abc: 'red 2', gh: 'steel 1' },
    `
    C....WC....C.
    .C..CWWC..C..
    .....hg......
    ...cccbba....
    ..c..hg..a...
    ...cccbba....
    ..c..hg..a..C
    C..cccbba..C.
    .Cc..hg..a...
    ...cccbba....
    .....hg......
    ...hhhggg....
    ..hhhggggg...`,
  ),

  relic_leyden_jar: sprite(
    { abc: 'blue 1', gh: 'gold 2', st: 'steel 2' },
    `
    ....hhg....
    ....hgg....
    .....g.....
    ..tttsss...
    .ccbbbWbba.
    .cbbbWCbba.
    .cbbWCbbba.
    .cbWWWWCba.
    .cbbbWCbba.
    .cbbWCbbba.
    .ttttsssss.
    .tttssssss.
    ..tssssss..`,
  ),

  relic_thunder_clogs: sprite(
    { abcd: 'wood 1' },
    `
    .......WC....
    ......WC.....
    .....WWWC....
    .......C.....
    ddc...C.....d
    dccb.......dc
    dccbbdddddccb
    dcccccccccbba
    cbbbbbbbbbba.
    .aa.....aa...
    .aa.....aa...
    C..C..CC..C.C`,
  ),

  relic_giants_gauntlet: sprite(
    { abcd: 'steel 1', gh: 'gold 1' },
    `
    ..dc.dc.dc...
    .ddcbdcbdcbdc
    .dccadcadcacb
    .hhgahgahgagg
    .dccccccccbba
    ddcbcccccbbba
    dccbcccccbbba
    .cbacccbbbba.
    ..bbccbbbba..
    ...hhhgggg...
    ..ddcccbbba..
    ..dccccbbba..
    .ddcccbbbbaa.`,
  ),

  relic_war_drum: sprite(
    { abc: 'red 1', mno: 'bone 2', gh: 'gold 2' },
    `
    o...........n
    .n.........m.
    ..n.......m..
    ...oooonnn...
    .oooooonnnnm.
    .goooonnnnmg.
    .chhhhhgggga.
    .cchcbbhbbga.
    .chchbhbgbga.
    .hccbhbbbgaa.
    .hcbbhbbbgaa.
    .ghhhhhggggg.
    ...ggggggg...`,
  ),

  relic_keepers_lantern: sprite(
    { abc: 'gold 1' },
    `
    ....ccb....
    ...c...b...
    ...c...b...
    ...cccba...
    ..cccbbba..
    Y.cYYYYYa.Y
    ..cYYWYYa..
    YYcYWWWYaYY
    ..cYWWWYa..
    Y.cYYOYYa.Y
    ..cccbbba..
    .cccbbbbaa.`,
  ),

  relic_moth_lamp: sprite(
    { abc: 'violet 1', mno: 'bone 1' },
    `
    ...b.....b...
    ....b...b....
    oo...cba...nn
    oono.cba.nnmn
    onnocWWYannmm
    oncncWWYanbmm
    .onncYWYanmm.
    ..nncYYYamm..
    .onn.cba.nmm.
    .onm.cba.mmm.
    ..m...b...m..`,
  ),

  relic_bell_lantern: sprite(
    { abcd: 'teal 1' },
    `
    .....dc......
    ....d..b.....
    .....dc......
    ....ddcb.....
    ...ddccba....
    ...dYYYYa....
    ...dYWWYa....
    ..ddYWWYba...
    ..dcYYYYba...
    .ddcccbbbaa..
    ddccccbbbbaa.
    .....YO......`,
  ),
};
