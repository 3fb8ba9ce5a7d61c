import { sprite } from '../kit/text-grid.ts';
import { underGlint } from './glint.ts';

const BRAZIER_STAND = `
  ..dcccbbbbba..
  ....bbbaaa....
  ......cb......
  .....dcbb.....
  ....dc..bb....
  ...dcb..cba...`;

const LAMP_CAP = `
  .....hg.....
  ....dccb....
  ..ddcccbba..
  .dccbbbbbaa.`;

const LAMP_POST = `
  ..dccbbbba..
  ....cbba....
  .....cb.....
  .....hg.....
  .....cb.....
  .....cb.....
  .....cb.....
  .....cb.....
  ....dcbb....
  ..ddccbbba..`;

/** What stands on a floor, to be used or picked up. */
export const FIXTURES = {
  stairs: sprite(
    { abcde: 'steel', ofghi: 'gold' },
    `
    eeeeedeeeeeedeeeeedeed
    eddddcedddddceddddcedc
    edbbbbbbbbbbbbbbbbbbdc
    edaKKKKKKKKKKKKKKKKadc
    ccaKKKKKKKKKKKKKKKKacb
    edaKKKooooooooooKKKaec
    edaKKKKKKKKKKKKKKKKadc
    edaKoffffffffffffoKadc
    edaKKooooooooooooKKadc
    ccaKKKKKKKKKKKKKKKKacb
    edafggggggggggggggfaec
    edaoffffffffffffffoadc
    edaooooooooooooooooadc
    edghhhhhhhhhhhhhhhhgdc
    ccfggggggggggggggggfcb
    edfggggggggggggggggfec
    edffffffffffffffffffdc
    edhiiiiiiiiiiiiiiiihdc
    edhhhhhhhhhhhhhhhhhhdc
    dcghhhhhhhhhhhhhhhhgcb
    cbggggggggggggggggggbb
    bbffffffffffffffffffba`,
  ),

  stairs_sealed: sprite(
    { abcde: 'steel', pqrs: 'red 1' },
    `
    eeeeedeeeeeedeeeeedeed
    eddddcedddddceddddcedc
    edbbbbbbbbbbbbbbbbbbdc
    edKdbKKdbKKKKdbKKdbKdc
    ccKcbKKcbKKKKcbKKcbKcb
    eddedddeddddddddddddec
    edbbbbbbbbbbbbbbbbbbdc
    edKcbKKcbssrrcbKKcbKdc
    edKcbaacsrrrrqbaacbKdc
    ccKcbKKsrrKKrqqKKcbKcb
    edacbaasrrKKrqpaacbaec
    edacbaarrrrKqqpaacbadc
    edKcbKKrrqqKqqpKKcbKdc
    edbcbbbcqqqqppabbcbbdc
    ccacbaacbppppaaaacbacb
    eddedddeddddddddddddec
    edbbbbbbbbbbbbbbbbbbdc
    edKcbKKcbKKKKcbKKcbKdc
    edacbaacbaaaacbaacbadc
    eeeeedeeeeeedeeeeededc
    dccccbdcccccbdccccbdcb
    bbbbbabbbbbbabbbbbabba`,
  ),

  coins: sprite(
    { ofghi: 'gold' },
    `
    ....iihh....
    ...ihhhhg...
    ...fggggf.W.
    ...ghhhgf...
    .iihfffiihh.
    ihhhhgihhhhg
    fggggffggggf
    .ffff..ffff.`,
  ),

  chest: sprite(
    { abcd: 'wood 1', fgh: 'gold 2' },
    `
    ..hgddddddddhg..
    .hgddddcccccchg.
    hhgddcccccccchgf
    hgfcccccccccbggf
    gffbbbbbbbbbbgff
    ggggggghhggggfff
    KKKKKKgKKfKKKKKK
    hgfdccgKgfcccggf
    hgfccccffccccggf
    gffbbbbbbbbbbgff
    gffbbbbbbbbbbgff
    fffaaaaaaaaaafff`,
  ),

  shrine: underGlint(
    { abcde: 'steel', mn: 'green 2' },
    `
    ....eeeeeddc....
    ...eedddddccb...
    ...eddbbbbccb...
    ...edbCCCCbcb...
    ...edbbbbCbcb...
    ...eddbCCbccb...
    ...eddbbbbccb...
    ...nddbCCbccb...
    ...nmddbbccbb...
    ..enmedddddcmb..
    .eddmdddccccmmb.
    .cccccccbbbbbba.
    eddddcddddcddccb
    cbbbbabbbbabbbaa`,
  ),

  brazier: sprite(
    { abcde: 'steel', lmn: 'wood' },
    `
    ....mn.ml.....
    ..nmlmnlmml...
    eedddddddccccb
    .bbbbbbbbbaaa.
    .ddcdccbcbbba.
    ${BRAZIER_STAND}`,
  ),

  brazier_lit: sprite(
    { abcde: 'steel', fgh: 'gold 1', pq: 'red 2' },
    `
    ......q.......
    ......qq...O..
    ..O..qOq......
    .....qOOq.....
    ...q.OYOq.q...
    ...qqOYYOqq...
    ..qOOYWYOOq...
    ..qOYWWWYOOq..
    ..qOYWWWWYOq..
    ..pOYYWWYYOp..
    hhhhhhhhhhgggf
    .bbbbbbbbbaaa.
    .ddcOccOcbOba.
    ${BRAZIER_STAND}`,
  ),

  decoy: sprite(
    { abcd: 'blue 1', lmno: 'wood', ghi: 'gold 2', q: 'red 3' },
    `
    .......dc.........
    ......dccb........
    .....dcccbb.......
    ....cbbbbbba......
    .....iihhhg.......
    .....iKhhKg.......
    .....hhhhgg.......
    ......gKKg........
    .h..qqqqqqqq...h..
    hgooddcccbbbonngh.
    .g..dccbcbba...n..
    ....dcchcbba..hgg.
    ....cbcbbaba..YWY.
    ....h.gnmh.g..OYO.
    .......nm.........
    .......nm.........
    .....onnmml.......`,
  ),

  lamp: sprite(
    { abcd: 'steel', gh: 'gold 2', v: 'bone 3' },
    `
    ${LAMP_CAP}
    ..gbcaaaag..
    ..gcaaaaag..
    ..gaaKaaag..
    ..gaavvaag..
    ..gaavvaag..
    ..gaavvaag..
    ${LAMP_POST}`,
  ),

  lamp_lit: sprite(
    { abcd: 'steel', gh: 'gold 2' },
    `
    ${LAMP_CAP}
    ..hOYYYYOh..
    Y.hYYWWYYh.Y
    ..hYWWWWYh..
    ..hYWWWWYh..
    O.hYWWWWYh.O
    ..hOYWWYOh..
    ${LAMP_POST}`,
  ),

  glowcap: sprite(
    { abcde: 'teal', mn: 'green 1' },
    `
    ..C...............
    .......eeCC.....C.
    .....eWWCCCdd.....
    ....eWWCCCWCdd....
    ...eCCCCCCCdddc...
    ...CCWCCdddddcc...
    ....cbbbbbbbbb....
    ........ed........
    .eCCd...ed...eCd..
    eWCCdc..ed..eWCdc.
    Cdddcc..ed..Cddcc.
    .bbbb..eedc..bbb..
    ..ed...eddc..ed...
    ..ed.n.eddc.ned...
    .nedmnnmdcmnmdcm..`,
  ),

  key: sprite(
    { fghi: 'gold 1' },
    `
    ..iih.......W...
    .ihghg.....WWW..
    ih...hg.....W...
    ih...hiiiiihhhhg
    hg...ggggggggggf
    .hghgf.....hg.hg
    ..gff......gf.gf`,
  ),

  pedestal: sprite(
    { abcde: 'bone', fgh: 'gold 1', pqr: 'red 1' },
    `
    ...rrrrrrrqq....
    .errqqqqqqqqpdc.
    eehqqqqqqppppgdc
    eeeeeedddddddccb
    .cbbbbbbbbbbbba.
    ...hhhhggggff...
    ...edcdcdcbcb...
    ...edcdcdcbcb...
    ...edcdcdcbcb...
    ..eeeddddccccb..
    .eddddcccccbbba.
    .cbbbbbbbbbbaaa.`,
  ),

  shop_rug: sprite(
    { abc: 'blue', gh: 'gold 2', pq: 'red 1', v: 'bone 3' },
    `
    vqqqqqqqqqq
    .qhhhhhhhhh
    vqhbbbbbbbb
    .qhbgbbbbbc
    vqhbbbbbbcg
    .qhbbbbbcgb
    vqhbbbbcgbb
    .qhbbbcgbbq
    vqhbbbcgbbq
    .qhbbbbcgbb
    vqhbbbbbcgb
    .qhbbbbbbcg
    vqhbgbbbbbc
    .qhbbbbbbbb
    vqggggggggg
    .pppppppppp`,
    { mirror: true },
  ),
};
