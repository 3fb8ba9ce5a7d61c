stat-maxHealth = 최대 체력
stat-health = 체력
stat-shield = 보호막
stat-attack = 공격력
stat-defense = 방어력
stat-speed = 속도
stat-experience = 경험치
stat-gold = 골드

## Skills

skill-numbers =
    { $power ->
        [0] PP { $pp } · 명중률 { $accuracy }%
       *[other] 위력 { $power } · PP { $pp } · 명중률 { $accuracy }%
    }
skill-wind-up = { $seconds }초 뒤에 발동한다.
range-Front1 = 바로 앞 칸에 닿는다.
range-Front2 = 앞으로 두 칸까지 닿는다.
range-FrontLine = 통로를 따라 일직선으로 모두 꿰뚫는다.
range-Around = 주위 여덟 칸에 닿는다.
range-Self = 자신에게 쓴다.
range-Cross = 네 방향으로 뻗어 나간다.
range-Ring = 두세 칸 떨어진 둘레를 덮친다.
range-Lob = 보이는 가장 가까운 적과 그 옆 칸에 떨어진다.
range-Allies = 자신과 주변 아군에게 쓴다.
type-strongAgainst = { $types }에 효과가 크다.
type-weakAgainst = { $types }에 효과가 작다.
type-uselessAgainst = { $types }에는 통하지 않는다.

## Effects

effect-by-chance = { $sentence } (확률 { $percent }%)
effect-on-user = 자신에게: { $sentence }
effect-paralysis = 마비시킨다.
effect-poison = { $seconds }초 동안 초당 { $damage }의 독 피해를 준다.
effect-burn = { $seconds }초 동안 초당 { $damage }의 화상 피해를 준다.
effect-stun = { $seconds }초 동안 기절시킨다.
effect-buff = { $seconds }초 동안 { JOSA($subject, "이/가") } { $factor }배가 된다.
effect-status = 대상을 { $subject } 상태로 만든다.
effect-ally = { JOSA($subject, "을/를") } 아군으로 불러낸다.
effect-tile = { JOSA($subject, "을/를") } 남긴다.
effect-cure = 독, 화상, 마비를 치료한다.
effect-heal =
    { $percent ->
        [0] 체력을 { $health } 회복한다.
       *[other]
            { $health ->
                [0] 최대 체력의 { $percent }%를 회복한다.
               *[other] 체력 { JOSA($health, "와/과") } 최대 체력의 { $percent }%를 회복한다.
            }
    }
effect-damage =
    { $percent ->
        [0] 체력을 { $health } 깎는다.
       *[other]
            { $health ->
                [0] 최대 체력의 { $percent }%를 깎는다.
               *[other] 체력 { JOSA($health, "와/과") } 최대 체력의 { $percent }%를 깎는다.
            }
    }
effect-shield = 피해 { JOSA($health, "을/를") } 막는 보호막을 두른다.
effect-drain = 준 피해의 { $percent }%만큼 회복한다.
effect-recoil = 반동으로 최대 체력의 { $percent }%를 잃는다.
effect-knockback = { $cells }칸 밀쳐 낸다.
effect-pull = 대상을 { $cells }칸 끌어당긴다.
effect-again = 곧바로 돌아서서 다시 공격한다.
effect-plant = 쓰는 이와 한 줄에 { JOSA($subject, "을/를") } 놓는다.
effect-smash = 옆에 있는 안쪽 벽을 부순다.
effect-douse = { $seconds }초 동안 등불을 가려 버린다.
effect-swap = 대상과 자리를 바꾼다.
effect-dash =
    { $sign ->
        [minus] 뒤로 최대 { $cells }칸 물러난다.
       *[plus] 적을 뚫고 최대 { $cells }칸 돌진한다.
    }
effect-summon =
    { $named ->
        [yes] { JOSA($subject, "을/를") } { $count }마리 불러낸다.
       *[no] 적을 { $count }마리 불러낸다.
    }
