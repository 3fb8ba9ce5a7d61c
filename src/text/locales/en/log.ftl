# Lines of the log. $who is "hero" or "enemy", and $name is that enemy's name.

log-something = Something

## The floor

log-floor = You step out on B{ $floor }F.
log-stairs-found = You have found the stairs.
log-stairs-opened = The seal on the stairs breaks.
log-flame-leans = Your flame begins to lean toward the stairs.
log-wall-opened = The wall gives way.
log-brazier-lit = A brazier catches light.
log-tile-locked_door = The key turns, and the door opens.
log-tile-cracked_wall = The cracked wall comes down.
log-tile-barrel = A barrel's fuse is lit!
log-tile-puffball = A puffball bursts.
log-blast = { $tile }: bang!
log-blast-darts = Darts shoot up from the floor!
log-trap-found = Your lantern shows a trap: { $trap }.
log-chest = You open a chest.
log-trap =
    { $who ->
        [hero] You set off a trap: { $trap }!
       *[enemy] { $name } sets off a trap: { $trap }!
    }
log-outcome = { $outcome }
log-cleared = You are through!
log-died = Your lantern goes out.
log-abandoned = You turn back.

## Enemies

log-summoned = { $name } answers the call.
log-sighted = You spot { WITHIN($name) }.
log-boss = You face { WITHIN($name) }! The stairs are sealed until it falls.
log-heard = You hear something nearby.
log-detected = { $name } has seen you!
log-escaped = { $name } gives up the chase.
log-phase = { $name } grows fiercer!
log-armour-open = { $name } is wide open. Strike now!
log-armour-loose = The armour of { WITHIN($name) } works loose.
log-armour-shut = { $name } is armoured again.
log-arena-renewed = { $tile }: there is more in the hall of { WITHIN($name) }.
log-swallowed = { $name } swallows { WITHIN($prey) }!
log-split = { $name } splits in two!
log-hunter = The hunter has come, and it seeks your light!
log-transforming = { $name } begins to change.
log-pulsed = { $name } bursts open. It can be hurt now!
log-storm = A storm rises round { WITHIN($name) }.
log-calm = The storm round { WITHIN($name) } dies down.
log-marked = { $name } readies { $skill }!
log-killed = { $name } falls.
log-boss-killed = { $name } is defeated! The stairs are open.

## Fights

log-strike =
    { $quality ->
        [ambush] Ambush! You strike { WITHIN($name) } for { $amount }.
        [opening] An opening! You strike { WITHIN($name) } for { $amount }.
        [graze] You graze { WITHIN($name) } for { $amount }.
        [strong] You strike { WITHIN($name) } for { $amount }. A weak spot!
        [weak] You strike { WITHIN($name) } for only { $amount }.
       *[even] You strike { WITHIN($name) } for { $amount }.
    }
log-your-skill =
    { $quality ->
        [ambush] Ambush! { $cause } hits { WITHIN($name) } for { $amount }.
        [opening] An opening! { $cause } hits { WITHIN($name) } for { $amount }.
        [graze] { $cause } grazes { WITHIN($name) } for { $amount }.
        [strong] { $cause } hits { WITHIN($name) } for { $amount }. A weak spot!
        [weak] { $cause } hits { WITHIN($name) } for only { $amount }.
       *[even] { $cause } hits { WITHIN($name) } for { $amount }.
    }
log-blow = { $attacker } hits you for { $amount }.
log-their-skill =
    { $who ->
        [hero] { $attacker }'s { $cause } hits you for { $amount }.
       *[enemy] { $attacker }'s { $cause } hits { WITHIN($name) } for { $amount }.
    }
log-hurt =
    { $who ->
        [hero] { $cause }: you lose { $amount } health.
       *[enemy] { $cause }: { WITHIN($name) } loses { $amount } health.
    }
log-also-absorbed = { $line } A shield soaks up { $absorbed } more.
log-absorbed =
    { $who ->
        [hero] Your shield soaks up { $absorbed }.
       *[enemy] { $name }'s shield soaks up { $absorbed }.
    }
