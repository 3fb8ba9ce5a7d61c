# The HUD and the menus of a run.

## Keys, by KeyboardEvent.code. Letters, digits and signs need no message.

key-ArrowUp = ↑
key-ArrowDown = ↓
key-ArrowLeft = ←
key-ArrowRight = →
key-ShiftLeft = Shift
key-ShiftRight = Shift
key-Space = Space
key-Enter = Enter
key-NumpadEnter = Enter
key-Escape = Esc
key-Backspace = Bksp
key-Insert = Ins
key-Delete = Del
key-PageUp = PgUp
key-PageDown = PgDn

## Actions

action-north = Move up
action-east = Move right
action-south = Move down
action-west = Move left
action-turn = Turn in place (hold)
action-strike = Strike
action-skill1 = Skill 1
action-skill2 = Skill 2
action-skill3 = Skill 3
action-skill4 = Skill 4
action-shove = Shove
action-vault = Vault
action-shutter = Lantern
action-throw = Throw
action-potion = Potion
action-wait = Wait
action-confirm = Take the stairs
action-explore = Explore
action-stairs = Go to stairs
action-clock = Switch clock
action-describe = Describe
action-bag = Bag
action-map = Map
action-inspect = Inspect
action-log = Log
action-help = Help
action-pause = Pause

## HUD

hud-dungeon = The dungeon
hud-floor = B{ $floor }F
hud-floor-of = Floor { $floor } of { $floors }
hud-level = Lv { $level }
hud-explored = { $percent }% seen
hud-seconds = { $seconds }s
hud-count = ×{ $count }
hud-test-run = Test run
hud-flame =
    { $direction ->
        [north] ↑
        [east] →
        [south] ↓
       *[west] ←
    }
    .label =
        { $direction ->
            [north] The flame leans up, toward the stairs.
            [east] The flame leans right, toward the stairs.
            [south] The flame leans down, toward the stairs.
           *[west] The flame leans left, toward the stairs.
        }
hud-clock-realtime = Real time
hud-clock-turns = Turns
hud-lantern-open = Go dark
    .label = Shutter the lantern: slow, silent and dark. It charges a flash.
hud-lantern-shut = Light
    .label = Open the lantern.
hud-lantern-charged = Flash
    .label = Open the lantern with a flash, which dazzles the enemies that face you.
hud-shove-label = Shove the enemy beside you, and break its wind-up.
hud-vault-label = Vault over the enemy, trap or hazard ahead.
hud-skill-label = { $skill }, { $type }, { $pp } of { $most } PP
hud-empty-slot = Empty skill slot
hud-factor-strong = ▲×{ $factor }
hud-factor-even = ×1
hud-factor-weak =
    { $factor ->
        [0.75] ▼×¾
        [0.5] ▼×½
        [0.25] ▼×¼
       *[other] ▼×{ $factor }
    }
hud-factor-useless = ×0
hud-keys = Keys
hud-hunt = The hunter's approach
    .description = Time, alarms, loud noise and waiting outside a woken room fill it. When it is full, the hunter comes for your light.
    .near = Hunter near
    .came = Hunted!
hud-heavy = Too heavy to shove
hud-flying = Flies: cannot be vaulted
hud-unwary = Unwary: ambush it!
hud-armour-shut = Armoured
hud-armour-loose = Armour loose
hud-armour-open =
    { $hits ->
        [one] Open: 1 hit
       *[other] Open: { $hits } hits
    }
hud-invulnerable = Invulnerable
hud-phase = Phase { $phase }
hud-low-health = Low health!
hud-drink = Low health! Drink a potion
hud-rewound = Practice
    .waiting = Practice: it earns nothing. Time starts when you act.
hud-stairs-open = Go down the stairs
hud-stairs-last = Leave the dungeon
hud-stairs-sealed = The stairs are sealed until their guardian falls.
hud-cleared = Dungeon cleared!
hud-died = Your lantern goes out
hud-no-picture = The dungeon cannot be drawn: { $reason } Your run is safe.

## Passing notices

notice-realtime = Real time: the maze does not wait for you.
notice-turns = Turns: time passes only while you act.
notice-no-test-mode = Test mode could not be loaded. Check the connection, and reload the page.
notice-nothing-to-throw = You have nothing that bursts. Anything can be thrown from the bag.
notice-no-potion = You have no potion.
stop-blocked = Stopped: an enemy is in the way.
stop-nothingLeft = There is nothing left to explore.
stop-stairsUnknown = You have not found the stairs yet.
stop-noWay = You know no way there.
stop-newFloor = Stopped: this is a new floor.
stop-prompt = Stopped: there is a choice to make.
stop-hurt = Stopped: you are hurt!
stop-marked = Stopped: an attack is coming!
stop-last-chance = Last chance to dodge!
stop-forgotten = A new attack! Your last press was not used.
stop-enemySeen = Stopped: an enemy is in sight.
stop-ripple = Stopped: you hear something.
stop-fire = Stopped: the fire is spreading!
stop-trapFound = Stopped: there is a trap.
stop-stairsFound = Stopped: you have found the stairs.
refused-current = The current is too strong.
refused-noSkill = That skill slot is empty.
refused-noPp = That skill has no PP left.
refused-noItem = You have none of those.
refused-noUse = That would do nothing now.
refused-vaultNotReady = Your vault is not ready yet.
refused-nothingToVault = There is no enemy, trap or hazard beside you to vault.
refused-noRoomToLand = There is no room to land.
refused-shoveNotReady = Your shove is not ready yet.
refused-nothingToShove = There is nothing to shove.
refused-tooHeavy = It is too heavy to shove.
refused-braced = It is braced: nothing breaks this attack.
refused-tooHigh = It flies too high to be vaulted.
refused-rooted = You are stuck fast, but can still fight and vault.
refused-lanternNotReady = The shutter will not move yet.
refused-locked = It is locked. One of the patrols has the key.
refused-notOnStairs = There are no stairs here.
refused-stairsSealed = The stairs are sealed until their guardian falls.
refused-noRoomToSpawn = There is no room for it to appear.

## Bag

bag-empty = Your bag is empty.
bag-hint = Choose one to use it, or throw it the way that you face.
bag-load = { $count } of { $size } items.
bag-throw = Throw { $item }
bag-lantern = Lantern
family-count = { $family } { $count }/{ $needed }
family-bonus = { $family } bonus
family-bonus-ahead = With { $needed } of { $family }, { $bonus }: { $rule }
bag-relics = Relics

## Map

map-title = { $dungeon } B{ $floor }F · { $percent }% seen
map-hint = Click a place to travel there.
map-hero = You
map-enemy = Enemy
map-ripple = Heard
map-stairs = Stairs
map-loot = Loot
map-trap = Trap
map-event = Event

## Inspect

inspect-numbers = Health { $health }/{ $most } · Attack { $attack } · Defence { $defense }
inspect-shield = Shield { $shield }
inspect-level = Level { $level } · Experience { $experience }/{ $next }
inspect-senses = Sees { $sight } cells ahead · Chases at { $speed } cells a second
inspect-weak-to = Weak to { $types }.
inspect-resists = Resists { $types }.
inspect-immune-to = Immune to { $types }.
inspect-status = { $status }: { $description }
inspect-intent-unaware = It has not noticed you.
inspect-intent-suspicious = It is about to notice you.
inspect-intent-alert = It is hunting you.
inspect-intent-searching = It is searching for you.
inspect-intent-ally = It fights for you.
inspect-intent-lunge = Its blow lands on the marked cells in { $seconds } s.
inspect-intent-skill = { $skill } lands on the marked cells in { $seconds } s.
inspect-intent-teleport = It jumps to the marked cell in { $seconds } s.
inspect-off-guard = A hit now is an ambush.
inspect-lit = In the light.
inspect-dark = In the dark.
inspect-carries-key = It carries a key.
inspect-price = For sale at { $price } gold. Walk onto it to buy it.
inspect-choice = Take it, and the others go.
inspect-relic = Pedestal
    .description = It holds a relic. Walk onto it to take it.
inspect-key = Key
    .description = It opens a locked door on this floor.