effect-skill = PP 소모 없이 { JOSA($subject, "을/를") } 쓴다.
effect-noise = { $steps }걸음 밖까지 들리는 소리를 낸다.
effect-decoy = 최대 { $cells }칸 날아가 { $steps }걸음 안의 적을 유인한다.
effect-smoke = { $seconds }초 동안 모습을 감추고 적을 따돌린다.
effect-map = 이 층의 지도를 모두 밝힌다.
effect-pick = 바라보는 안쪽 벽을 뚫는다.
effect-restorePp =
    { $sign ->
        [minus] 모든 기술의 PP가 { $pp } 줄어든다.
       *[plus] 모든 기술의 PP를 { $pp } 회복한다.
    }
effect-chain = { JOSA($subject, "이/가") } 맞고 { $leaps }번 더 튄다.
effect-flash = 등불이 섬광을 터뜨린다.
effect-readyShove = 밀치기를 바로 다시 쓸 수 있다.
effect-charge = 가린 등불이 바로 충전된다.
effect-readyVault = 뛰어넘기를 바로 다시 쓸 수 있다.
effect-gold =
    { $sign ->
        [minus] { $amount }골드를 잃는다.
       *[plus] { $amount }골드를 얻는다.
    }
effect-experience = 경험치를 { $amount } 얻는다.
effect-item =
    { $named ->
        [yes] { JOSA($subject, "을/를") } 얻는다.
       *[no] 아이템을 하나 얻는다.
    }
effect-relic =
    { $named ->
        [yes] { JOSA($subject, "을/를") } 얻는다.
       *[no] 유물을 하나 얻는다.
    }
effect-grow =
    { $sign ->
        [minus] 이번 모험 동안 { JOSA($subject, "이/가") } { $amount } 떨어진다.
       *[plus] 이번 모험 동안 { JOSA($subject, "이/가") } { $amount } 오른다.
    }

## Traits

trait-shield = 보호막이 먼저 피해를 받는다. 한번 깨지면 돌아오지 않는다.
trait-phases = 체력이 줄면 싸우는 방식이 두 번 바뀐다.
trait-splitter = 쓰러지면 둘로 갈라진다.
trait-teleporter = 칸을 표시한 뒤 그곳으로 순간이동한다.
trait-blackhole = 상대를 끌어당긴다. 호위가 모두 쓰러지기 전에는 피해를 입지 않는다.
trait-regenerate = 내버려 두면 체력을 회복한다.
trait-signature = 기술 하나에 특별한 효과가 더 붙는다.
trait-volatile = 밀리면 도화선에 불이 붙는다.
trait-remains = 쓰러진 자리에 무언가를 남긴다.
trait-swarm = 혼자 다니지 않는다.
trait-flying = 구덩이 위를 날아다니며, 뛰어넘을 수 없다.
trait-heavy = 무엇에도 밀리지 않는다.
trait-piercing = 동료 너머로 쏜다.
trait-slowTurning = 방향을 느리게 바꾼다.
trait-shieldWall = 움직일 수 있는 동안에는 정면 공격이 통하지 않는다.
trait-blind = 소리로만 상대를 찾으며, 섬광이 통하지 않는다.
trait-lightSeeking = 열린 등불을 보고 몰려든다.
trait-stony = 어둠 속에서만 움직이고, 빛 속에서는 단단하다.
trait-shadowy = 어둠 속에서는 보이지 않고 피해도 입지 않는다.
trait-disguised = 상자인 척한다.
trait-lookout = 상대를 발견하면 동료를 부르러 달려간다.
trait-armour = 빈틈 하나에 몇 번만 칠 수 있다.
trait-arena = 약해질수록 방의 모습이 바뀐다.
trait-hunting = 열린 등불이 어디 있는지 늘 안다.

## The answers that a monster defeats

monster-defeats = { JOSA($answers, "은/는") } 통하지 않는다.
answer-strike = 맞치기
answer-retreat = 물러서기
answer-sidestep = 옆으로 피하기
answer-vault = 뛰어넘기
answer-shove = 밀치기
answer-flash = 섬광
answer-dark = 어둠에 숨기
answer-light = 열린 등불
answer-patience = 기다리기
