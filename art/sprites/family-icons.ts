import { sprite } from '../kit/text-grid.ts';

export const FAMILY_ICONS = {
  family_dark: sprite(
    { abcd: 'violet 1' },
    `
    ....dddc...
    ..ddcb.....
    .ddcb....W.
    .dcb.......
    ddcb...W...
    dccb.......
    dccbb......
    .dcbb.....a
    .ccbbba..aa
    ..cbbbbaaa.
    ....baaa...`,
  ),

  family_light: sprite(
    { abc: 'gold 2' },
    `
    .....Y.....
    .Y...Y...Y.
    ..Y.....Y..
    ....ccb....
    ...cWWcb...
    YY.cWWcb.YY
    ...cccba...
    ....bba....
    ..Y.....Y..
    .Y...Y...Y.
    .....Y.....`,
  ),

  family_fire: sprite(
    { ab: 'red 2' },
    `
    .....b.....
    ....bb.....
    ....bOb..b.
    .b.bOOb.bb.
    .bbbOYObbb.
    bbOOYYOOOba
    bOOYYWYYOba
    bOOYWWWYOba
    abOYWWWYOaa
    .abOYYYOaa.
    ...aaaaa...`,
  ),

  family_storm: sprite(
    { abc: 'blue 2' },
    `
    ...ccb.....
    ..cccbb.cb.
    .cccbbbcbba
    cccbbbbbbaa
    .bbaaaaaaa.
    ....WWC....
    ...WWC.....
    ..WWWWWC...
    .....WC....
    ....WC.....
    ....C......`,
  ),

  family_force: sprite(
    { abc: 'bone 2', gh: 'steel 1' },
    `
    .........hg
    ...c...W.hg
    ...cc...Whg
    ...ccb...hg
    cccccbb..hg
    cbbbbbbaWWg
    bbbbbba..hg
    ...bba...hg
    ...ba...Whg
    ...a...W.hg
    .........hg`,
  ),
};
