import { sprite } from '../kit/text-grid.ts';

export const WINDOW = sprite(
  { lmno: 'wood', gh: 'green 2', p: 'pink 3' },
  `
  nnnnnnnnnnnn
  nOYYYmOYYYOm
  nYWWYmYWYYOm
  nYWYYmYYYYOm
  nYYYYmYYYYOm
  nmmmmmmmmmmm
  nYYYYmYYYYOm
  nYYYOmYYYOOm
  nOOOOmOOOOOm
  hphgphhgphgp
  ooooooooonnn
  .nmmmmmmmmm.`,
);

export const ROUND_WINDOW = sprite(
  { m: 'wood 1' },
  `
  ..OmO..
  .YYmYO.
  YWYmYYO
  mmmmmmm
  YYYmYOO
  .OOmOO.`,
);

export const DOOR = sprite(
  { lmno: 'wood', bcd: 'steel 1' },
  `
  ...nnnnnn...
  .nnmmmmmmnn.
  .nmonmonmom.
  nmonOYYOmonm
  nmonYWYYmonm
  nmonYYYOmonm
  nmonmmmmmonm
  nbbbbnnmnnmm
  nmonmonmonmm
  nmonmonmonmm
  nmonmonmoYmm
  nmonmonmonmm
  nmonmonmonmm
  nbbbbnnmnnmm
  nmonmonmonmm
  nmnnmnnmnnmm
  nmOOOOOOOOmm
  dddddddddddc
  cccccccccccb`,
);

export const LAMP_POST = sprite(
  { abcd: 'steel' },
  `
  ....c....
  ...dcb...
  .ddcccbb.
  dccccbbba
  .bOYYYOa.
  .bYWWWYa.
  .bYWWWYa.
  .bYWWWYa.
  .bOYYYOa.
  ..ccbba..
  ...cba...
  ....b....
  ..ccbba..
  ${'....cb... '.repeat(19)}
  ...dcba..
  ...ccba..
  ..dccbba.`,
);

export const WELL = sprite(
  { abcde: 'steel', pqrs: 'red 1', lmno: 'wood' },
  `
  .....sssssssssssssssssss.....
  ....srrqrrrqrrrqrrrqrrrqq....
  ...srrrqrrrqrrrqrrrqrrrqqq...
  ...sppppppppppppppppppppppp..
  ..srrqrrrqrrrqrrrqrrrqrrrqq..
  .srrrqrrrqrrrqrrrqrrrqrrrqqq.
  .qpppppppppppppppppppppppppp.
  ....ml.................ml....
  ....nm.................nm....
  ....nmnnnnnnooooonnnnnnnmcc..
  ....nmmmmmmmnonommmmmmmnm.c..
  ....nm........o........nm.cc.
  ....om........o........om....
  ....om.......c.c.......om....
  ....om......onnnm......om....
  ....om......ccbbb......om....
  ....om......onnmm......om....
  ....omeeddeeddddeeddddcom....
  ..eedombbaaaaaaaaaaabbbomdc..
  .eddcbaaKKKKKKKKKKKKKaaabdcc.
  .eeddcbaKKKKKKKKKKKKKabcddcc.
  .deeeeddeeeeddeeeddddcdddccb.
  .cbbbbbbbbbbbbbbbbbbbbbbbbba.
  .ddcbddddcbddddcbdcccbcccbba.
  .dccbdccccbdccccbccccbccbbba.
  .bbbbbbbbbbbbbbbbbbbbbbbaaaa.
  .dbddddcbddddcbdddccbcccbbba.
  ..bdccccbdccccbcccccbccbbba..
  ....bbbbbbbbbbbbbbbbbaaaa....`,
);

export const BARREL = sprite(
  { lmno: 'wood', bc: 'steel 1' },
  `
  ..oooonn..
  .ommmmmmn.
  .oooonnnm.
  ccccbbbbbb
  onomnnmnml
  onomnnmnml
  onomnnmnml
  ccccbbbbbb
  .onmnnmml.
  ..nmmmml..`,
);

export const FENCE = sprite(
  { lmno: 'wood' },
  `
  .o......o.....
  onm....onm....
  onmoooooomoooo
  onmmmmmonmmmmm
  onm....onm....
  onmoooooomoooo
  onmmmmmonmmmmm
  onm....onm....
  nml....nml....`,
);

export const GLOWCAPS = sprite(
  { abc: 'teal 1' },
  `
  ..CCC.....
  .CWCCC....
  CCCCCCC...
  .abbba.CC.
  ...c..CWCC
  ...c...b..
  ..cb...b..`,
);

export const CAMPFIRE = sprite(
  { q: 'red 3', lmn: 'wood', bcd: 'steel 1' },
  `
  .......O.......
  .....O.OO......
  ......OYO..O...
  .....OOYOO.....
  ....OOYYYO.O...
  ....OYYWYYOO...
  ...OOYWWWYOO...
  ...OYYWWWYYO...
  .dcnOOYWYOOndc.
  dcbnnmqOqmnnccb
  .bdcbmldcbmdcb.
  ...cb..cbb.bb..`,
);
