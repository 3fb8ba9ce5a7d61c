import { sprite } from '../kit/text-grid.ts';

/** Relics that stun, poison, burn or paralyse, and the ember that outlasts them. */
export const AFFLICTION_RELICS = {
  relic_millstone: sprite(
    { abcde: 'steel' },
    `
    ....eeddd....
    ..eeddcdddc..
    .eecddcddcdc.
    .eddcddddddc.
    edddddKKddccc
    eccddKKKKdddc
    dddddcKKdcddc
    cdddcddddcdcb
    ccdcddcdddcba
    bccddccddcbba
    .bccccbbbbba.
    ..bbbbbbaaa..`,
  ),

  relic_cold_needle: sprite(
    { bcd: 'blue 2', st: 'steel 3' },
    `
    ..C......tts.
    .CWC....tt.s.
    ..C.....t.sc.
    .......ttsc..
    ......tts..c.
    .....tts...c.
    ....tts...c..
    ...dds...c...
    ..ddc....c..C
    ..dc......cc.
    .dc....C.....
    .c...........
    W............`,
  ),

  relic_adder_fang: sprite(
    { abcd: 'bone 1', pq: 'red 1', uvw: 'green 2' },
    `
    ..qqqqqqp.
    .qqqqpppp.
    .dddccbba.
    .dddccba..
    dddccba...
    ddccba....
    ddcba.....
    ddcb......
    dcb....w..
    .cb...wvu.
    .db..wWvvu
    ..c..wvvuu
    ......vuu.`,
  ),

  relic_plague_jar: sprite(
    { mno: 'wood 1', tuvw: 'green 1', rs: 'steel 2', b: 'bone 3' },
    `
    ...ooonm...
    ..sssssrr..
    ...s...r...
    .sswwwwvrr.
    swwvvvvvuur
    swvWWWWbuur
    swWKKWKKbur
    svWKKWKKbur
    svvWWKWbutr
    svvuWbWuutr
    suuuuuuuttr
    .srrrrrrrr.`,
  ),

  relic_leech_charm: sprite(
    { fgh: 'gold 1', abcd: 'red 1' },
    `
    hg.......gf
    .g.......f.
    ..g.....f..
    ...gg.ff...
    ....hgf....
    .....c.....
    ....dcb....
    ...dccbb...
    ..dWccbba..
    ..ddccbba..
    ..dccbbba..
    ...cbbaa...
    ....aaa....`,
  ),

  relic_powder_keg: sprite(
    { mnop: 'wood 1', bcd: 'steel 1' },
    `
    .........Y..
    .......OYWY.
    ......d..O..
    .....d......
    ..ppooonnm..
    .ddddcccbbb.
    .ppoonoonnm.
    ppoXXnoXXnmm
    ppooXXXXnnmm
    ppooXXXXnnmm
    .poXXnoXXnm.
    .dddccccbbb.
    ..oonnnnmm..`,
  ),

  relic_storm_thorn: sprite(
    { tuvw: 'green 1', h: 'gold 3' },
    `
    .......w...wv
    ..YY...wv.wvu
    .YY....wvwvu.
    YWYY....wvu..
    .Yh.w..wvuvvw
    .h..wvwvu.u..
    h....wvu.....
    .w..wvuvvw.Y.
    .wvwvu.u..YY.
    ..wvu....YWYY
    .wvuvvw...Yh.
    wvu.u....Yh..
    vu.......h...`,
  ),

  relic_last_ember: sprite(
    { abcd: 'red', st: 'steel 1' },
    `
    ......O.....
    ..Y..OO.....
    .....OYO..O.
    ....XOYO....
    ...XOYYOX...
    ...XOYWYX...
    ..bcXYYOcb..
    .tsbbOXbbsa.
    tssXbbOasXba
    tsbOXsbXOaaa
    .sabOXXObaa.
    ..aaabbaaa..`,
  ),
};
