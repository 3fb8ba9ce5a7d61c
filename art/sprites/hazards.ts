import { INK } from '../kit/colour.ts';
import { Picture } from '../kit/picture.ts';
import { parseGrid, sprite } from '../kit/text-grid.ts';

const WEB = `
  t..........t
  .t.........t
  ..tss.....st
  ..st.sssss.t
  ..s.t......t
  ...s.t.....t
  ...s..tsssst
  ...s..st...t
  ...s..s.t..t
  ...s..s..tst
  ..s...s..stt
  tttttttttttW
  ..s...s..stt
  ...s..s..tst
  ...s..s.t..t
  ...s..st...t
  ...s..tsssst
  ...s.t.....t
  ..s.t......t
  ..st.sssss.t
  ..tss.....st
  .t.........t
  t..........t`;

/** An outline would fill the gaps between the threads, so they only cast a shadow. */
function web(): Picture {
  const picture = new Picture(24, 24);
  const wholeRows = WEB.replaceAll(/(\S+)(\S)/g, (row, left) => row + [...left].reverse().join(''));

  picture.draw(parseGrid({ stW: [INK, INK, INK] }, wholeRows), 0, 1);
  picture.draw(parseGrid({ st: 'steel 3' }, wholeRows), 0, 0);
  return picture;
}

const GRATE = { abcde: 'steel', gh: 'gold 2', q: 'red 2' } as const;

