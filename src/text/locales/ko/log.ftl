log-something = 무언가

## The floor

log-floor = 지하 { $floor }층에 들어섰다.
log-stairs-found = 계단을 찾았다.
log-stairs-opened = 계단의 봉인이 풀렸다.
log-flame-leans = 불꽃이 계단 쪽으로 기울기 시작했다.
log-wall-opened = 벽이 무너졌다.
log-brazier-lit = 화로에 불이 붙었다.
log-tile-locked_door = 열쇠가 돌아가고 문이 열렸다.
log-tile-cracked_wall = 금 간 벽이 무너졌다.
log-tile-barrel = 화약통 도화선에 불이 붙었다!
log-tile-puffball = 먼지버섯이 터졌다.
log-blast = { JOSA($tile, "이/가") } 터졌다!
log-blast-darts = 바닥에서 침이 솟구친다!
log-trap-found = 등불에 { JOSA($trap, "이/가") } 드러났다.
log-chest = 상자를 열었다.
log-trap =
    { $who ->
        [hero] { $trap }에 걸렸다!
       *[enemy] { JOSA($name, "이/가") } { $trap }에 걸렸다!
    }
log-outcome = { $outcome }
log-cleared = 던전을 돌파했다!
log-died = 등불이 꺼졌다.
log-abandoned = 발길을 돌렸다.

## Enemies

log-summoned = { JOSA($name, "이/가") } 부름을 받고 나타났다.
log-sighted = { JOSA($name, "을/를") } 발견했다.
log-boss = { JOSA($name, "이/가") } 나타났다! 쓰러뜨려야 계단의 봉인이 풀린다.
log-heard = 근처에서 무슨 소리가 들린다.
log-detected = { $name }에게 들켰다!
log-escaped = { JOSA($name, "이/가") } 추격을 포기했다.
log-phase = { JOSA($name, "이/가") } 한층 사나워졌다!
log-armour-open = { $name }에게 빈틈이 생겼다. 지금 치자!
log-armour-loose = { $name }의 갑주가 헐거워졌다.
log-armour-shut = { $name }의 갑주가 다시 닫혔다.
log-arena-renewed = { $name }의 방에 { JOSA($tile, "이/가") } 다시 생겼다.
log-swallowed = { JOSA($name, "이/가") } { JOSA($prey, "을/를") } 삼켰다!
log-split = { JOSA($name, "이/가") } 둘로 갈라졌다!
log-hunter = 사냥꾼이 나타나 빛을 쫓는다!
log-transforming = { $name }의 모습이 변하기 시작했다.
log-pulsed = { JOSA($name, "이/가") } 터지듯 열렸다. 이제 공격이 통한다!
log-storm = { $name } 주위에 폭풍이 몰아친다.
log-calm = { $name } 주위의 폭풍이 잦아들었다.
log-marked = { JOSA($name, "이/가") } { JOSA($skill, "을/를") } 쓰려 한다!
log-killed = { JOSA($name, "이/가") } 쓰러졌다.
log-boss-killed = { JOSA($name, "을/를") } 물리쳤다! 계단이 열렸다.

## Fights

log-strike =
    { $quality ->
        [ambush] 기습! { $name }에게 { $amount }의 피해를 주었다.
        [opening] 빈틈! { $name }에게 { $amount }의 피해를 주었다.
        [graze] 스쳤다. { $name }에게 { $amount }의 피해를 주었다.
        [strong] 약점을 찔렀다! { $name }에게 { $amount }의 피해를 주었다.
        [weak] { $name }에게 겨우 { $amount }의 피해를 주었다.
       *[even] { $name }에게 { $amount }의 피해를 주었다.
    }
log-your-skill =
    { $quality ->
        [ambush] 기습! { JOSA($cause, "으로/로") } { $name }에게 { $amount }의 피해를 주었다.
        [opening] 빈틈! { JOSA($cause, "으로/로") } { $name }에게 { $amount }의 피해를 주었다.
        [graze] 스쳤다. { JOSA($cause, "으로/로") } { $name }에게 { $amount }의 피해를 주었다.
        [strong] 약점을 찔렀다! { JOSA($cause, "으로/로") } { $name }에게 { $amount }의 피해를 주었다.
        [weak] { JOSA($cause, "으로/로") } { $name }에게 겨우 { $amount }의 피해를 주었다.
       *[even] { JOSA($cause, "으로/로") } { $name }에게 { $amount }의 피해를 주었다.
    }
log-blow = { $attacker }의 공격! { $amount }의 피해를 입었다.
log-their-skill =
    { $who ->
        [hero] { $attacker }의 { $cause }! { $amount }의 피해를 입었다.
       *[enemy] { $attacker }의 { $cause }! { JOSA($name, "이/가") } { $amount }의 피해를 입었다.
    }
log-hurt =
    { $who ->
        [hero] { $cause } 때문에 체력을 { $amount } 잃었다.
       *[enemy] { $cause } 때문에 { JOSA($name, "이/가") } 체력을 { $amount } 잃었다.
    }
log-also-absorbed = { $line } 보호막이 { $absorbed }만큼 더 막았다.
log-absorbed =
    { $who ->
        [hero] 보호막이 피해 { JOSA($absorbed, "을/를") } 막았다.
       *[enemy] { $name }의 보호막이 피해 { JOSA($absorbed, "을/를") } 막았다.
    }
log-cause-strike = 공격
log-cause-blow = 타격
log-cause-fall = 추락
log-cause-crash = 충돌
log-cause-fire = 불길
log-cause-blast = 폭발
log-cause-shock = 감전
log-cause-recoil = 반동
log-cause-storm = 폭풍
log-cause-spark = 방전
log-unharmed-missed =
    { $who ->
        [hero] 공격이 비껴갔다.
       *[enemy] { $name }에게 맞지 않았다.
    }
