import { creature } from './creature.ts';

/** A glaring, long-eared cave bat. */
const zubat = creature(
  'zubat',
  { abcde: 'violet', pqr: 'pink 1' },
  `
  .ee................ee. | .ee................ee.
  .ddd....e....e....ddd. | .ddd....e....e....ddd.
  ddcdd...dd..dd...ddcdd | ddcdd...dd..dd...ddcdd
  dcpcd...dr..rd...dcpcd | dcbcd...dd..dd...dcbcd
  dpqpcd..dqddqd..dcpqpd | dbcbcd..dcddcd..dcbcbd
  dqqpqcd.ddeedd.dcqpqqd | dccbccd.ddeedd.dccbccd
  cqqpqqcddddddddcqqpqqc | cccbcccddddddddcccbccc
  cqqcqqpddYKddYKpqqcqqc | cccdccbcddddddcbccdccc
  cq.cqqpcdYYddYYpqqc.qc | cc.dccbccddddccbccd.cc
  c..cq.pccccccccp.qc..c | c..dc.bbccccccbb.cd..c
  ...c...bcWKKKWb...c... | ...c...bcdccdcb...c...
  .......bbccccbb....... | .......bcdccdcb.......
  ........cdeedc........ | ........cdccdc........
  ........bcddcb........ | ........bccccb........
  .........bccb......... | .........bccb.........
  ........cb..bc........ | ........cb..bc........
  ...................... | ......................
  ...................... | ......................
  ...................... | ......................`,
);

/** A flame-coloured sea slug with a back full of green gills. */
const shellos = creature(
  'shellos',
  { abcde: 'red', fghi: 'teal 1', uvw: 'bone 2' },
  `
  ..................... | ....C......C....
  ..................... | ....h......h....
  ..................... | ....d......d....
  ...............C...C. | ....dd....dc....
  ...............h...h. | .....deeddc.....
  .....i...i.....d...d. | ....deeddddc....
  .....h..ih.....d..dd. | .i..dediddcc..i.
  ..i..hg.hg.i...dd.dc. | .hg.dddhgccb.hg.
  ..h..hg.hg.hg..deedc. | ..hgdidhgcichf..
  ..hg.gf.gfhg..deeeddc | i.gfdhggfchgff.i
  i.hg.gfdgfgf.ddedddcc | hgddegfddcgfcbhg
  hg.gfdeedddddddWKdWKc | .gfdeddiddcccgf.
  .gfddeeddwddddcKKdKKc | ..ddwddhgcwccb..
  ..dddddddddcdccdddccb | .wdddddgfcccbbv.
  ..ddwdcccwcccccccaacb | .vvdcwdccccbbvu.
  .ddcccccccccwccccccb. | ..wvccdccwbbvu..
  dccccbccbccbccbccbbb. | ...vvbccbbbvu...
  wvbbwvbbwvbbwvbbwvbv. | .....vvbbvu.....
  .vvvuuvvuuvvuuvvuuvu. | .......vu.......`,
);

/** A walking barnacle tower that spits through a spout. */
const corsola = creature(
  'corsola',
  { abcde: 'steel', fghi: 'teal 1', uvw: 'bone 2', pq: 'red 2' },
  `
  ....i...i..i.......... | .....i...i..i.....
  ....hi.ih.ih.......... | .....hi.ih.ih.....
  .i...h.hg.h...i....... | ..i...h.hg.h...i..
  .hh..hghgghg.hg....... | ..hh..hghgghg.hg..
  ..ggh.ggfgf.gf........ | ...ggh.ggfgf.gf...
  ....wwvwvvvuu......... | .....wwvwvvvuu....
  ....edbedcbcb......... | .....edbedcbcb....
  ...eedbddcbccb........ | ....eedbddcbccb...
  ...edcbdKKKKKK........ | ....edcbddcbccb...
  ...edbedKYYKYY........ | ....edbeddcbwvb...
  ..eddbddKYKKYK....wv.. | ...eddbdddcwKubb..
  ..edcbddcKKKKb.wwwvKu. | ...edcbddccbuubb..
  ..wvbeddcbcccbwvvvuKu. | ...ddbewvccbccbb..
  .wKubeddcbcccbuuuuuKu. | ..eddbwKuccbccbba.
  .duubddccbccbbb...uu.. | ..edcbduucccbcbba.
  .ddbeddcbdcwvbb....... | ..ddbeddccccbcbba.
  eddbddccbcwKubba...... | .eddbddcccccbcbbba
  dccbcccbbccuubba...... | .dccbcccbcbbbbbbaa
  .bbabbbaabbbaaa....... | ..bbabbbabbbabaaa.
  ..qp..qp...qp......... | ...qp....qp...qp..
  ..qqp.qqp..qqp........ | ...qp....qp...qp..`,
);

/** A tortoise whose shell is a split geode. */
const geodude = creature(
  'geodude',
  { abcde: 'bone', pqrs: 'violet 1', lmno: 'wood' },
  `
  ........s............. | ........oonn........
  .......ssq...s........ | .......oonnnm.......
  ....s..srq..srq....... | .......snnmmm.......
  ....sr.srq.ssrq....... | ......ssq..s........
  ....srqsrqpsrq........ | ...s..srqdsrq..s....
  ...ddrqrrqprqpc....... | ...sr.srqssrqcsq....
  ..deedqrqppqpccb...... | ...srqsrqsrqpsrq....
  .deddcddpppdcccb..ooo. | ..ddrqrrqrqpqrqpcb..
  .dddcbdddcbdccbb.oooon | .deedqrqpqppqqpccbb.
  ddccbddccbcbbbbaoonYKn | .deddcdppppppdcccbb.
  cbbbdcccbdcccbbaonnYKn | odddcbdddcbddcbcbbam
  dddcbbbbbccbbbamnnnnnn | nddcbdddccbdccbbbaam
  dccbdddcbbbbcbamnmKKK. | .cbbbdcccbbcccbcbba.
  .bbacccbbaccbaammmmmm. | .ddcdbbbbddbbbbcbba.
  on.lllllllllll........ | ..cbbdccbdccbcbbaa..
  ..onnm.ml.onnm.ml..... | ..onnmaaaonaaanmml..
  ..onmm.ml.onmm.ml..... | ..onmm...nm...nmml..
  ..ndmd....ndmd........ | ..nmml....m...mmll..`,
);

export const SEA_CREATURES = { ...zubat, ...shellos, ...corsola, ...geodude };
