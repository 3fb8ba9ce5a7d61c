import { sprite } from '../kit/text-grid.ts';

/** What floats over an enemy's head, to show what it knows. */
export const MOOD_ICONS = {
  icon_alert: sprite(
    { p: 'red 2' },
    `
    .XXXXXX.
    XXXWWXXX
    XXXWWXXX
    XXXWWXXX
    XXXWWXXX
    XXXXXXXX
    XXXWWXXp
    .pXXXXp.
    ...pp...`,
  ),

  icon_suspicious: sprite(
    { g: 'gold 2' },
    `
    .YYYYYYY.
    YYYKKKYYY
    YYKKYKKYY
    YYYYYKKYY
    YYYYKKYYY
    YYYYYYYYY
    YYYYKKYYg
    .gYYYYYg.
    ...ggg...`,
  ),

  icon_elite: sprite(
    { fgh: 'gold 2' },
    `
    Y...Y...Y
    hh.hhh.hg
    hhhhXhhgg
    ghhhhhggf
    fffffffff`,
  ),

  icon_eye: sprite(
    { vw: 'bone 3', pq: 'violet 2' },
    `
    ...wwwww...
    .wwwqqpwww.
    wwwqWKKpwww
    wwwqKKKpwwv
    .vwwpppwvv.
    ...vvvvv...`,
  ),

  icon_sleep: sprite(
    { cde: 'blue 2' },
    `
    ......eeee
    ........d.
    .......d..
    eeeee.dddd
    ...ed.....
    ..ed......
    .ed.......
    ddddd.....`,
  ),
};