inspect-armour-shut = It is armoured: nothing hurts it until you make an opening.
inspect-armour-loose = Its armour is loose: one more step will open it.
inspect-armour-open = It is open. Hits before it shuts: { $hits }.
inspect-invulnerable = It cannot be hurt now.
inspect-storm = Its storm turns away all but an adjacent blow.
inspect-escort = It is an escort: its master cannot be hurt while it lives.
inspect-coins = Coins
    .description = { $amount } gold. Walk over it to pick it up.
inspect-chest = Chest
    .description = Walk onto it to open it.
inspect-event = Something curious
    .description = Walk onto it to find out more. Time stops while you choose.
inspect-trap = Vault over it, or knock an enemy onto it.
branch-to = Stairs to { $dungeon }
branch-prize = Prize: { $name }. { $description }
branch-twist = Twist: { $name }. { $description }
branch-boss =
    .description = A boss guards the next stairs.
branch-where = { $direction ->
    [north] Upper stairs:
    [east] Right stairs:
    [south] Lower stairs:
    [west] Left stairs:
   *[here] These stairs:
}
spoken-branch = They lead to { $dungeon }.
    .other = The other stairs, { $place }, lead to { $dungeon }.
elite-name = { $elite } { $name }
inspect-elite = Elite: { $rule } It climbs out of pits, and leaves more gold.
inspect-stairs = Stairs
    .description = The way on. Stand on them to go down.

## Help

help-move = Move
help-skills = Skills
help-keys = Keys
help-buttons = Buttons
help-test-mode = Test mode (backquote)
help-tips = Staying alive
help-tip-sight = Light lets you see, and gives you away. Violet cells are watched.
help-tip-ambush = Shut the lantern and hit an enemy that is unaware: an ambush does far more damage.
help-tip-marks = Red cells are about to be hit. Step aside, not back: a lit attacker that misses is left reeling, and your next hit does double.
help-tip-shove = A shove breaks a wind-up. Aim it at a wall, a pit, a fire or another enemy.
help-tip-shutter = A shut lantern charges. Open it then, and its flash dazzles the enemies near you that face it.
help-tip-braced = After a stun or a dazzle an enemy is braced for a while, and nothing breaks its wind-up. Step aside instead.
help-tip-lamps = A lamp shows you up even with the lantern shut. Strike it to put it out.
help-tip-hunt = The purple gauge brings the hunter. Time, alarms, loud noise and waiting outside a woken room all fill it.
help-tip-ripples = Silhouettes are enemies that you hear but cannot see.
help-tip-rest = Walking heals nothing. Potions, levels and stairs do.
help-tip-stick = The left stick moves too. Where two buttons are joined, hold the first and press the second.
help-tip-menus = In a menu, the bottom button chooses, the right one goes back, and the right stick scrolls.
help-tip-rebind = You can change the controls in the settings.
help-tip-mouse = Click a place to travel, or an enemy beside you to strike. Right-click to inspect.

## Pause

pause-title = Paused
pause-resume = Resume
pause-clock-realtime = Clock: real time
pause-clock-turns = Clock: turns
pause-settings = Settings
pause-seed = Seed
pause-leave = Save and leave
pause-abandon = Abandon run
pause-abandon-question = This ends the run for good. To carry on later, choose "Save and leave" instead.

## Prompts

prompt-cost = { $cost } gold
prompt-cannot-pay = { $cost } gold: you have too little
price = Costs { $price }
    .gold = { $amount } gold
    .ppInAll = { $amount } PP
    .pp = { $amount } PP of each skill
    .health = { $amount } health
    .maxHealth = { $amount } maximum health
    .attack = { $amount } attack
    .defense = { $amount } defence
price-at-most = up to { $price }
price-too-high = { $price }: you have too little
price-deadly = This could kill you!
prompt-bag = Look in your bag
prompt-continue = Continue
ware-title = For sale
ware-purse = You have { $gold } gold.
ware-bag-full = Your bag is full.
pedestal-title = Take one, and the others go
pedestal-leave = Not yet
boon-redraw = Draw others ({ $count } left)
ware-buy = Buy it
ware-leave = Leave it
boon-title = Choose a boon
boon-skill = Skill
boon-relic = Relic
boon-none = Take nothing
forget-title = Make room for { $skill }
forget-question = Your slots are full. Which skill will you forget?
forget-back = Back to the boons
