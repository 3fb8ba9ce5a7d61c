# The tutorial. $first and $second are the controls that a lesson names, and $all is all of them together.
# `.spoken` takes a lesson's place for a screen reader, where the lesson speaks of what is on the screen.

lesson-control =
    .keyboard = { $cap }
    .gamepad = { $cap }
    .touch = the { $button } button
lesson-button =
    .north = the pad
    .strike = the round button
    .shutter = the lantern button
    .skill1 = a skill button
    .confirm = the button that appears
    .clock = More, then the clock,
    .describe = More, then Describe,

lesson-move =
    { $device ->
        [gamepad] Walk with the left stick. Your light lets you see, and gives you away.
       *[other] Walk with { $all }. Your light lets you see, and gives you away.
    }
    .title = Find the stairs.
    .spoken = Walk with { $all }. Press { $describe } to hear everything round you.
lesson-ripples = An enemy is near, and light gives you away. Press { $first } to shut your lantern and creep up.
    .title = Go dark.
lesson-shutter = You are silent and hard to see, but slow. Press { $first } to open it.
    .title = Lantern shut.
lesson-ambush = Keep off the violet cells that it watches, and hit it unawares for far more damage.
    .title = Ambush it!
    .spoken = Keep out of the light, come from behind, and hit it unawares for far more damage.
lesson-strike = When it is beside you, press { $first } or walk into it.
    .title = Strike!
lesson-skills = Face the enemy and press { $first }. Each use costs PP, and ▲ marks a type that hits harder.
    .title = Use a skill.
    .spoken = Face the enemy and press { $first }. Each use costs PP. Inspect tells which types hit it harder.
lesson-dodge = Red cells are about to be hit. Step aside, not back.
    .title = Sidestep!
    .spoken = Step the safe way before the blow lands. Aside is better than back.
lesson-reeling = It missed, and is off balance. Step up beside it and press { $first } for double damage.
    .title = It reels!
lesson-pit = There is a pit behind it. Press { $first }.
    .title = Shove it in!
lesson-shove = Press { $first } to break its attack and throw it at a wall, a pit or its friends.
    .title = Shove!
lesson-charge = Press { $first } to shut your lantern. In the dark it charges a flash.
    .title = Charge the lantern.
lesson-moths = They come for an open lantern, and lose you in the dark. Press { $first } to shut it.
    .title = Drawn to the light!
lesson-flash = Press { $first } to dazzle every enemy near you that faces it.
    .title = Flash!
lesson-vault = Press { $first } to vault over the enemy beside you.
    .title = Cornered?
lesson-hunter = Time and noise fill the purple gauge. Take the stairs before it is full, or fight for a relic.
    .title = The hunter is coming.
    .spoken = Time and noise bring it. Take the stairs soon, or fight it for a relic.
lesson-trap = Go round, or press { $first } beside it to vault over.
    .title = A trap!
lesson-loot = Walk over it to take it. Press { $first } to see what you carry.
    .title = Loot.
lesson-potion = Walking heals nothing. Press { $first } to drink a potion.
    .title = You are hurt.
lesson-explore = Press { $first } to walk on until something turns up.
    .title = Explore.
lesson-clock = Press { $first } to switch between real time and turns, where the maze waits for you.
    .title = Two clocks.
lesson-stairs = Press { $first } to walk there, then { $second }.
    .title = The stairs!
