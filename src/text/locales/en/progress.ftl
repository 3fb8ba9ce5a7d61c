hub-daily = Daily
hub-heroes = Heroes
hub-upgrades = Upgrades
hub-boons = Boons
hub-achievements = Achievements
hub-bestiary = Bestiary
hub-history = History
page-failed = This page could not be fetched. Check your connection, and reload.
page-empty = The installed packs have none.

daily-summary = { $date } · Changes at midnight UTC
daily-rules = Everyone gets this maze and this hero today, with every boon and no upgrades. It pays gold as usual, but a dungeon that you have not opened gives no clear.
daily-best = Today's best
daily-begin = Set out
daily-resume = Go on with it
daily-loading = Fetching today's run…
daily-failed = The game's own packs could not be fetched, so there is no daily run for now.
notice-no-daily = { daily-failed }
    .title = No daily run
continue-daily = Daily run, B{ $floor }F

heroes-summary = Who carries the lantern on your next run
hero-choose = Choose
    .label = Choose { WITHIN($name) }
hero-chosen = Chosen

upgrades-summary = Yours for good, from your next run on
upgrade-buy = Buy { $name } for { $price } gold
upgrade-complete = Max
    .label = { $name } is at its highest rank

boons-summary = The stairs can offer you { $open } of { $all }
boons-locked = Still locked ({ $count })
boons-relics = Relics ({ $count })
boons-skills = Skills ({ $count })

achievements-summary = { $earned } of { $all } earned · Counted when a run ends
achievement-earned = Earned
achievement-opens = Opens { WITHIN($name) }

bestiary-summary = { $met } of { $all } met
bestiary-unmet = Not met yet
bestiary-lives = Found in { $dungeons }.
bestiary-sight = Sight
bestiary-scaled = Health and attack grow with a dungeon's difficulty and depth.
bestiary-Melee = It fights up close.
bestiary-Ranged = It keeps its distance and shoots.
bestiary-Caster = It casts spells.
bestiary-Patrol = It walks a fixed round.
bestiary-Aggressive = It roams toward noise.
bestiary-Defensive = It holds its post.

history-summary =
    { $count ->
        [0] No runs yet
        [one] Your last run
       *[other] Your last { $count } runs
    }
history-depth = Deepest in { WITHIN($dungeon) }: B{ $floor }F
history-none = Each run that you finish is written down here.
history-daily = Daily: { $dungeon }
history-cleared = Cleared
history-died = Fell on B{ $floor }F
history-abandoned = Left on B{ $floor }F
history-figures =
    { $kills ->
        [one] { $time } · 1 kill · { $gold } gold
       *[other] { $time } · { $kills } kills · { $gold } gold
    }
history-again = Play again

earned-best-daily = Your best of the day
earned-depth = Your deepest yet: B{ $floor }F
earned-met = New in the bestiary
earned-achievement =
    { $gold ->
        [0] { $name }
       *[other] { $name }: +{ $gold } gold
    }
earned-tier = Tier { $tier } is open
earned-open =
    .dungeons = { $name } is open
    .heroes = New hero: { $name }
    .relics = New relic: { $name }
    .skills = New skill: { $name }
