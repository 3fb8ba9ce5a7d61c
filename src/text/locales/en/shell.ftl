## Words that several screens share

game-title = Mazelight
floor-name = B{ $floor }F
percent = { $percent }%
to-village = To the village
reload = Reload
seed = Seed
    .placeholder = Seed (optional)
continue = Continue
    .where = { $dungeon }, B{ $floor }F
    .stranded = This run cannot go on yet

## Title and loading

title-tagline = Whatever you can see can see you.
title-play = Play
loading = Lighting the lantern…

problems = The game's packs have { $count ->
        [one] a problem. Mend it
       *[other] { $count } problems. Mend them
    } and reload.
    .title = Not every pack loaded
    .list = Problems
    .what-works = Play without { $packs }
    .bundle = Play the original packs
    .more = …and { $count } more

fault = The game met an error. Your last save is safe, and reloading goes back to it.
    .title = Something went wrong
    .details = Details
    .unfetched = Part of the game could not be fetched. Your progress is saved. Check your connection, and reload.
    .carry-on = Try to carry on

## Settings

setting-language = Language
setting-clock = Clock
    .realtime = Real time
    .turns = Turns
setting-game-speed = Game speed
setting-zoom = Zoom
setting-text-size = Text size
setting-motion = Motion
    .full = Full
    .reduced = Reduced
setting-effects = Sounds
setting-music = Music
setting-controls = Controls
    .keyboard = Keyboard
    .gamepad = Gamepad
setting-less = Less
setting-more = More
