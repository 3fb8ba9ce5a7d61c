import { underGlint } from './glint.ts';

/** The text events of `packs/mystery`. */
export const MYSTERY_EVENTS = {
  /** Red toadstools round a patch of bright grass. */
  event_toadstool_ring: underGlint(
    { abcd: 'bone 1', efgh: 'red 1', ijkl: 'green 1' },
    `
    .......gdg..ggf......
    ......gggffggdfe.....
    ..gdg...d....c...ggf.
    .gggff.jdjjjjcj.gdgfe
    ...d.jkkkkkkkkkj..c..
    ...cjkklkkkklkkkj.b..
    .hggkkkkklkkkkkkkggf.
    hdggfklkkkkkklkkgdgfe
    ggfdekkkkklkkkkkgffde
    ..dcjKhggKkkKhggKjcb.
    ..cbKhdggfKKhdggfKba.
    ....KggfdeKKggfdeK...
    .....iKdcKjjiKdcK....
    .......cb.....cb.....`,
  ),

  /** A split trunk full of comb, with honey running out and bees about. */
  event_wild_hive: underGlint(
    { a: 'steel 4', bcde: 'gold 1', fghi: 'wood 1' },
    `
    .....i..i...h........
    .aa..ih.ih.hg........
    dKdK.iihhhhggf.......
    .....ihKKKKggf....aa.
    .....hKdedeKgf...KdKd
    .....iKebdbdKf.......
    ....ihdededcKf.......
    ....iKbdbdbcKgf......
    ....hKdededcKgf......
    ....ihKdbdcKggf..aa..
    ....ihgdddcghgf.KdKd.
    ....ihhegdcggff......
    ...iihgdggcghgff.....
    ..ihghgdggfggggff....
    .ihg.deeddc.gf.gff...`,
  ),

  /** A gaping clam, with a pearl at the back. */
  event_giant_clam: underGlint(
    { ab: 'steel 3', cdefg: 'violet', hijkl: 'pink' },
    `
    ......ggf.ggf.ffe....
    ...ggfgffegffeffefe..
    ..gffegffegfeefedfed.
    ..ffllklllkllkkkjked.
    ...lkiiiiiiiiiiijjd..
    ...kihhhhhhhhhhhij...
    ....ihhhhWWbhhhhi....
    .....hhhWWWbahhh.....
    ...kiiiiWWbbaiiiij...
    .llkjjjjbbbaajjjjkkj.
    lkgllkjjjaaajjjkkjekj
    .gfegllklllklkkjfede.
    ..fegffegffeffededd..
    ...effedffedeedddc...
    .....eddeeddddcc.....`,
  ),

  /** A ship's bell, green with age, hanging from an arm of rock. */
  event_sunken_bell: underGlint(
    { abcd: 'steel', efgh: 'gold', ij: 'green 2', klmno: 'teal' },
    `
    ..dddddcddcccb....
    .ddccccbcccbbbb...
    ddcbbbbaaaagfba...
    dccba......gf.....
    dcba......nmml....
    ccba.....nonmml...
    diba....nonmmmll..
    djba....nonmgmll..
    cicb....nnmmmfll..
    dccb....nnmmmmlk..
    dcib...nogmmmmllk.
    cciba.hggggggffffe
    dcbba.nmmlllllllkk
    dccbba.....hg.....
    ccbbbaa....gf.....`,
  ),

  /** A cluster of crystals, shedding sparks. */
  event_humming_crystal: underGlint(
    { abcd: 'bone', efgh: 'blue 1' },
    `
    ........h.........
    ...Y...hWg........
    ..Y...hWWgf....Y..
    ..YY.hWhhgfe..Y...
    ...Y.hhWggfe..YY..
    .....hghgffe...Y..
    hWg..hghgffe......
    hhgfKhghgffe..hg..
    hhggfKhgffeKhhgf..
    .hggfeKhgfeKhgffe.
    ..hgfeKhgfKhgffe..
    ...gfeKgfeKgffe...
    ...dcKedcbeKdcb...
    ..ddccbdccbdccbb..
    .dccbbacbbacbbbaa.`,
  ),

  /** A copper coil over a seat, with a coin slot and a lever. */
  event_old_coil: underGlint(
    { abcde: 'steel', fgh: 'gold 1', ijkl: 'wood 1', mnopq: 'red' },
    `
    ..eed.................
    .eWedc.Y..............
    .eddcb..Y.Y...........
    ..dcb....Y.Y........pq
    .qpppo..............op
    ..nnm..lkkkkj......d..
    .qpppo.lpppoj......d..
    ..nnm..lpoonj.....d...
    .qpppo.kpooni.....d...
    ..nnm..koonni.eeeddc..
    .qpppodqppppocdhhhgb..
    eeddccdooonnnbdKKKKb..
    dccccbccbbbbbadgggfb..
    dcYcXb.cb..ba.dcccbb..
    cbbbba.cb..ba.cbbbba..`,
  ),
};
