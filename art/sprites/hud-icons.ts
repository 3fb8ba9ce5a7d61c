import { sprite } from '../kit/text-grid.ts';

/** The gauges and buttons of the interface. */
export const HUD_ICONS = {
  icon_heart: sprite(
    { abcd: 'red 1' },
    `
    .cc...cc.
    cddc.cccb
    cdWccccbb
    cdcccccbb
    .cccccba.
    ..cccba..
    ...cba...
    ....a....`,
  ),

  icon_flame: sprite(
    { q: 'red 3' },
    `
    ...O...
    ...OO..
    ..OYO..
    O.OYYO.
    OOYYYOO
    OYYWYYO
    OYWWWYq
    .OYWYq.
    ..qqq..`,
  ),

  icon_coin: sprite(
    { fghi: 'gold 1' },
    `
    ..iihh..
    .ihhhhg.
    ihhighgf
    ihhighgf
    hhhighgf
    hhhighgf
    .ggggff.
    ..ffff..`,
  ),

  icon_star: sprite(
    { abcd: 'teal 1' },
    `
    ....d....
    ...ddc...
    ...ddc...
    ddddWcccb
    .cdddccb.
    ..ccccb..
    ..ccbcb..
    .ccb.bba.
    .cb...ba.`,
  ),

  icon_strike: sprite(
    { rst: 'steel 2', gh: 'gold 2', n: 'wood 2' },
    `
    ...........ttt
    ..........ttts
    .........tttsr
    ........tttsr.
    .......tttsr..
    ..h...tttsr...
    ..hh.tttsr....
    ...hhttsr.....
    ....hgsr......
    ....nggg......
    ...nnn.gg.....
    .hhnn...g.....
    .hgg..........
    ..g...........`,
  ),

  icon_vault: sprite(
    { abcd: 'teal 1', rst: 'steel 2' },
    `
    ....ddddc.....
    ..dddcccccc...
    .ddc.....ccb..
    .dc.......cb..
    dc......ddcccb
    dc.......dccb.
    cb........cb..
    .....ttss.....
    .....tssr.....
    .....ssrr.....
    .....tssr.....
    .....ssrr.....`,
  ),

  icon_lantern: sprite(
    { fgh: 'gold 1' },
    `
    ...hhg...
    ..h...f..
    ...hgf...
    .hhhgggf.
    hggggggff
    .gOYYYOf.
    .gYYWYYf.
    .gYWWWYf.
    .gYWWWYf.
    .gOYYYOf.
    hhgggggff
    .fffffff.`,
  ),

  icon_lantern_shut: sprite(
    { fgh: 'gold 1', abc: 'steel' },
    `
    ...hhg...
    ..h...f..
    ...hgf...
    .hhhgggf.
    hggggggff
    .gccccbf.
    .gaaaaaf.
    .gccccbf.
    .gaaOaaf.
    .gccccbf.
    hhgggggff
    .fffffff.`,
  ),

  icon_bag: sprite(
    { lmnop: 'wood', gh: 'gold 2' },
    `
    ....onnm....
    ...o....m...
    .ppooooonnm.
    poooooonnnmm
    ooonnnnnnnmm
    nnnnnhgnnmml
    nllllhglllll
    onnnnggnnmml
    onnnnnnnnmml
    onnnnnnnmmml
    .mmmmmmmlll.`,
  ),

  icon_map: sprite(
    { abcd: 'bone 1', r: 'red 2' },
    `
    dddddddddddc
    dcaaaaacaacb
    dcaccccccacb
    dcacaaaacacb
    dcacarrccacb
    dcccarracacb
    dcacaaaacccb
    dcaccccccacb
    dcaaacaaaacb
    cbbbbbbbbbbb`,
  ),

  icon_clock: sprite(
    { fgh: 'gold 1', uvw: 'bone 2' },
    `
    ...hhhhg...
    ..hwwwwvg..
    .hwwwKwwvg.
    hwwwwKwwwvf
    hwwwwKwwwvf
    hwwwwKKKwvf
    gwwwwwwwvuf
    gvwwwwwvvuf
    .gvvvvvuuf.
    ..guuuuuf..
    ...fffff...`,
  ),

  icon_turns: sprite(
    { mno: 'wood 2', st: 'steel 3', gh: 'gold 2' },
    `
    ooooonnnm
    .t.....s.
    .thhhhgs.
    ..thhgs..
    ...tgs...
    ...ths...
    ..t.h.s..
    .t.hhg.s.
    .thhhggs.
    ooonnnnmm`,
  ),

  icon_lock: sprite(
    { fghi: 'gold 1', rst: 'steel 2' },
    `
    ..tttsr..
    .ts...sr.
    .ts...sr.
    .ts...sr.
    iihhhhhgg
    ihhhKhggf
    ihhKKKggf
    hhhhKgggf
    hhggKggff
    gffffffff`,
  ),

  icon_skull: sprite(
    { abcd: 'bone 1' },
    `
    ..ddddc..
    .dddddcb.
    dddddcccb
    dKKdcKKcb
    dKKdcKKcb
    cddcKccbb
    .bdcccba.
    ..dKcKb..
    ..cbcbb..`,
  ),

  icon_shield: sprite(
    { rst: 'steel 2', abcd: 'blue 1' },
    `
    ttttttssr
    tddccbbar
    tdcccbbar
    tccccbbar
    tccccbbar
    sccccbbar
    .scccbar.
    ..sccar..
    ...srr...
    ....r....`,
  ),

  icon_shove: sprite(
    { abcd: 'skin 1', ijk: 'blue 1' },
    `
    ...dbd........
    .dbdbdbc......
    .dbdbdbc..Y...
    .dbdbdbc..YO..
    .ddddddc...YO.
    .ddddccc.YYYYO
    dbdddccb.OOOOO
    ddbdcccb...OO.
    .ddcccb...OO..
    ..cccbb...O...
    ..kkkjj.......
    ..jjjii.......`,
  ),

  icon_flash: sprite(
    { gh: 'gold 2' },
    `
    ......Y......
    .h....Y....h.
    ..Y..YWY..Y..
    ...Y.YWY.Y...
    ....YWWWY....
    ..YYWWWWWYh..
    YYWWWWWWWWWhg
    ..YYWWWWWhh..
    ....YWWWh....
    ...Y.hWh.h...
    ..h..hWh..h..
    .g....h....g.
    ......g......`,
  ),

  icon_key: sprite(
    { fghi: 'gold 1' },
    `
    ..iihh..
    .ihgghg.
    ih....hg
    ih....hg
    .hhhhgf.
    ..ghgf..
    ...hg...
    ...hg...
    ...hghg.
    ...hg...
    ...hghhg
    ...gfggf`,
  ),

  icon_hunter: sprite(
    { abc: 'violet 2', pqr: 'pink 2' },
    `
    ....cccbb....
    ..cb.....ba..
    .c..rrqqp....
    ...rKKKKKp..b
    c.rKKKKKKKp.b
    c.rKXXKXXKp.b
    b.qKKXKXKKp.a
    b.qKKKKKKKp.a
    b.qKKKKKKKp..
    b..pKKKKKp...
    ....ppppp..a.
    ..bb.....aa..
    ....bbaaa....`,
  ),
};
