result-cleared = Cleared!
result-died = The light goes out
result-abandoned = You turn back
result-retry = Retry this seed
result-after-practice = Practice is over. In the run that counted:
result-try-from-here = Try from here
result-new-maze = New maze

ending-cleared = You carried the lantern to the bottom of { WITHIN($dungeon) }.
ending-abandoned = You left { WITHIN($dungeon) } on B{ $floor }F.
ending-died = You fell on B{ $floor }F of { WITHIN($dungeon) }.

# Each attribute is a cause of death. $source names the skill, trap, event, item, relic or upgrade.
ending-by-monster = { $monster } struck you down on B{ $floor }F of { WITHIN($dungeon) }.
    .skill = { $monster } felled you with { $source } on B{ $floor }F of { WITHIN($dungeon) }.
    .storm = The storm of { WITHIN($monster) } took you on B{ $floor }F of { WITHIN($dungeon) }.
ending-by =
    .poison = Poison took you on B{ $floor }F of { WITHIN($dungeon) }.
    .burn = You burned on B{ $floor }F of { WITHIN($dungeon) }.
    .recoil = Your own blow felled you on B{ $floor }F of { WITHIN($dungeon) }.
    .storm = A storm took you on B{ $floor }F of { WITHIN($dungeon) }.
    .fall = You fell into a pit on B{ $floor }F of { WITHIN($dungeon) }.
    .crash = You were dashed against something on B{ $floor }F of { WITHIN($dungeon) }.
    .fire = Fire took you on B{ $floor }F of { WITHIN($dungeon) }.
    .blast = A blast felled you on B{ $floor }F of { WITHIN($dungeon) }.
    .shock = A shock through the water felled you on B{ $floor }F of { WITHIN($dungeon) }.
    .spark = The charged floor felled you on B{ $floor }F of { WITHIN($dungeon) }.
    .skill = { $source } felled you on B{ $floor }F of { WITHIN($dungeon) }.
    .status = You fell on B{ $floor }F of { WITHIN($dungeon) }, { $source }.
    .tile = { $source } felled you on B{ $floor }F of { WITHIN($dungeon) }.
    .trap = A trap, { $source }, caught you on B{ $floor }F of { WITHIN($dungeon) }.
    .event = You chose badly at “{ $source }” on B{ $floor }F of { WITHIN($dungeon) }.
    .item = Your own { $source } was the end of you on B{ $floor }F of { WITHIN($dungeon) }.
    .relic = Your own { $source } was the end of you on B{ $floor }F of { WITHIN($dungeon) }.

recap = The end
recap-fall = What happened
recap-wayOut = A way out
    .found = You could have lived: { $deeds }.
    .none = By then, no way out could be found.
recap-then = { $before }, then { $next }
recap-deed =
    .move = step { $direction }
    .vault = vault { $direction }
    .shove = shove { $direction }
    .strike = strike { $direction }
    .skill = { $skill } { $direction }
    .shutter = flash
    .wait = stay where you were

earned = Earned
earned-gold = { $gold } gold
earned-gold-part = { $gold } gold, of the { $carried } that you carried
earned-first-clear = Your first clear here
earned-best = Your best run here
earned-test = Nothing: this was a test run.
earned-practice = Nothing: this was practice, with a dungeon or hero that is still locked.

share = Share this run
    .link = Link

route-map = The map of B{ $floor }F, with your route
    .start = Start
    .stairs = Stairs
    .fight = Kill
    .end = End
    .forgotten = Only the last floors' maps are kept.

metric-total = In all
metric-time = Time
metric-explored = Explored
metric-encounters = Encounters
metric-kills = Kills
metric-ambushes = Ambushes
metric-damage-dealt = Damage dealt
metric-damage-taken = Damage taken
metric-steps = Steps
metric-steps-retraced = Steps retraced
metric-gold = Gold found
