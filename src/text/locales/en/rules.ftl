# Plain descriptions of the rules, filled in from content.

stat-maxHealth = Full health
stat-health = Health
stat-shield = Shield
stat-attack = Attack
stat-defense = Defence
stat-speed = Speed
stat-experience = Experience
stat-gold = Gold

## Skills

skill-numbers =
    { $power ->
        [0] PP { $pp } · Accuracy { $accuracy }%
       *[other] Power { $power } · PP { $pp } · Accuracy { $accuracy }%
    }
skill-wind-up = Lands after { $seconds } s.
range-Front1 = Reaches the cell ahead.
range-Front2 = Reaches two cells ahead.
range-FrontLine = Runs down the corridor, through everyone in line.
range-Around = Covers the eight cells all round.
range-Self = Acts on the user.
range-Cross = Runs in all four directions.
range-Ring = Covers a ring two to three cells away.
range-Lob = Falls on the nearest foe in sight, and the cells beside it.
range-Allies = Acts on the user and its friends nearby.
type-strongAgainst = Strong against { $types }.
type-weakAgainst = Weak against { $types }.
type-uselessAgainst = Useless against { $types }.

## Effects. Numbers come without their sign; $sign is "plus" or "minus".

effect-by-chance = { $sentence } ({ $percent }% chance)
effect-on-user = On the user: { $sentence }
effect-paralysis = Paralyses.
effect-poison = Poisons for { $damage } a second, for { $seconds } s.
effect-burn = Burns for { $damage } a second, for { $seconds } s.
effect-stun = Stuns for { $seconds } s.
effect-buff = { $subject } ×{ $factor } for { $seconds } s.
effect-status = Leaves its target { $subject }.
effect-ally = Calls { $subject } to your side.
effect-tile = Leaves { $subject } behind.
effect-cure = Cures poison, burns and paralysis.
effect-heal =
    { $percent ->
        [0] Restores { $health } health.
       *[other]
            { $health ->
                [0] Restores { $percent }% of full health.
               *[other] Restores { $health } health and { $percent }% of full health.
            }
    }
effect-damage =
    { $percent ->
        [0] Takes { $health } health.
       *[other]
            { $health ->
                [0] Takes { $percent }% of full health.
               *[other] Takes { $health } health and { $percent }% of full health.
            }
    }
effect-shield = Gives a shield of { $health }.
effect-drain = Heals the user by { $percent }% of the damage.
effect-recoil = Costs the user { $percent }% of full health.
effect-knockback =
    { $cells ->
        [one] Knocks back one cell.
       *[other] Knocks back { $cells } cells.
    }
effect-pull =
    { $cells ->
        [one] Drags the target one cell closer.
       *[other] Drags the target { $cells } cells closer.
    }
effect-again = Turns and attacks again at once.
effect-plant = Sets down { $subject } in line with the user.
effect-smash = Breaks the inner walls beside the user.
effect-douse = Shuts your lantern for { $seconds } s.
effect-swap = Changes places with the target.
effect-dash =
    { $sign ->
        [minus] Leaps up to { $cells } cells backward.
       *[plus] Rushes up to { $cells } cells ahead, through anyone.
    }
effect-summon =
    { $named ->
        [yes] Calls up { $subject } ×{ $count }.
       *[no] Calls up enemies ×{ $count }.
    }
effect-skill = Casts { $subject } for free.
effect-noise = Makes a noise that carries { $steps } steps.
effect-decoy = Flies up to { $cells } cells ahead, and draws enemies from { $steps } steps round.
effect-smoke = Hides you for { $seconds } s. Enemies lose track of you.
effect-map = Reveals the whole floor.
effect-pick = Opens the inner wall that you face.
effect-restorePp =
    { $sign ->
        [minus] Drains { $pp } PP from each skill.
       *[plus] Restores { $pp } PP to each skill.
    }
effect-chain = { $subject } lands, and leaps to { $leaps } more.
effect-flash = Your lantern flashes.
effect-readyShove = Readies your shove.
effect-charge = Fills your shut lantern's charge.
effect-readyVault = Readies your vault.
effect-gold =
    { $sign ->
        [minus] Takes { $amount } gold.
       *[plus] Gives { $amount } gold.
    }
effect-experience = Gives { $amount } experience.
effect-item =
    { $named ->
        [yes] Gives { $subject }.
       *[no] Gives an item.
    }
effect-relic =
    { $named ->
        [yes] Gives { $subject }.
       *[no] Gives a relic.
    }
effect-grow =
    { $sign ->
        [minus] { $subject } falls by { $amount } for this run.
       *[plus] { $subject } rises by { $amount } for this run.
    }

## Traits

trait-shield = Its shield soaks up damage first, and does not come back.
trait-phases = It changes its ways twice as its health falls.
trait-splitter = It divides in two when it dies.
trait-teleporter = It marks a cell, then jumps to it.
trait-blackhole = It drags you in, and cannot be hurt until its escorts fall.
trait-regenerate = It heals while it is left alone.
trait-signature = One of its skills does more than it does for others.
trait-volatile = A push lights its fuse.
trait-remains = It leaves something behind when it dies.
trait-swarm = It never comes alone.
trait-flying = It flies over pits, and cannot be vaulted.
trait-heavy = Nothing pushes it.
trait-piercing = It shoots through its friends.
trait-slowTurning = It is slow to turn.
trait-shieldWall = It cannot be hurt from the front while it can act.
trait-blind = It finds you by noise alone, and cannot be dazzled.
trait-lightSeeking = It comes for an open lantern.
trait-stony = It moves only in the dark, and is hard in the light.
trait-shadowy = In the dark it is unseen, and cannot be hurt.
trait-disguised = It passes for a chest.
trait-lookout = Once it has seen you, it runs for help.
trait-armour = Each opening lasts for a few hits.
trait-arena = Its hall changes as it weakens.
trait-hunting = It always knows where an open lantern is.

## The answers that a monster defeats

monster-defeats = Do not rely on { $answers }.
answer-strike = trading blows
answer-retreat = backing off
answer-sidestep = the sidestep
answer-vault = the vault
answer-shove = the shove
answer-flash = the flash
answer-dark = going dark
answer-light = an open lantern
answer-patience = waiting it out
