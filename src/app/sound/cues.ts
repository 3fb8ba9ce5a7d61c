import type { ElementType } from '../../content/schemas/types.ts';
import { chime, glide, growl, hiss, type Tone, thud } from './tones.ts';

export interface Recipe {
  /** What the tones are scaled to: the root mean square of the loudest moment. */
  loudness: number;
  tones: Tone[];
}

const at =
  (loudness: number) =>
  (...tones: (Tone | Tone[])[]): Recipe => ({ loudness, tones: tones.flat() });

const faint = at(0.035);
const soft = at(0.07);
const clear = at(0.11);
const loud = at(0.16);

const BRIGHT = { wave: 'triangle' } as const;

const FOOTFALLS = {
  stepStone: faint(thud(190, 0.06), hiss(1600, 0.04, { level: 0.7 })),
  stepGrass: faint(hiss(3600, 0.13, { attack: 0.03 })),
  stepWater: faint(hiss(2400, 0.16, { attack: 0.02 }), glide(320, 760, 0.08, { wave: 'sine', level: 0.5 })),
  stepMetal: faint(thud(230, 0.05), chime('E5 B5', 0, 0.09, { level: 0.25 })),
  stepCurrent: faint(hiss(900, 0.18, { attack: 0.06 }), glide(260, 390, 0.16, { wave: 'sine', level: 0.2 })),
  stepEnemy: soft(thud(260, 0.07), thud(210, 0.07, { after: 0.07, level: 0.7 }), hiss(900, 0.05)),
  vault: soft(glide(240, 560, 0.16), hiss(2200, 0.2, { attack: 0.07 }), thud(180, 0.07, { after: 0.24 })),
  shove: soft(hiss(1100, 0.2), thud(150, 0.12)),
  blink: soft(glide(400, 1200, 0.24, { wave: 'sine', flutter: 14 })),
};

const LOOKS = {
  impact: clear(hiss(2000, 0.1, { attack: 0.04 }), thud(220, 0.16, { after: 0.04 })),
  splash: clear(hiss(3000, 0.38, { attack: 0.03 }), glide(260, 900, 0.3, { flutter: 11, level: 0.5 })),
  flame: clear(hiss(800, 0.5, { attack: 0.08 }), hiss(3200, 0.4, { flutter: 27, level: 0.3 })),
  leaves: clear(hiss(4200, 0.36, { attack: 0.05, flutter: 17 }), chime('G5 D5', 0.08, 0.12, { level: 0.3 })),
  bolt: clear(growl(900, 140, 0.28, { flutter: 24, below: 3000 }), hiss(5000, 0.07)),
  wind: clear(hiss(1400, 0.5, { attack: 0.2 }), glide(500, 820, 0.45, { attack: 0.2, level: 0.15 })),
  bubbles: clear(glide(300, 1900, 0.4, { wave: 'sine', flutter: 13 })),
  dust: clear(hiss(1900, 0.42, { attack: 0.02 }), thud(120, 0.2, { level: 0.5 })),
  rocks: clear(
    hiss(600, 0.4),
    thud(170, 0.12),
    thud(130, 0.14, { after: 0.1 }),
    thud(200, 0.1, { after: 0.2 }),
  ),
  swarm: clear(growl(210, 250, 0.45, { attack: 0.1, flutter: 31 }), growl(222, 200, 0.45, { attack: 0.1 })),
} satisfies Record<ElementType['look'], Recipe>;

