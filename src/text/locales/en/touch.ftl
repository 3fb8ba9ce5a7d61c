# Playing with fingers.

## The top bar. A caption has room for one short word.

touch-tool-wait = Wait
touch-tool-turn = Turn
touch-tool-explore = Explore
touch-tool-stairs = Stairs
touch-tool-bag = Bag
touch-tool-pause = Pause
touch-tool-map = Map
touch-tool-inspect = Inspect
touch-tool-describe = Describe
touch-tool-log = Log
touch-tool-help = Help
touch-more = More
touch-turn = Turn in place

## Help

touch-help = Touch
touch-help-pad = Tap a side of the pad for one step. Hold it to follow the corridor, and slide your thumb to turn.
touch-help-strike = The round button strikes. In real time it goes on striking while you hold it.
touch-help-skills = Round it are the shove, the vault and the lantern. Your skills are in the row above, with their PP.
touch-help-travel = Tap a place to travel there, or an enemy beside you to strike.
touch-help-inspect = Rest a finger on anything in sight to inspect it.
touch-help-turn = To turn without a step, tap Turn and then a side of the pad.
touch-help-bar = More holds the clock, the map, Inspect, Describe, the log and this help.
touch-map-hint = Tap a place to travel there.

## Settings

setting-steering-thumb = Touch pad
    .left = Left
    .right = Right
