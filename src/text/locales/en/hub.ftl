hub-pages = Village
hub-gold = { $gold } gold
hub-dungeons = Dungeons
hub-workshop = Workshop
hub-saves = Saves
hub-settings = Settings
hub-new = New

more = More
    .daily = One maze for everyone, each day
    .heroes = Who carries the lantern
    .upgrades = Spend your gold
    .boons = What the stairs can offer
    .bestiary = The monsters you have met
    .achievements = Feats, and what they open
    .history = Past runs and their replays
    .packs = Add dungeons and monsters
    .saves = Export or import your progress
    .workshop = Make a game of your own

welcome = Take the lantern
    .first = Start here, and learn as you go
    .flagship = The full game: { $floors } floors, never the same
    .all = All dungeons

dungeon-flagship = Never the same way down
dungeon-enter = Enter
dungeon-none = The installed packs have no dungeons.
dungeon-locked = Locked
dungeon-cleared = Cleared
dungeon-floors = Floors
    .endless = No end
dungeon-difficulty = Difficulty
    .factor = ×{ NUMBER($difficulty, minimumFractionDigits: 1) }
    .rising = Rising
dungeon-best = Best run
dungeon-enemies = Enemies
dungeon-boss = Boss
dungeon-more = and { $count } more

best-none = None yet
best-cleared = Won in { $time }
best-floor = Got to B{ $floor }F
best-at-tier = { $best }, tier { $tier }
best-older = { $best } (rules { $version })

tier = Tier
tier-number = Tier { $tier }
tier-none = No extra rule.
tier-rule = { $tier ->
    [1] { $rule }
   *[other] The tiers below, and: { $rule }
}

lock-clears = { $needed ->
    [one] Clear a dungeon to open it.
   *[other] Clear { $needed } different dungeons to open it ({ $done } so far).
}
lock-dungeon = Clear { WITHIN($name) } to open it.
lock-achievement = Earn “{ $name }” to open it.