const FIGHTING = {
  swing: soft(hiss(3000, 0.11, { attack: 0.04 })),
  lunge: soft(growl(130, 220, 0.16, { attack: 0.04 })),
  windUp: clear(glide(294, 440, 0.3, { attack: 0.12, flutter: 10 })),
  heave: clear(hiss(900, 0.12, { attack: 0.05 }), thud(200, 0.16, { after: 0.04 })),
  crash: loud(thud(130, 0.26), hiss(1100, 0.16), thud(190, 0.08, { after: 0.12, level: 0.5 })),
  fall: clear(glide(760, 140, 0.6, { wave: 'sine' }), thud(90, 0.2, { after: 0.62, level: 0.6 })),
  reeling: clear(chime('E5 G#5 B5', 0.035, 0.16, BRIGHT)),
  dazzled: soft(chime('E6 C6 E6', 0.05, 0.14)),
  braced: faint(thud(170, 0.07), chime('D4', 0, 0.14, BRIGHT)),
  webbed: soft(glide(480, 200, 0.26, { wave: 'sine', flutter: 18 }), hiss(2800, 0.12, { level: 0.4 })),
  gather: faint(glide(392, 587, 0.14, { wave: 'sine', attack: 0.06 })),
  hit: clear(thud(280, 0.11), hiss(2600, 0.06)),
  weakHit: soft(thud(200, 0.08), hiss(900, 0.05)),
  strongHit: loud(thud(340, 0.2), hiss(3400, 0.11), chime('A5', 0, 0.14, { level: 0.3 })),
  ambush: loud(thud(240, 0.24), hiss(4600, 0.07), chime('E5 B5', 0.05, 0.3, { level: 0.45 })),
  hurt: loud(growl(260, 90, 0.22), thud(150, 0.18), hiss(1500, 0.09)),
  ache: soft(glide(250, 170, 0.13)),
  blocked: clear(thud(320, 0.06), chime('D5 A5', 0, 0.16, BRIGHT)),
  armoured: clear(thud(520, 0.04), chime('F#5 C6', 0, 0.34, BRIGHT)),
  armourOpened: loud(thud(110, 0.2), hiss(3800, 0.22), chime('G4 D5 G5 B5', 0.06, 0.4, BRIGHT)),
  armourShut: clear(thud(180, 0.12), chime('A4 D4', 0.09, 0.2, BRIGHT)),
  missed: soft(hiss(1700, 0.18, { attack: 0.09 })),
  dodged: soft(hiss(2600, 0.12, { attack: 0.05 }), glide(660, 990, 0.12, { wave: 'sine', level: 0.5 })),
  healed: soft(chime('C5 E5 G5', 0.06, 0.3)),
  shielded: soft(chime('D4 A4 D5', 0.02, 0.4, { attack: 0.06 })),
  shieldBroken: clear(hiss(5000, 0.14), chime('D6 A5 F5 D5', 0.035, 0.14, { level: 0.6 })),
  poisoned: soft(glide(330, 90, 0.32, { wave: 'sine', flutter: 10 })),
  ignited: soft(hiss(1300, 0.3, { attack: 0.05, flutter: 21 })),
  numbed: soft(growl(520, 380, 0.22, { flutter: 33, below: 2200 })),
  stunned: soft(chime('A5 F5 A5 F5', 0.07, 0.12)),
  strengthened: soft(chime('G4 D5 G5', 0.05, 0.22, BRIGHT)),
  hidden: soft(hiss(1200, 0.5, { attack: 0.04 })),
  slain: clear(glide(440, 110, 0.26), hiss(1500, 0.3, { attack: 0.04, level: 0.7 })),
};

const ENEMIES = {
  arrival: soft(hiss(700, 0.3, { attack: 0.15 }), glide(140, 280, 0.3, { attack: 0.12, level: 0.5 })),
  heard: soft(chime('E4 F4', 0.14, 0.3)),
  sighted: soft(chime('A3 E4', 0.05, 0.3, BRIGHT)),
  suspicious: soft(glide(370, 520, 0.18, { attack: 0.03 })),
  searching: soft(chime('B4 G4 B4', 0.11, 0.14, BRIGHT)),
  calmed: faint(glide(440, 330, 0.25, { wave: 'sine', attack: 0.03 })),
  alarm: loud(chime('E5 A5', 0.07, 0.18, BRIGHT)),
  escaped: soft(chime('E5 C5 G4', 0.1, 0.3)),
  split: clear(glide(420, 160, 0.1), glide(200, 620, 0.12, { after: 0.09 })),
  transforming: clear(glide(180, 720, 0.6, { attack: 0.25 }), glide(270, 1080, 0.6, { attack: 0.25 })),
  pulse: clear(glide(190, 80, 0.5, { attack: 0.05 }), hiss(400, 0.45, { attack: 0.05 })),
  stormRises: clear(hiss(1500, 0.9, { attack: 0.5, flutter: 6 })),
  stormFalls: soft(hiss(900, 0.8, { attack: 0.04 })),
  hunterCame: loud(
    chime('D3 G#3 D3', 0.34, 1, { wave: 'saw', below: 700, attack: 0.12 }),
    hiss(400, 1.4, { attack: 0.6 }),
  ),
  bossMet: loud(chime('D3 A3 D4', 0.16, 1.1, { wave: 'saw', below: 900, attack: 0.04 }), thud(120, 0.5)),
  bossRages: loud(growl(90, 180, 0.8, { attack: 0.15 }), hiss(700, 0.8, { attack: 0.15, flutter: 16 })),
  bossSlain: loud(
    hiss(600, 1.1),
    thud(170, 0.9),
    chime('D4 A4 D5 F#5', 0.12, 0.8, { after: 0.4, level: 0.4 }),
  ),
};

