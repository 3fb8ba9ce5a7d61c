import { sprite } from '../kit/text-grid.ts';

const BRAZIER_STAND = `
  ..dcccbbbbba..
  ....bbbaaa....
  ......cb......
  .....dcbb.....
  ....dc..bb....
  ...dcb..cba...`;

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

  shrine: sprite(
    { abcde: 'steel', hij: 'teal 2', mn: 'green 2' },
    `
    .......C........
    ......CWC.......
    .....CWWji......
    .....jWjih......
    ......jih.......
    .......h........
    ................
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
};