log-unharmed-dodged =
    { $who ->
        [hero] 공격을 피했다.
       *[enemy] { JOSA($name, "이/가") } 공격을 피했다.
    }
log-unharmed-immune =
    { $who ->
        [hero] 아무렇지도 않다.
       *[enemy] { $name }에게는 통하지 않는다.
    }
log-unharmed-invulnerable =
    { $who ->
        [hero] 지금은 피해를 입지 않는다.
       *[enemy] { JOSA($name, "은/는") } 지금 피해를 입지 않는다.
    }
log-unharmed-storm = 폭풍에 튕겨 나갔다. 바짝 붙거나 잦아들 때를 기다리자.
log-unharmed-blocked = { JOSA($name, "이/가") } 막아 냈다. 방패 옆으로 돌아가자.
log-unharmed-armoured = 갑주에 튕겨 나갔다. { $hint }
log-unharmed-dark = { JOSA($name, "은/는") } 어둠 속에서 피해를 입지 않는다.
log-crashed =
    { $who ->
        [hero] 떠밀려 부딪혔다.
       *[enemy] { JOSA($name, "이/가") } 세게 부딪혔다.
    }
log-fell =
    { $who ->
        [hero] 구덩이에 빠졌다가 기어 나왔다.
       *[enemy] { JOSA($name, "이/가") } 구덩이로 떨어졌다.
    }
log-healed =
    { $who ->
        [hero] 체력을 { $amount } 회복했다.
       *[enemy] { JOSA($name, "이/가") } 체력을 { $amount } 회복했다.
    }
log-shielded =
    { $who ->
        [hero] 보호막 { JOSA($amount, "을/를") } 얻었다.
       *[enemy] { JOSA($name, "이/가") } 보호막 { JOSA($amount, "을/를") } 얻었다.
    }
log-shield-broken =
    { $who ->
        [hero] 보호막이 깨졌다.
       *[enemy] { $name }의 보호막이 깨졌다.
    }
log-status =
    { $who ->
        [hero] { $status } 상태가 되었다.
       *[enemy] { JOSA($name, "이/가") } { $status } 상태가 되었다.
    }
log-status-paralysis =
    { $who ->
        [hero] 몸이 마비되었다.
       *[enemy] { JOSA($name, "이/가") } 마비되었다.
    }
log-status-poison =
    { $who ->
        [hero] 독에 걸렸다.
       *[enemy] { JOSA($name, "이/가") } 독에 걸렸다.
    }
log-status-burn =
    { $who ->
        [hero] 몸에 불이 붙었다.
       *[enemy] { $name }에게 불이 붙었다.
    }
log-status-stun =
    { $who ->
        [hero] 기절했다.
       *[enemy] { JOSA($name, "이/가") } 기절했다.
    }
log-status-reeling =
    { $who ->
        [hero] 몸이 휘청거린다.
       *[enemy] { JOSA($name, "이/가") } 휘청거린다!
    }
log-status-dazzled =
    { $who ->
        [hero] 눈이 부시다.
       *[enemy] { $name }의 눈이 멀었다.
    }
log-status-braced =
    { $who ->
        [hero] 단단히 버티고 섰다.
       *[enemy] { JOSA($name, "이/가") } 단단히 버티고 섰다.
    }
log-status-webbed =
    { $who ->
        [hero] 거미줄에 걸렸다.
       *[enemy] { JOSA($name, "이/가") } 거미줄에 걸렸다.
    }
log-status-might =
    { $who ->
        [hero] 힘이 솟는다.
       *[enemy] { JOSA($name, "이/가") } 강해졌다.
    }
log-status-guard =
    { $who ->
        [hero] 몸이 단단해졌다.
       *[enemy] { JOSA($name, "이/가") } 단단해졌다.
    }
log-status-haste =
    { $who ->
        [hero] 몸이 가벼워졌다.
       *[enemy] { JOSA($name, "이/가") } 빨라졌다.
    }
log-status-hidden =
    { $who ->
        [hero] 모습을 감췄다.
       *[enemy] { JOSA($name, "이/가") } 모습을 감췄다.
    }

## The hero

log-shuttered = 등불을 가렸다.
log-unshuttered = 등불을 열었다.
log-flashed =
    { $caught ->
        [0] 섬광이 터졌지만 아무도 보지 않았다.
       *[other] 섬광이 터졌다!
    }
log-key = 열쇠를 주웠다.
log-gold = { $amount }골드를 얻었다.
log-gold-lost = { $amount }골드를 내놓았다.
log-item = { JOSA($item, "을/를") } 손에 넣었다.
log-item-thrown = { JOSA($item, "을/를") } 던졌다.
log-item-set-down = { JOSA($item, "을/를") } 내려놓았다.
log-item-left = 가방이 가득 찼다. { JOSA($item, "을/를") } 가지려면 하나를 쓰거나 던져야 한다.
log-item-used = { JOSA($item, "을/를") } 사용했다.
log-level = 레벨이 { JOSA($level, "으로/로") } 올랐다!
log-stat-up = { JOSA($stat, "이/가") } { $amount } 올랐다.
log-stat-down = { JOSA($stat, "이/가") } { $amount } 떨어졌다.
log-boon-skill = { JOSA($boon, "을/를") } 배웠다.
log-boon-relic = { JOSA($boon, "을/를") } 얻었다. { $rule }
log-bonus = { $family } 계열 보너스: { $bonus }! { $rule }
log-relic = { JOSA($relic, "이/가") } 발동했다.
log-ally-joined = { JOSA($name, "이/가") } 동료가 되었다.
log-revived = 꺼져 가던 불꽃이 되살아났다!