log-cause-strike = Strike
log-cause-blow = Blow
log-cause-fall = Fall
log-cause-crash = Crash
log-cause-fire = Fire
log-cause-blast = Blast
log-cause-shock = Shock
log-cause-recoil = Recoil
log-cause-storm = Storm
log-cause-spark = Spark
log-unharmed-missed =
    { $who ->
        [hero] It misses you.
       *[enemy] It misses { WITHIN($name) }.
    }
log-unharmed-dodged =
    { $who ->
        [hero] You dodge it.
       *[enemy] { $name } dodges it.
    }
log-unharmed-immune =
    { $who ->
        [hero] It has no effect on you.
       *[enemy] It has no effect on { WITHIN($name) }.
    }
log-unharmed-invulnerable =
    { $who ->
        [hero] You cannot be hurt.
       *[enemy] { $name } cannot be hurt now.
    }
log-unharmed-storm = The storm turns it away. Get close, or wait for calm.
log-unharmed-blocked = { $name } blocks it. Get round its shield.
log-unharmed-armoured = It clangs off. { $hint }
log-unharmed-dark = { $name } cannot be hurt in the dark.
log-crashed =
    { $who ->
        [hero] You are thrown against something.
       *[enemy] { $name } crashes.
    }
log-fell =
    { $who ->
        [hero] You fall, and climb back out.
       *[enemy] { $name } falls into the pit.
    }
log-healed =
    { $who ->
        [hero] You regain { $amount } health.
       *[enemy] { $name } regains { $amount } health.
    }
log-shielded =
    { $who ->
        [hero] You gain a shield of { $amount }.
       *[enemy] { $name } gains a shield of { $amount }.
    }
log-shield-broken =
    { $who ->
        [hero] Your shield breaks.
       *[enemy] { $name }'s shield breaks.
    }
log-status =
    { $who ->
        [hero] You: { $status }.
       *[enemy] { $name }: { $status }.
    }
log-status-paralysis =
    { $who ->
        [hero] You are paralysed.
       *[enemy] { $name } is paralysed.
    }
log-status-poison =
    { $who ->
        [hero] You are poisoned.
       *[enemy] { $name } is poisoned.
    }
log-status-burn =
    { $who ->
        [hero] You are on fire.
       *[enemy] { $name } is on fire.
    }
log-status-stun =
    { $who ->
        [hero] You are stunned.
       *[enemy] { $name } is stunned.
    }
log-status-reeling =
    { $who ->
        [hero] You are reeling.
       *[enemy] { $name } is reeling!
    }
log-status-dazzled =
    { $who ->
        [hero] You are dazzled.
       *[enemy] { $name } is dazzled.
    }
log-status-braced =
    { $who ->
        [hero] You brace yourself.
       *[enemy] { $name } braces itself.
    }
log-status-webbed =
    { $who ->
        [hero] You are caught in a web.
       *[enemy] { $name } is caught in a web.
    }
log-status-might =
    { $who ->
        [hero] You are stronger.
       *[enemy] { $name } is stronger.
    }
log-status-guard =
    { $who ->
        [hero] You are tougher.
       *[enemy] { $name } is tougher.
    }
log-status-haste =
    { $who ->
        [hero] You are faster.
       *[enemy] { $name } is faster.
    }
log-status-hidden =
    { $who ->
        [hero] You are hidden.
       *[enemy] { $name } is hidden.
    }

## The hero

log-shuttered = You shutter the lantern.
log-unshuttered = You open the lantern.
log-flashed =
    { $caught ->
        [0] Your lantern flashes, and catches nobody.
       *[other] Your lantern flashes!
    }
log-key = You pick up a key.
log-gold = You gain { $amount } gold.
log-gold-lost = You part with { $amount } gold.
log-item = You pick up { $item }.
log-item-thrown = You throw { $item }.
log-item-set-down = You set down { $item }.
log-item-left = Your bag is full. Use or throw something to take { $item }.
log-item-used = You use { $item }.
log-level = You reach level { $level }!
log-stat-up = { $stat } rises by { $amount }.
log-stat-down = { $stat } falls by { $amount }.
log-boon-skill = You learn { $boon }.
log-boon-relic = You take { $boon }. { $rule }
log-bonus = { $family } bonus: { $bonus }! { $rule }
log-relic = { $relic } stirs.
log-ally-joined = { $name } joins you.
log-revived = Your flame gutters, then catches again!
