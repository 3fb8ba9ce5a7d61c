import { hexes } from '../kit/colour.ts';
import type { Picture } from '../kit/picture.ts';
import { parseGrid, sprite } from '../kit/text-grid.ts';
import { ELECTRIC, FOREST, SEA } from './palettes.ts';
import { crack, drape, flagstones, moss, strewn, tufts } from './patches.ts';

export function seaDecals(): Record<string, Picture> {
  return {
    decal_sea_moss_1: moss(SEA.growth, 32, 20, 1),
    decal_sea_moss_2: moss(SEA.growth, 18, 28, 2),
    decal_sea_moss_3: moss(SEA.growth, 18, 12, 3),
    decal_sea_drape_1: drape(SEA.growth, 17, 4),
    decal_sea_drape_2: drape(SEA.growth, 10, 5),
    decal_sea_stones_1: flagstones(SEA, 30, 22, 1),
    decal_sea_stones_2: flagstones(SEA, 24, 18, 2),
    decal_sea_stones_3: flagstones(SEA, 18, 22, 3),
    decal_barnacles: parseGrid({ abc: 'bone 0' }, '.cc.... cabc.c. .bb.cab ..c..b. .cab... ..b....'),
    decal_coral: sprite(
      { abcd: 'pink 1' },
      '..d...d... ..c.d.c..d d.ccc.cb.c c..cb.cbcb cc.cb.cbb. .cccbcb... ...cbbb... ...bba....',
    ),
    decal_sea_fan: sprite({ abcd: 'red 1' }, '.d.d.d.. .c.c.c.d dcccbccb .cbcbcb. ..cbbb.. ...ba...'),
    decal_kelp: sprite({ abc: 'green 1' }, '..c... .cb... .cb..c ..b.cb ..cbb. c.cbb. bcb.b. .bb.ba .ba.a.'),
    decal_glowcaps: sprite(
      { abc: 'teal 1' },
      '..CCC..... .CWCCC.... CCCCCcc... .abbba.CC. ...c..CWCc ...c...b.. ..cb...b..',
    ),
    decal_glowbud: sprite({ abc: 'teal 1' }, '.CC. CWCc .b.. .b..'),
    decal_starfish: parseGrid({ abc: 'red 2' }, '..c.. ccbbb .bba. .b.a.'),
    decal_shell: parseGrid({ abc: 'bone 1' }, '.ccc. cbcbc .bbb. ..a..'),
  };
}

export function forestDecals(): Record<string, Picture> {
  const turf = hexes('3d4426 3f6030 4f7d38 6c9c45');

  return {
    decal_turf_1: tufts(turf, 6, 31),
    decal_turf_2: tufts(turf, 3, 32),
    decal_forest_stones: flagstones(FOREST, 22, 18, 5),
    decal_leaves: strewn(hexes('5c2230 9c3d32 c2692f d9a04a'), 9, 33),
    decal_blossom: strewn(hexes('1b4229 b0507e e08cae'), 7, 34),
    decal_berries: strewn(hexes('11291f 9c3d32 d9772f'), 6, 35),
    decal_twig: parseGrid({ abc: 'wood 1' }, '.....c... cc..cb... abccbbccb ..aa..aa.'),
    decal_daisies: parseGrid(
      { ab: 'green 1', w: 'bone 3' },
      '.w...... wYw...w. .w...wYw .b....w. ab.a..b. .....ab.',
    ),
    decal_ivy: parseGrid(
      { abc: 'green 1' },
      '.b...b.. cb...bc. .a..cb.. .bc..a.. cb...bc. .a...... .bc..... .a......',
    ),
    decal_fern: sprite(
      { abcd: 'green 1' },
      '.....d..... .dc..c..cd. c.bc.c.cb.c ...bcbcb... .ccbbbbbcc. c..abbba..b ....aaa....',
    ),
    decal_toadstools: sprite(
      { abc: 'red 1', vwx: 'bone 2' },
      '..ccb..... .cxcbb.... cccbxba... .aaaaa.cb. ..xw..cxba ..xw...w.. .xwv...v..',
    ),
    decal_stump: sprite(
      { abcde: 'wood', g: 'green 2' },
      '..eeeed.. .edcddec. .ceeedcb. .dcbcbba. .dcbcbga. gdcbcbgga cgb.bb.aa',
    ),
    decal_bluebells: sprite(
      { abc: 'blue 2', gh: 'green 1' },
      '..cb.... .bcba.c. ..ah.cba c..g..h. ba.g.g.. .h.gg... ..ggh...',
    ),
    decal_lantern_flower: sprite(
      { gh: 'green 1', y: 'green 4' },
      '..hhg.. .h...g. .g..yYy .g..YWY hg..yYy .gh.... .g.....',
    ),
  };
}

export function electricDecals(): Record<string, Picture> {
  return {
    decal_ore_vein_1: crack(hexes('b3861f 3d2f2c'), 18, 41),
    decal_ore_vein_2: crack(hexes('5cb0f7 233c94'), 13, 42),
    decal_ore_flecks: strewn(ELECTRIC.growth, 6, 43),
    decal_druse: moss(hexes('151540 24306e 3457a0 6f9fdc'), 22, 18, 44),
    decal_slate_1: flagstones(ELECTRIC, 28, 20, 7),
    decal_slate_2: flagstones(ELECTRIC, 20, 18, 8),
    decal_splinters: strewn(hexes('3b478c 5b74b8 bfeaff'), 6, 45),
    decal_scorch: crack(hexes('2c2c40 4a4b60'), 16, 46),
    decal_ore_seam: parseGrid(
      { abcd: ELECTRIC.growth },
      '.cb..... .ba...c. ......a. ...cb... b..ba... a.......',
    ),
    decal_blue_crystals: sprite(
      { abcd: 'blue 1' },
      '....W..... ...Wdb.... ...ddb.... d..dcb..d. dc.dcb.dcb dcbdcb.dba .cbdcacba. .bbcbabaa.',
    ),
    decal_violet_crystals: sprite(
      { abcd: 'violet 1' },
      '.d...... .dc...d. .dcb.dcb .dcb.dba ..cbdcb. c.cbcba. bbbabaa.',
    ),
    decal_spark_crystal: sprite({ abcd: 'blue 1' }, '..W.. .WCc. .CCb. .Ccb. dCcba .cba.'),
    decal_lodestone: sprite(
      { abcd: 'steel 0', y: 'gold 3' },
      '...dc... ..ddcb.. .ddycbb. .dcybbba dccbybaa cbbbbaaa',
    ),
    decal_stalagmite: sprite(
      { abcdef: ELECTRIC.wall },
      '..f.... ..e.... ..ed... .fed... .edc..e .edc.ed feddced eddccdc',
    ),
  };
}
