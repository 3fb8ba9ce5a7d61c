import { sprite } from '../kit/text-grid.ts';

/** Relics of stealth, of line skills and of the vault. */
export const TACTIC_RELICS = {
  relic_thiefs_wick: sprite(
    { vwxy: 'violet 1', abc: 'bone 2', fgh: 'gold 1' },
    `
    ....x.......
    ...xy.......
    ...xyx......
    ..xyWyx.....
    ..wyWyw.....
    ...wxw......
    ....K.......
    ...cccb.....
    ...cbba.....
    ...cbba..hg.
    ...bbba.h..g
    hhhhggggg..f
    .gggggff.ff.`,
  ),

  relic_felt_slippers: sprite(
    { abcd: 'red 1', no: 'bone 3' },
    `
    ..dc.....dc..
    .dccb...dccb.
    dconcb.dconcb
    dooonb.dooonb
    dcnnbb.dcnnbb
    dcccbb.dcccbb
    dcaabb.dcaabb
    daaaab.daaaab
    .caab...caab.
    .caab...caab.
    .caab...caab.
    ..bb.....bb..`,
  ),

  relic_velvet_glove: sprite(
    { abcd: 'violet 1', gh: 'gold 2' },
    `
    ......dc.....
    ...dc.dc.cb..
    ...dc.dc.cb..
    ...dcadcacb.c
    ...dcadcacbab
    ...dccccccbcb
    dc.dcccccccba
    dccdccccccbb.
    .ccccccccbba.
    ..bcccccbba..
    ....hhhggg...
    ...ddcccbba..
    ...cbbbbbaa..`,
  ),

  relic_moth_cloak: sprite(
    { abcd: 'bone 1', vw: 'violet 2', mn: 'wood 1' },
    `
    ...c.....c...
    ....c...c....
    ddd..nnn..ccc
    ddddcnYmccccb
    dvvdcnnmccvvb
    dvYccnnmccYvb
    .dcccnnmcccb.
    ..bbanmmabb..
    ..dccnnmccb..
    .dcwcbnbcwcb.
    .dccb.m.bcbb.
    ..cb.....bb..
    ..b.......a..`,
  ),

  relic_bent_mirror: sprite(
    { fgh: 'gold 1', abcd: 'blue 1' },
    `
    ...hhg......
    hhhhgggggf..
    hdddWcaccf..
    hddWccaccf..
    .hWccaccbbf.
    .hcccWabbbf.
    ..gcWccabbbf
    ..gWccabbbbf
    .gcccabbbbf.
    .gccbabbdbf.
    gccbbbadbf..
    gggfffffff..`,
  ),

  relic_burning_glass: sprite(
    { fgh: 'gold 1', cd: 'blue 3', mno: 'wood 1' },
    `
    ......hhhg..
    .....hddXcg.
    ....hdWXXccf
    ....hdXOXXcf
    ....hdXYOXcf
    ....gcOYYOcf
    .....gcOOcf.
    ....hggfff..
    ...ogf......
    ..onm.......
    .onm........
    onm.........
    nm..........`,
  ),

  relic_prism: sprite(
    { bcd: 'blue 2', g: 'green 3', v: 'violet 3' },
    `
    .....d.......
    .....dc......
    ....dWc....XX
    ....dWcb.XXOO
    ...ddccbXOOYY
    WWWWWWWWYYYgg
    ..dddccbbggbb
    ..ddcccbb.bvv
    .dddccccbb..v
    .ddcccccbb...
    dddccccbbbb..
    cbbbbbbbbbb..`,
  ),

  relic_ram_horn: sprite(
    { abcd: 'bone 1', gh: 'gold 2' },
    `
    ....ddbdc....
    ..dbddbccbc..
    .ddcbcbcbccb.
    .dccba..abbcb
    dbbba....dccb
    ddcb..d..bbba
    dccb.dc..dcba
    hhgg.dcbdcba.
    dccba.cbbba..
    dccba........
    cbbaa........`,
  ),

  relic_iron_heel: sprite(
    { abcde: 'steel', mno: 'wood 1' },
    `
    eedddcc.....
    ddcccbb.....
    .onnnm......
    .onnnm......
    .onnYm......
    .onnnm......
    .onnYnm.....
    eeonnnnoo...
    eddnnnnnned.
    edcnnnnnedcc
    dccmmmmmdcbb
    dcb..bbbbbb.
    cbb.........`,
  ),

  relic_hare_foot: sprite(
    { abcd: 'bone 1', fgh: 'gold 1', p: 'pink 3' },
    `
    .........hhg
    .........h.f
    ........hgff
    .......hhgf.
    ......ddhgff
    .....dddcbf.
    ..dddddccb..
    .dddddccb...
    dpdddccb....
    ddddpccb....
    dpdppcb.....
    .dddcpb.....
    ..cpbb......`,
  ),

  relic_ghost_rope: sprite(
    { abcd: 'teal 1' },
    `
    .....dcdcd..
    ...dcb...bcd
    ..db.......c
    ..cb.......d
    ..db......cb
    ...cd...dcb.
    ...dWdcdb...
    ..dcdb......
    .dc.b.......
    cb..........
    dc...cdc....
    .cdcdb.bdc..`,
  ),

  relic_dancers_bell: sprite(
    { efghi: 'gold', pqr: 'pink 1' },
    `
    rrq...rrq.
    rqqqrqqqp.
    .qp.qp.pp.
    ...ihhg...
    ..iihhgf..
    ..iWhhgf..
    ..ihhhgf..
    ..ihhggf..
    .iihhggff.
    ihhhhgggff
    gffeeeefff
    ....hg....
    ....gf....`,
  ),
};