/** What hurts, holds or bursts, and what is left afterwards. Each is larger and brighter than a decal. */
export const HAZARDS = {
  afterglow: sprite(
    { a: 'gold 3' },
    `
    ....a....
    ....Y....
    ..a.Y.a..
    ...YWY...
    aYYWWWYYa
    ...YWY...
    ..a.Y.a..
    ....Y....
    ....a....`,
  ),

  web: web(),

  bones: sprite(
    { abcde: 'bone', pq: 'red 1' },
    `
    ..e.e...............
    e.d.d.e..deeed......
    .ddddc..deeeedc.....
    ..cdc..deeeeddcc....
    ...d...deKKddKKc....
    ...d...ddKXddKXc..ed
    ...dc..cdddKddcb.edc
    ...dc...bdddddb.edb.
    ed.qqqppKdKdKdKedb..
    dedqpKdddKcccKddKqp.
    .cKedKKKdcKKKKcKeddc
    ..ddKeddKdcKeeddKKcb
    .edcbKKcbKKKdbKKddc.
    .dc..eddddcc.cb..cb.`,
  ),

  barrel: sprite(
    { lmno: 'wood 1', abcd: 'steel', pqrs: 'red 1', w: 'bone 4', v: 'bone 3' },
    `
    .........vv.....
    ........v..v....
    ....ooonvnnm....
    ..oonmmKvKmmnm..
    ..onmmmmKmmmll..
    ..doonnnnnmmlb..
    .sddddccccbbbap.
    .srrqrrqqqpqqpp.
    ssrrqrwwwwpqqppp
    srrqrwwwwwvqqqpp
    srrqrwKwwKvqpqpp
    srrqrwKwwKvqpqpp
    srrqrqwwvvqqpqpp
    rrrqrqwpvpqqpqpp
    .rrqrrqqqqqqppp.
    .ddddcccccbbbaa.
    ..rqqqqpqqpppp..
    ...qqqppppppp...`,
  ),

  puffball: sprite(
    { abcde: 'violet', fghi: 'green 1' },
    `
    ....i......h......
    ........i.....i...
    ......h...i.......
    .......eddc.......
    .....eeKihKcc.....
    ...eeeddKKccccb...
    ..eeihddddccihcb..
    ..edhgdddccchgcb..
    .eeddddihcccccbbb.
    .eddddchgccccbbba.
    .dihdcccccbihbbba.
    .dhgccccccbhgbbaa.
    ..ccccihbbbbbbaa..
    ...bbbhgbbbbaaa...
    .hg..bbaaaaaa..gf.
    hggfhgf.gff.hgfgff`,
  ),

  spikes_down: sprite(
    GRATE,
    `
    hhKKhhKKhhKKhhKKhhKKhh
    hddddddddddddddddddcbg
    KdccccccccccccccccccbK
    KdcKKKKccKKKKccKKKKcbK
    hdcKdcKccKdcKccKdcKcbg
    hdcKcbKccKcbKccKcbKcbg
    KdcddddccddddccddddcbK
    KdccccccccccccccccccbK
    hdcKKKKccKKKKccKKKKcbg
    hdcKdcKccKdcKccKdcKcbg
    KdcKcbKccKcbKccKcbKcbK
    KdcddddccddddccddddcbK
    hdccccccccccccccccccbg
    hdcKKKKccKKKKccKKKKcbg
    KdcKdcKccKdcKccKdcKcbK
    KdcKcbKccKcbKccKcbKcbK
    hdcddddccddddccddddcbg
    hcbbbbbbbbbbbbbbbbbbbg
    KKggKKggKKggKKggKKggKK`,
    { size: 24 },
  ),

  spikes_up: sprite(
    GRATE,
    `
    ....X.....X.....X.....
    ....W.....W.....W.....
    ....Wd....Wd....Wd....
    hhKKWdKKhKWdKKhKWdKKhh
    hbbeWdcbbeWdcbbeWdcbag
    KbaeedcaaeedcaaeedcaaK
    KbaKKKKaaKKKKaaKKKKaaK
    hbaaXaaaaaXaaaaaXaaaag
    hbaaWdaaaaWdaaaaWdaaag
    KbaaWdaaaaWdaaaaWdaaaK
    KbaeWdcaaeWdcaaeWdcaaK
    hbaeedcaaeedcaaeedcaag
    hbaKKKKaaKKKKaaKKKKaag
    KbaaXaaaaaXaaaaaXaaaaK
    KbaaWdaaaaWdaaaaWdaaaK
    hbaaWdaaaaWdaaaaWdaaag
    hbaeWdcaaeWdcaaeWdcaag
    KbaeedcaaeedcaaeedcaaK
    KbaKKKKaaKKKKaaKKKKaaK
    hbbbbbbbbbbbbbbbbbbbag
    haaaaaaaaaaaaaaaaaaaag
    KKggKKggKKggKKggKKggKK`,
    { size: 24 },
  ),

  plate: sprite(
    { abcde: 'steel', gh: 'gold 2' },
    `
    hhKKhhKKhhKKhhKKhh
    hKKKKKKKKKKKKKKKKg
    KKeddddddddddddcKK
    KKdbcccchhccccbbKK
    hKdccccchhcccccbKg
    hKdccchhhhggcccbKg
    KKdcccchhggccccbKK
    KKdcccccggcccccbKK
    hKdbccccccccccbbKg
    hKcbbbbbbbbbbbbbKg
    KKbbbbbbbbbbbbaaKK
    KKaaaaaaaaaaaaaaKK
    ggKKggKKggKKggKKgg`,
  ),

  ash: parseGrid(
    { abcd: 'bone', k: 'wood', q: 'red 2' },
    `
    ..........a.........
    ...a...aaaaaa...a...
    .....aaakkkkaaa.....
    ..aaakkkbbkkkkaaa...
    .aakkkbbccbakkkkaa.a
    aakkkbccbbbaakqkkaa.
    .akkbbbbbabaakkkkkaa
    aakkkaaaaaakkkbbakka
    .aakqkkkkkkkkbcbaka.
    a.aakkkbbakkkkaakaa.
    ....aakkaakkkkkaa...
    ..a...aaaaaaaaa...a.
    .........aa.........`,
  ),

  tracks: parseGrid(
    { abcde: 'bone' },
    `
    .........d.d.d.
    .........c.c.c.
    ...............
    ..........ddd..
    .........dcccc.
    ..........K.K..
    d.d.d..........
    c.c.c..........
    ...............
    .ddd...........
    dcccc....d.d.d.
    .K.K.....c.c.c.
    ...............
    ..........ddd..
    .........dcccc.
    ..........K.K..`,
  ),

  glint: parseGrid(
    { gh: 'gold 2' },
    `
    ....h..........
    ....Y..........
    ..hYWYh.....g..
    ....Y..........
    ....h..........
    ...........Y...
    .g........YWY..
    ...........Y...
    ......h........
    ...g.....g.....`,
  ),

  thicket: sprite(
    { abcd: 'green 1' },
    `
    ...d......d......d....
    ...c..d...c...d..c..d.
    .d.c..c..dc...c..c..c.
    .c.cd.c..cb.d.c.dc.dc.
    .c.bc.cd.cb.c.cd.b.cb.
    .cbbc.bc.cb.c.bc.b.cb.
    .bbabdbcdbbdcbbcdbbcb.
    ..babcabcbacbabbcabb..
    d.aabcabcaacbaabcaab.d
    c.dabbaab.abbd.abd.a.c
    c.c.ab.ad.dabc.dac.d.c
    cdc.dc.dc.c.ac.c.c.cdc
    bcb.cb.cb.cd.cdc.cdccb
    bcbdcbdcbdbcdbcbdbcbcb
    .bacbbcbacbbcabacabab.
    .aabbabbabbabaabbabaa.
    ..aabaabaabaab.abaaa..`,
  ),

  rubble: sprite(
    { abcde: 'bone' },
    `
    ...dc...............
    ..dcbb.......ddc....
    ...ba.......dccbb...
    .......ddc..cbbba...
    ......dccbb..aaa..cb
    cb...dcccbba........
    .....cbbbbaKdc......
    ......aaaaKdcbb..dc.
    ..ddc......bbaa.dcbb
    .dccbb...........ba.
    .cbbaa..dc...cb.....
    ........ba..........`,
  ),
};
