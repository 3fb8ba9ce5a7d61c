import { underGlint } from './glint.ts';

/** The text events of `packs/core`. */
export const CORE_EVENTS = {
  /** A mole in a waistcoat, behind the wares on his blanket. */
  event_pedlar: underGlint(
    {
      abcd: 'steel 1',
      e: 'gold 3',
      f: 'wood 3',
      ghi: 'bone 2',
      jkl: 'red 1',
      mno: 'green 1',
      pqr: 'pink 2',
      stuv: 'blue 1',
    },
    `
    .........bccba.......
    .......bccbbbaa......
    ...rq.bcbKKbbbaa.....
    ...qqccccbbbbbaa.....
    ....pccccbbbbaaa.....
    .......ibaaaaaa......
    ......oniihonnmm.....
    ..f..ronihonbbam.....
    ..d.qqoenonrqbK.k.k..
    .vdu.pnnnnnqqKiikhh..
    vWuutKnennmmmKiikhh..
    uuutsKKKKKKKKKkkkkj..
    kttsklllllllllhhjggk.
    llkkllellellelkkkkkkk
    ekekekekekekekekekeke`,
  ),

  /** A wide stone basin of golden oil, with a drop carved on its foot. */
  event_oil_font: underGlint(
    { abc: 'gold 2', defgh: 'bone' },
    `
    ....hhhhhhhgg.....
    ..hheeeeeeeeegg...
    .hgeabbccbbbaaegf.
    hgeabcWcbbbbbbaegf
    hgfabbbbbbccbbafge
    ghhgfaaaaaaaafggfe
    fgghhhhgbbggggffee
    .fgggfffbaffffeee.
    ..efffffbaffeeed..
    ....eeeeaeeedd....
    ......gffffe......
    ......gfbffe......
    ......gbcafe......
    ....hhgfafffee....
    ...gffffffeeeed...`,
  ),

  /** A grindstone on a trestle, with a crank and a spray of sparks. */
  event_whetstone: underGlint(
    { abcd: 'steel 1', efg: 'gold 1', hijk: 'wood 1' },
    `
    .......dddcc.........
    Y....dddccccbb.......
    ..Y.ddccccccbbb......
    .O..dccbbbbbcbba.....
    ..Wddccbcccbbcbba....
    .Y.dccbccKKcbcbba..kk
    ...dccbcKgfeeeeeeeeji
    O..cccbcKfeKbcbba....
    ...cccbbkijhbcbaa....
    ....cbbkibbjhbaa.....
    ....bbkicccbjhaa.....
    .....kibbaaaajh......
    ...kkkjjjjjjjjjih....
    ...ki..........jh....
    ..kji..........jih...`,
  ),

  /** A buckled pack, an open notebook, and a lantern that has gone out. */
  event_lost_lantern: underGlint(
    { abcd: 'steel', efgh: 'gold', ijkl: 'wood 1', mnop: 'bone 1', qrst: 'red 1', uv: 'blue 1' },
    `
    ...tssssssr.........
    ..tsisssisqr........
    ..rrirrrirqq....gg..
    ...llkkkkkj....g..f.
    ..llkkkkkkjj....gf..
    ..lkikkkikjj...hggf.
    ..kkikkkikji..hggfff
    ..jjhjjjhjii..gcbbaf
    ..kkgkkkgjji..gdbbaf
    .ppppo.oppppi.gbbKaf
    ppmmmpnpmmmpo.gbaaKf
    ppppppnpppppo.gbaoaf
    pmmmmpnpmmppo.hggfff
    oooooomoooooo.fffeee
    vvvvvuuuvvvvv.......`,
  ),

  /** An iron strongbox, wedged between two rocks, with needle holes by its lock. */
  event_stuck_chest: underGlint(
    { abcde: 'steel', fgh: 'gold 1', ijkl: 'bone', mnop: 'red' },
    `
    ..lk.............lk..
    .llkj...........llkj.
    llkkj...........lkkjj
    lkkj.eeoeeeeeod..kkjj
    lkjKedpoddddpodcKjjii
    jjiKddonddddonccKKlkj
    llkKcconcccconbbKlkkj
    lkkKbbnmbhhgnmbbKlkjj
    lkjKKKKKKhKfKKKKKkjji
    kjiKedddchKfdddcKjiii
    jlkKdKdKcgffKdKbKKlkj
    llkKdddccccccccbKlkkj
    lkkjKbnmbbbbnmaKlkkjj
    kkjjiKKKKKKKKKKKkjjji
    kjjiilkj.....lkjjjiii`,
  ),

  /** An upright coffin, tied shut under a wax seal. */
  event_sealed_tomb: underGlint(
    { a: 'gold 3', bcdef: 'bone', ghij: 'red 1', klm: 'violet' },
    `
    ...fffeee...
    ..fmmmmlld..
    .fmmmfellld.
    fmmmmfelllld
    fmmffffeelld
    fmmeeeeddllc
    .fmmmfelllc.
    .fmmmfelllc.
    .fmmmedllkc.
    .emmmllllkc.
    .hhhjiihggg.
    ..emiaahkc..
    ..emlhhkkc..
    ..elllkkkc..
    ..dddccccb..`,
  ),

  /** A draped altar, crowded with candles. The one in the middle is unlit. */
  event_candle_altar: underGlint(
    { abcde: 'steel', fgh: 'gold 2', ijk: 'bone 2', lmn: 'violet 1' },
    `
    .....O.......O.....
    ....OYO.....OYO....
    ....OWO..K..OWO....
    .O...K..kkj..K...O.
    OYO.kkj.kji.kkj.OYO
    OWO.kji.kji.kji.OWO
    .K..kji.kji.kji..K.
    kkj.kji.kji.kji.kkj
    kji.kji.kji.kji.kji
    ekeeennnnnnnnmdddjc
    ckccbnmmmgmmmlbbbja
    .dccbnmmghfmmlccbb.
    .dccbnmmmfmmmlccba.
    .dccbgfgfgfgffccba.
    eddccbbbbbbbbbcccba`,
  ),

  /** A skull and a cup behind two dice, on a green gaming cloth. */
  event_bone_dice: underGlint(
    { abcd: 'wood 1', efgh: 'bone 1', ijk: 'green 1' },
    `
    ...hhhhg..............
    ..hhhhggf.....dccccb..
    ..hKKgKKf.....cKKKKa..
    ..hKKgKKf.....ddccba..
    ..gggKgge....hgccbba..
    ...gfgfe...gfffcbba...
    ...hKhKf.....hgcbba...
    ......................
    ...jWWWWWgjjWWWWWgj...
    ..jjWKhhhfjjWKhKhfjj..
    .jkjWhKhhfijWhhhhfiji.
    .kjjWhhKhfijWKhKhfiji.
    kjjjgffffeijgffffeijii
    ddccccccccccccccbbbbba
    .ba................ba.`,
  ),

  /** A bearer with a faded hood and a long beard, half round a corner. */
  event_other_self: underGlint(
    { abcde: 'steel', fghi: 'gold', jkl: 'wood 2', mnopq: 'bone', r: 'red 2', stu: 'skin 2' },
    `
    qppo...dd..........
    poon..deedc........
    nnnm.deeddcc.......
    ppnpdedbbbbcc......
    oonoddblstubc...hh.
    nnmndcsuKuKtc..h..g
    qppodcsuKuKtc...hg.
    poonccbqtttqb..ihhg
    nnnmrrqqqqqpr..hYWg
    ppnpdrqqqqqpddutYYg
    oonodccqqqpccb.hOYg
    nnmndkjqqqpcb..gggf
    qppodjjcqpcbb......
    poondcccpccbb......
    nnnmcb.cb.bba......`,
  ),

  /** A jagged crack in the air, with motes of dust drifting in. */
  event_hungry_rift: underGlint(
    { abcd: 'violet 1', ef: 'pink 3' },
    `
    ...........df....
    ..........dfe....
    ..d.....dffec....
    .......dfKKe.....
    ......dfKKec.....
    .....dfKKKKeeec..
    ....dfKKaKKKKec..
    ...dfeeKKbKKec...
    .......fKaKec...d
    d.....fKKKec.....
    .....fKKKKKeec...
    ....feeKKKec.....
    .....dfKeec...c..
    ....dfeec........
    ....fec..........`,
  ),

  /** A star cooling to red, in the hollow that it dug. */
  event_fallen_star: underGlint(
    { abc: 'gold 2', defg: 'bone', hij: 'red 1' },
    `
    .........c.........
    ........ccb........
    ..O.....cWb........
    .......ccWba....O..
    ...cccccWWbbaaa....
    ....bccWWcbbaj.....
    .....bbccbbaj......
    ......bbbbaaj......
    ..gf.bbaaaajji.gf..
    .gfeKbaajKjjiiKefe.
    gfeKKajiKKKKiihKefe
    ffedKjKKdddKKKhKdee
    .fggfeddddddddeffe.
    ...ffgggffffffee...`,
  ),
};
