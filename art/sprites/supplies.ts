import { sprite } from '../kit/text-grid.ts';

/** Items that are drunk, eaten or spent. They lie on the floor and fill the bag. */
export const SUPPLIES = {
  item_oil: sprite(
    { abc: 'wood 1', mn: 'bone 2' },
    `
    ......YO.
    .....OYX.
    ....nm...
    ...cnmb..
    ...cbba..
    ...cbba..
    ..ccbbaa.
    .ccbOObaa
    .cbOYYOba
    .cbOYYOba
    .cbbOObaa
    ..baaaaa.`,
  ),

  item_water: sprite(
    { abcd: 'blue 1', mn: 'wood 2', s: 'steel 3' },
    `
    ...nnm...
    ...nmm...
    ..sssss..
    ...s.s...
    ...s.s...
    ..s...s..
    .sddccbs.
    sdWdccbbs
    sddccbbas
    sdccbbbas
    .scbbaas.
    ..sssss..`,
  ),

  item_potion_small: sprite(
    { abcd: 'red 1', st: 'steel 3', mn: 'wood 2' },
    `
    ...nm...
    ...nm...
    ..ttss..
    ...ts...
    ..tdcs..
    .tdccbs.
    tdWccbbs
    tccccbas
    .sbbbas.
    ..ssss..`,
  ),

  item_potion_medium: sprite(
    { abcd: 'red 1', st: 'steel 3', mn: 'wood 2', gh: 'gold 2' },
    `
    .....nm.....
    ....hhgg....
    .....ts.....
    ...ttddss...
    ..tddcccbs..
    .tdWdcccbbs.
    tdWdcWWcbbbs
    tddcWWWWbbas
    tcccWWWWbbas
    .scccWWbbas.
    ..sbbbbaas..
    ...ssssss...`,
  ),

  item_tonic: sprite(
    { abcd: 'blue 1', st: 'steel 3', gh: 'gold 2' },
    `
    ..hhgg..
    ..hggg..
    ...ts...
    .ttddss.
    .tdccbs.
    .tdcWbs.
    .tcWWbs.
    .tWWWWs.
    .tcWWas.
    .tcWbas.
    .tbbaas.
    ..ssss..`,
  ),

  item_antidote: sprite(
    { abcd: 'green 1', st: 'steel 3', mn: 'wood 2' },
    `
    ....nm.dc.
    ....nmdcb.
    ...ttss...
    ....ts....
    ....ts....
    ...tdcs...
    ..tdccbs..
    ..tWccbs..
    .tdcdcbbs.
    .tcccbdas.
    tcbbbbbaas
    .ssssssss.`,
  ),

  item_berry: sprite(
    { abcde: 'pink', ghi: 'green 1' },
    `
    .....g.iih.
    .....giihg.
    ....g.gg...
    .ddcg..g...
    dWdcb.ddc..
    ddcbbdWdcb.
    ccbbaddcbb.
    .bbddcbbba.
    ..dWdcbaa..
    ..ddcbb....
    ...bba.....`,
  ),

  item_pearl: sprite(
    { abcde: 'pink', tu: 'steel 3' },
    `
    ...edded....
    .eddcddcdd..
    edcdcdcdcdc.
    ddcbbuubbcdc
    .dbbuWWubbc.
    ..bauWutab..
    .eddtuttddc.
    edddcttcddcb
    .ccdddddccb.
    ..bbbbbbbb..`,
  ),

  item_battery: sprite(
    { abcde: 'steel', fgh: 'gold 2' },
    `
    ...edc...
    .hhhgggf.
    .hggggff.
    .cbbbYaa.
    .cbbYYaa.
    .cbYYbaa.
    .cbYYYYa.
    .cbbYYaa.
    .cbbYbaa.
    .cbYbbaa.
    .eedddcb.`,
  ),

  item_candle: sprite(
    { abcd: 'bone 1', fgh: 'gold 1' },
    `
    ....O......
    ...OY......
    ...YWO.....
    ...YWY.....
    ....a......
    ..dddcb....
    ..ddccb....
    ..dcdcb....
    ..dcdcb.hg.
    ..dcccb.g.f
    hhhhggggggf
    .gggffff...`,
  ),

  item_stardust: sprite(
    { abcde: 'violet', gh: 'gold 2' },
    `
    ..W.....Y..
    .....Y.YWY.
    ...eYWYdY..
    ....dYcb...
    ....hhgg...
    ...eddccb..
    ..eddYccbb.
    .eddYWYcbb.
    .dddcYcbba.
    .dcccccbba.
    ..bbbbbaa..`,
  ),
};
