import * as z from 'zod/mini';
import {
  described,
  id,
  list,
  number,
  orElse,
  positive,
  seconds,
  share,
  softReference,
  whole,
} from './fields.ts';

const cells = (description: string) => whole(1, 32, description);
const carries = (what: string) => whole(0, 255, `How many steps ${what} carries.`);

const sight = z.object({
  range: cells('How far the open lantern lights.'),
  litRange: orElse(12, cells('How far the hero sees a cell that is lit.')),
  shutteredRange: cells('How far the hero sees a cell that is dark.'),
  shutteredDetection: cells('How far enemies notice a hero who is in the dark.'),
  glowRange: orElse(4, whole(0, 32, 'Within so many cells an open lantern makes an enemy turn round.')),
  trapRange: cells('How near an open lantern shows a trap.'),
  flameAfter: share('The share of a floor explored at which the flame starts to lean.'),
});

const noise = z.object({
  shuttered: carries('a step with the lantern shut'),
  walking: carries('a step'),
  fight: carries('a fight'),
  ripples: whole(0, 255, 'Within how many steps the hero hears unseen enemies.'),
});

const hero = z.object({
  shutteredSpeed: number(0.1, 1, "Multiplies the hero's speed with the lantern shut."),
  vaultTime: seconds('How long a vault takes.'),
  vaultCooldown: seconds('The time between vaults.'),
  shoveTime: orElse(0.3, seconds('How long a shove takes.')),
  shoveCooldown: orElse(3, seconds('The time between shoves.')),
  shoveCells: orElse(2, cells('How far a shove pushes.')),
  bagSize: orElse(6, whole(1, 1000, 'How many items the bag holds.')),
  throwCells: orElse(6, cells('How far an item is thrown.')),
  throwNoise: orElse(4, carries('the fall of a thrown item')),
  waitTime: seconds('How long a wait takes.'),
  itemTime: seconds('How long using an item takes.'),
});

const enemies = z.object({
  suspicionTime: seconds('How long an enemy is suspicious before it is alert.'),
  searchTime: seconds('How long it looks round where it lost the hero, or heard a noise.'),
  patrolShare: share('Patrol pace as a share of moveSpeed.'),
  patrolPaceMin: positive(60, 'The slowest patrol, in cells a second.'),
  patrolPaceMax: positive(60, 'The fastest patrol, in cells a second.'),
  pauseMin: seconds('The shortest pause at a patrol node.'),
  pauseMax: seconds('The longest pause at a patrol node.'),
  blowPower: number(0, 1000, 'The power of a plain blow.'),
  blowWindUp: seconds('How long a plain blow is marked, if longer than markTime.'),
  blowRecovery: seconds('How long an enemy stays busy after a plain blow.'),
  markTime: seconds("How long an attack's cells are marked. It is never less than 0.6 in play."),
  lineMarkTime: seconds('How long a line, or anything as wide, is marked.'),
  skillCooldown: seconds("The time between an enemy's skills."),
  keepAway: whole(1, 32, 'The steps that an enemy who backs off tries to keep from the hero.'),
  flankDetour: whole(0, 255, 'The most steps that a second chaser walks to get behind the hero.'),
});

const combat = z.object({
  ambush: number(1, 100, 'Multiplies a hit from the next cell on an enemy that is unaware.'),
  farAmbush: orElse(1.5, number(1, 100, 'The same, from farther off.')),
  bossAmbush: number(1, 100, 'The same, on a boss.'),
  lineLength: cells('How far a line reaches.'),
  heroLineLength: orElse(5, cells("How far the hero's lines reach.")),
  crashPower: orElse(15, number(0, 1000, 'The power with which two bodies hurt each other in a crash.')),
  crashStun: orElse(0.8, seconds('How long a wall stuns a monster that is pushed into it.')),
  fallShare: orElse(0.2, share('The share of health that it costs to climb out of a pit.')),
  lobRange: cells('How far a lob is thrown.'),
  allyRange: cells('How near, and in sight, allies must be to be helped.'),
  paralysisTime: seconds('How long paralysis lasts.'),
  paralysisSpeed: number(0.1, 1, 'Multiplies the speed of everything while paralysed.'),
  paralysisImmunity: seconds('How long paralysis cannot return.'),
});

const lantern = z.object({
  chargeTime: orElse(4, seconds('How long it must be shut before opening it flashes.')),
  openTime: orElse(2, seconds('How long it stays open, once opened.')),
  lureTime: orElse(
    10,
    positive(
      3600,
      "Seconds of open lantern that bring a dungeon's `drawnToLight`. A full charge begins the count again.",
    ),
  ),
  flashRange: orElse(3, cells('How far a flash dazzles.')),
});

const hunt = z.object({
  time: orElse(160, positive(3600, 'Seconds that a quiet floor takes to bring the hunter.')),
  alarm: orElse(3, seconds('How much sooner it comes for each alarm.')),
  siege: orElse(
    3,
    seconds(
      'How much sooner it comes for each second that the hero keeps out of a room that they have woken.',
    ),
  ),
  loud: orElse(6, seconds('How much sooner it comes for each loud noise.')),
  loudSteps: orElse(10, whole(1, 255, 'A noise that carries so far is loud, and passes doors.')),
});

const growth = z.object({
  floorScaling: number(0, 10, "What each floor adds to enemies' health and attack, as a share."),
  firstLevel: positive(1_000_000, 'The experience that level 2 takes.'),
  levelStep: number(0, 1_000_000, 'How much more each later level takes.'),
  levelAttack: share("What a level adds, as a share of the hero's base attack."),
  levelHealth: share("What a level adds, as a share of the hero's base health."),
  levelHealing: share('The share of health that a level restores.'),
  stairsHealing: share('The share of health that stairs restore.'),
  stairsPp: share('The share of PP that stairs restore.'),
  boons: whole(0, 6, 'How many boons the stairs offer.'),
  familyLean: orElse(
    2,
    number(1, 100, 'How many times likelier a relic is to be drawn once its family is begun.'),
  ),
  goldKeptOnDeath: share("The share of a run's gold that death leaves."),
});

const daily = z.object({
  dungeons: list(softReference('dungeons', 'A dungeon.'), 'If none, every dungeon that counts as a clear.'),
  heroes: list(softReference('heroes', 'A hero.'), 'If none, every hero.'),
});

export const rulesSchema = z.object({
  id: id(),
  sight: described(sight, 'Seeing and being seen.'),
  noise: described(noise, 'Hearing and being heard.'),
  hero: described(hero, 'What holds for every hero.'),
  enemies: described(enemies, 'What holds for every enemy.'),
  combat: described(combat, 'Fights.'),
  lantern: z.prefault(described(lantern, 'The flash.'), {}),
  hunt: z.prefault(described(hunt, 'What brings the hunter.'), {}),
  growth: described(growth, 'How a run grows.'),
  daily: z.optional(described(daily, 'What a date picks its daily run from. It is read only in "default".')),
});

export type Rules = z.output<typeof rulesSchema>;
