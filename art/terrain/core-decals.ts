import { hexes } from '../kit/colour.ts';
import type { Picture } from '../kit/picture.ts';
import { parseGrid, sprite } from '../kit/text-grid.ts';
import { CRYPT, VOID } from './palettes.ts';
import { crack, drape, moss, stain, strewn } from './patches.ts';

const CRYPT_STONE = { abcdef: CRYPT.wall };
const STARLIGHT = { abcd: VOID.growth };

export function cryptDecals(): Record<string, Picture> {
  return {
    decal_crypt_moss_1: moss(CRYPT.growth, 30, 18, 11),
    decal_crypt_moss_2: moss(CRYPT.growth, 16, 22, 12),
    decal_crypt_drape_1: drape(CRYPT.growth, 15, 13),
    decal_crypt_drape_2: drape(CRYPT.growth, 9, 14),
    decal_crypt_weeds: strewn(CRYPT.growth, 16, 15),
    decal_crack_1: crack(hexes('302a30 a69883'), 17, 1),
    decal_crack_2: crack(hexes('302a30 a69883'), 11, 2),
    decal_stain_1: stain(26, 18, 3),
    decal_stain_2: stain(18, 14, 4),
    decal_pebbles: parseGrid({ abc: 'steel 1' }, '.cc... cbba.c .aa..a'),
    decal_rubble: parseGrid(CRYPT_STONE, '..fe...... .feed...e. .eddc..edc ..cc....c. .....fe... .....dc...'),
    decal_bones: sprite({ abcd: 'bone 1' }, '.ddc...... dddcb..... KdKcb.c..c dccb..cccb c.b...b..b'),
    decal_ribs: parseGrid({ abc: 'bone 1' }, '.c.c.c... .b.b.b.c. cccccbbbc .b.b.b.a. .a.a.a...'),
    decal_candles: sprite(
      { abc: 'bone 1' },
      '...Y.... ...O.... ...cb... Y..cb... O..cb.Y. cb.cb.O. cb.ca.cb cbccbacb bbbbaaba',
    ),
    decal_candle: sprite({ abc: 'bone 1' }, '.Y.. .O.. .cb. .cb. .ca. cbba'),
    decal_fallen_stones: sprite(
      CRYPT_STONE,
      '...fffe.... ...eddc.... .ffeddcfe.. .eddcbbedc. fedccfeccce eddc.eddc.d',
    ),
    decal_broken_pillar: sprite(
      CRYPT_STONE,
      '..f..... .ffe..e. .feffed. .fededc. .fededc. .fededc. ffeeeddc eeddddcc',
    ),
    decal_nettles: sprite(
      { abcd: CRYPT.growth },
      '...d.... d..c..d. cd.c.dc. .cbc.c.. .b.cbb.d dbcbb.cb .bbabba.',
    ),
    decal_urn: sprite(
      { abcd: 'skin 0' },
      '.cdccb. ..aaa.. .cdcbb. cddcbba cacacaa cdccbba .ccbba. ..bba.. .cbbaa.',
    ),
    decal_headstone: sprite(
      { ...CRYPT_STONE, gh: CRYPT.growth.slice(1) },
      '..fffe.. .ffeeed. ffeceedd fecccedd feeceedd feeceedd feeeeddd heeeddgd hhgddghg',
    ),
    decal_skulls: sprite(
      { abcd: 'bone 1' },
      '...ddc.... ..dddcb... ..KdKcb... .ddcbbddc. dddcbdddcb KdKcbKdKcb dcba.dcba.',
    ),
    decal_niche: parseGrid(
      { ...CRYPT_STONE, wxy: 'bone 1' },
      '..eeee.. .eaaaad. eaaaaaad eayyxaad eaKyKwad eayxxwad eaaxwaad feeeeeed',
    ),
    decal_banner: parseGrid(
      { abc: 'red', gh: 'gold 1' },
      'hhhhhhg .aaaaa. .ccbbb. .cbhbb. .chhgb. .cbgbb. .cbbba. .cb.ba. .b...a.',
    ),
    decal_chain: parseGrid({ abc: 'steel 1' }, 'bcb... .a..b. b.b.c. .c..a. .a.b.b b.b.c. .c.... .a....'),
  };
}

export function voidDecals(): Record<string, Picture> {
  return {
    decal_void_stars_1: strewn(hexes('231040 692c94 b85cd1 dfb5f5'), 7, 21),
    decal_void_stars_2: strewn(hexes('130a26 1a7f9c 3fd0d4'), 5, 22),
    decal_void_nebula_1: moss(hexes('160d33 1d1a52 23337a 3a68a8'), 30, 20, 23),
    decal_void_nebula_2: moss(hexes('1c0a30 36104f 5c1a6b a03a92'), 18, 24, 24),
    decal_void_rift: crack(hexes('8ffff0 1a7f9c'), 15, 25),
    decal_void_dust: strewn(hexes('6e6599 8980b0 c9c2ee'), 9, 26),
    decal_void_circle: parseGrid(
      { a: hexes('948bc4'), b: hexes('453c6c') },
      `....aaaaa.... ..aabbbbbaa.. .ab...a...ba. ab...aba...ba a..aab.baa..a a..bba.abb..a
       ba...bab...ab .baa..b..aab. ..bbaaaaabb.. ....bbbbb....`,
    ),
    decal_void_rune_1: parseGrid(STARLIGHT, '.bcb. b.d.b c.c.c .bdb. ..c.. .bcb.'),
    decal_void_rune_2: parseGrid(STARLIGHT, 'cdcb ...c .dc. c... bcdc ..b.'),
    decal_void_shard: sprite(
      { abc: 'teal 1' },
      '...W.... ..WCb... ..CCb... ..Ccb..C C.Ccb.Cb CbCca.ca cbcbacba .abbaba.',
    ),
    decal_void_orb: sprite(
      { abcd: 'pink 1', stu: 'violet' },
      '..cdc.. .cWdcb. .ddccb. .cccba. ..bba.. ....... .uuutt. ..uts.. .uutts.',
    ),
    decal_void_obelisk: sprite({ abcd: 'violet' }, '..d.. .dcb. .dcb. .dCa. .dca. .cCa. .cba. dcbba cbbaa'),
    decal_void_tendrils: sprite(
      { abcd: 'violet 1' },
      '.dc...... c..b..dc. ...b.c..b ..cb.cb.. c.b...b.. b.cb.cb.. .bba.ba..',
    ),
  };
}
