# The description that a screen reader speaks. Every word costs the listener time.

## Places

spoken-north = up
    .opening = Up
spoken-east = right
    .opening = Right
spoken-south = down
    .opening = Down
spoken-west = left
    .opening = Left
spoken-leg = { $steps } { $direction }
spoken-and-on = { $legs }, and on
spoken-beside = beside you, { $direction }
spoken-here = here
spoken-floor = { $dungeon }, floor { $floor }.

## Ways

spoken-way =
    { $lead ->
        [stairs] { $direction } { $steps } to { WITHIN($end) }, toward the stairs.
        [nearest] { $direction } { $steps } to { WITHIN($end) }, unexplored.
        [farther] { $direction } { $steps } to { WITHIN($end) }, unexplored farther on.
        [spent] { $direction } { $steps } to { WITHIN($end) }, all explored.
       *[none] { $direction } { $steps } to { WITHIN($end) }.
    }
spoken-end-dark = darkness
spoken-end-stairs = the stairs
spoken-end-junction = a junction
spoken-end-deadEnd = a dead end
spoken-end-room = a room
spoken-end-wall = a wall
spoken-end-bend = a bend { $direction }
spoken-end-fixture = the cell before { $tile }
spoken-fixture = { $tile } { $place }.
spoken-thing-ware = { $item } for { $price } gold
spoken-thing-pedestal = { $relic } on a pedestal
spoken-family = { $family } relics: { $count } of { $needed }.
spoken-relic-wait = { $relic } is ready in { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }.
spoken-bag = Bag: { $count } of { $size }.
spoken-thing-relic = a relic
spoken-thing-key = a key
spoken-thing-coins = coins
spoken-thing-chest = a chest
spoken-thing-event = something curious
spoken-thing-trap = a trap, { $trap }
spoken-thing = Spotted { $thing }, { $place }.
spoken-terrain-grass = tall grass
spoken-terrain-pool = a pool
spoken-terrain-charged = charged floor
spoken-terrain-brazier = a cold brazier
spoken-terrain-litBrazier = a lit brazier
spoken-terrain-current = a current flowing { $direction }
spoken-in-room = In a room.
spoken-underfoot = Here: { $terrain }.
spoken-on-stairs = You are on the stairs.
spoken-stairs = Stairs in { spoken-steps }: { $route }.
spoken-stairs-cut-off = Stairs { $place }, with no known way there.
spoken-unexplored = { $percent }% seen. Nearest unexplored: { $route }.
spoken-steps =
    { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }

## Dangers

spoken-danger = Danger! { $skill } hits your cell in { spoken-steps }.
spoken-safe = Safe: { $ways }.
spoken-blow = { $name }'s blow
spoken-burst = A blast
spoken-answers = Ready: { $answers }.
spoken-no-escape = No safe cell in reach.
spoken-mark-beside = Do not step { $ways }: { $skill } lands there in { spoken-steps }.
spoken-mark = { $skill } lands { $place } in { spoken-steps }, clear of you.
spoken-spark = Sparks in { spoken-steps }.
spoken-enemy = { $name } { $place }: { $facts }.
spoken-enemy-health = { $health } health
spoken-enemy-shield = { $shield } shield
spoken-enemy-dark = in the dark
spoken-enemy-key = has a key
spoken-intent-unaware = unaware, facing { $direction }
spoken-intent-suspicious = suspicious, facing { $direction }
spoken-intent-searching = searching, facing { $direction }
spoken-intent-alert = hunting you
spoken-intent-lunge = about to strike
spoken-intent-skill = readying { $skill }
spoken-intent-teleport = about to jump and land { $place }
spoken-more-enemies = { $count } more in sight.
spoken-sound = A sound { $place }, { spoken-steps } away.
spoken-quiet = No enemy seen or heard.

## The hero

spoken-wall = Wall.
spoken-walked = { $steps } steps.
spoken-moved-vault = You vault.
spoken-moved-shove = You are pushed.
spoken-moved-jump = You are suddenly elsewhere.
spoken-shoved = You shove.
spoken-slid = { $tile } slides, and stops { $place }.
spoken-struck-air = You strike thin air.
spoken-skill-used = You use { $skill }.
spoken-health = Health { $health } of { $most }.
spoken-health-low = Low health: { $health } of { $most }!
spoken-shield = Shield { $shield }.
spoken-status = { $status } for { spoken-seconds }.
spoken-facing = Facing { $direction }.
spoken-lantern-open = Lantern open.
spoken-lantern-shut = Lantern shut.
spoken-lit = Light is on you.
spoken-dark = You are in the dark.
spoken-flash-ready = Flash ready.
spoken-flash-wait = Flash ready in { spoken-seconds }.
spoken-hunt-near = The hunter is near.
spoken-hunt-wait = The hunter comes in { spoken-seconds }.
spoken-keys = Keys: { $keys }.
spoken-shove-wait = Shove ready in { spoken-seconds }.
spoken-vault-wait = Vault ready in { spoken-seconds }.
spoken-skill = Skill { $slot }: { $skill }, { $pp } PP.
spoken-wealth = Level { $level }, { $gold } gold.
spoken-seconds =
    { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }
