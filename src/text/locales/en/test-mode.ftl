test-title = Test mode
test-question = Test mode shows everything and can change anything. Once it is open, this run earns nothing: no gold, unlocks or achievements.
test-confirm = Open test mode

## Time

test-pause = Pause
test-one-tick = One tick
test-tick = Tick { $tick }
test-heal = Heal hero
test-cost = { $rate } fps · frame { $frame } ms · tick { $tick } ms

## Overlays

test-section-overlays = Overlays
test-overlay-start = Start
test-overlay-exit = Exit
test-overlay-spawns = Spawn points
test-overlay-junctions = Junctions
test-overlay-corners = Corners
test-overlay-deadEnds = Dead ends
test-overlay-patrols = Patrol routes
test-overlay-sight = Sight
test-overlay-light = Light
test-overlay-tiles = Tiles
test-overlay-noise = Noise
test-overlay-triggers = Triggers
test-overlay-labels = Enemy labels
test-overlay-noFog = No fog
test-overlay-wholeMap = Whole map
test-trigger-trap = trap
test-trigger-chest = loot
test-trigger-event = event

## The maze

test-section-maze = Maze
test-seed = Seed
test-fixed-seed = Fixed
test-regenerate = Regenerate
test-floor = Floor
test-of-floors = of { $floors }
test-jump = Jump
test-to-exit = Hero to exit

## Forcing

test-section-force = Force
test-pick-monsters = Monster
test-force-monsters = Spawn
test-pick-events = Event
test-force-events = Trigger
test-boss = { $name } (boss)

## Enemies

test-section-enemies = Enemies
test-enemies = { $count } on this floor
test-previous = Previous
test-next = Next
test-select-hint = Click an enemy to see and change its state. Shift-click a cell to put the hero there.
test-selected = Selected enemy
test-deselect = Deselect
test-health = Health { $health }/{ $maxHealth } ({ $percent }%)
test-mind-unaware = unaware
test-mind-suspicious = suspicious
test-mind-alert = alert
test-mind-searching = searching
test-mind-dormant = dormant
test-do-invulnerable = Invulnerable
test-do-shield = Shield
test-do-phase = Phase
test-do-health = Health
test-do-slay = Kill
test-branch = Tree
test-invalid = Invalid: { $problem }
test-invalid-enemy = Enemy #{ $id } has invalid state

## The director

test-section-hero = Hero
test-section-director = Spawn budget
test-budget-awake = Awake
test-budget-nearby = Within { $steps } steps
test-budget-spawned = Spawned
test-budget-bodies = Bodies
test-budget-cooldown = Cooldown
test-seconds = { $seconds } s
test-steps = { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
test-waiting-ready = ready
test-waiting-occupied = in use
test-waiting-resting = resting
test-waiting-walkedOn = walked on
test-waiting-tooFar = too far
test-waiting-tooNear = too near
test-waiting-inSight = in sight
test-waiting-blocked = blocked
test-waiting-total = all spent
test-waiting-cooldown = cooldown
test-waiting-awake = awake cap
test-waiting-nearby = crowded
