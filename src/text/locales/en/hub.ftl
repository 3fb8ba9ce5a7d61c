hub-pages = Village
hub-gold = { $gold } gold
hub-dungeons = Dungeons
hub-workshop = Workshop
hub-saves = Saves
hub-settings = Settings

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