const PLACES = {
  floorEntered: soft(chime('A3 E4 A4', 0.13, 0.7)),
  descent: soft([260, 220, 180, 150].map((pitch, step) => thud(pitch, 0.09, { after: step * 0.1 }))),
  stairsFound: clear(chime('G4 C5 D5 G5', 0.09, 0.5)),
  stairsOpened: clear(hiss(500, 0.7, { flutter: 12 }), chime('D5 A5', 0.14, 0.6, { after: 0.4, level: 0.3 })),
  flameLeans: soft(hiss(700, 0.4, { attack: 0.15 }), chime('B5', 0, 0.5, { attack: 0.1, level: 0.15 })),
  crumble: loud(hiss(800, 0.55, { flutter: 15 }), thud(140, 0.3)),
  kindled: clear(hiss(1000, 0.5, { attack: 0.1 }), glide(150, 300, 0.3, { level: 0.3 })),
  snuffed: soft(hiss(2200, 0.22), glide(300, 150, 0.14, { level: 0.3 })),
  fuse: clear(hiss(5200, 0.6, { attack: 0.05, flutter: 38 })),
  blast: loud(thud(110, 0.6), hiss(900, 0.7), hiss(3200, 0.12)),
  rolled: soft(growl(110, 80, 0.3, { flutter: 19, below: 500 }), thud(170, 0.08)),
  creak: soft(growl(170, 260, 0.24, { attack: 0.05, flutter: 26, below: 1500 })),
  slam: clear(thud(160, 0.18), hiss(1400, 0.06)),
  rustle: faint(hiss(3000, 0.18, { attack: 0.04, flutter: 23 })),
  sparks: faint(hiss(4400, 0.14, { flutter: 45 }), growl(120, 120, 0.14, { level: 0.5 })),
  thrown: clear(glide(800, 420, 0.18, { wave: 'sine' }), chime('C5 G5 C5', 0.06, 0.07, { after: 0.18 })),
  trapFound: soft(chime('F5 B4', 0.08, 0.16, BRIGHT)),
  trapSprung: loud(hiss(4400, 0.03), thud(300, 0.16, { after: 0.05 }), hiss(2000, 0.15, { after: 0.05 })),
  chest: clear(growl(130, 210, 0.16, { level: 0.5 }), chime('E5 G5 C6', 0.06, 0.3, { after: 0.15 })),
  omen: clear(chime('D4 A4 E5', 0.12, 0.7, { attack: 0.04 })),
  fate: soft(chime('E5 D5', 0.1, 0.4)),
};

const HERO = {
  bump: faint(thud(130, 0.08)),
  refused: soft(chime('D4 B3', 0.08, 0.09, BRIGHT)),
  shutterClosed: soft(hiss(3000, 0.03), thud(330, 0.08, { after: 0.04 })),
  shutterOpened: soft(hiss(3000, 0.03), glide(330, 590, 0.12, { after: 0.04 })),
  flash: loud(hiss(5600, 0.3), glide(700, 2100, 0.16, { wave: 'sine', level: 0.6 })),
  key: soft(chime('G5 E6 C6', 0.045, 0.12, BRIGHT)),
  coins: soft(chime('A5 D6 F#6', 0.04, 0.16)),
  paid: soft(chime('D6 A5 F#5', 0.05, 0.12)),
  pickedUp: soft(chime('D5 G5', 0.06, 0.16, BRIGHT)),
  used: soft(glide(280, 900, 0.2, { wave: 'sine', flutter: 10 })),
  grown: soft(chime('C5 G5', 0.08, 0.3, BRIGHT)),
  weakened: soft(chime('G4 Eb4', 0.1, 0.3, BRIGHT)),
  levelGained: loud(chime('C5 E5 G5 C6', 0.08, 0.45, BRIGHT)),
  boonsOffered: clear(chime('F4 C5 G5 A5', 0.1, 0.6)),
  boonGained: clear(chime('A4 C5 F5 C6', 0.05, 0.5, BRIGHT)),
  relic: faint(chime('E6 B5', 0.04, 0.2)),
  revived: loud(hiss(900, 0.6, { attack: 0.3 }), chime('A3 E4 A4 C#5 E5', 0.1, 0.8, BRIGHT)),
  victory: loud(chime('G4 C5 E5 D5 G5', 0.14, 0.4, BRIGHT), chime('C4 G4 E5 C6', 0, 1.2, { after: 0.75 })),
  defeat: loud(chime('E4 C4 B3 A3', 0.26, 0.9, BRIGHT)),
  retreat: soft(chime('E4 A3', 0.16, 0.5)),
};

const MENUS = {
  menuMoved: faint(chime('A5', 0, 0.045)),
  menuChosen: soft(chime('D5 A5', 0.04, 0.08)),
  menuOpened: faint(glide(390, 590, 0.09, { wave: 'sine' })),
  menuClosed: faint(glide(590, 390, 0.09, { wave: 'sine' })),
};

export const CUES = { ...FOOTFALLS, ...LOOKS, ...FIGHTING, ...ENEMIES, ...PLACES, ...HERO, ...MENUS };

export type Cue = keyof typeof CUES;
