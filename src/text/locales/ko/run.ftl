## Keys

key-ArrowUp = ↑
key-ArrowDown = ↓
key-ArrowLeft = ←
key-ArrowRight = →
key-ShiftLeft = Shift
key-ShiftRight = Shift
key-Space = Space
key-Enter = Enter
key-NumpadEnter = Enter
key-Escape = Esc
key-Backspace = Bksp
key-Insert = Ins
key-Delete = Del
key-PageUp = PgUp
key-PageDown = PgDn

## Actions

action-north = 위로 이동
action-east = 오른쪽으로 이동
action-south = 아래로 이동
action-west = 왼쪽으로 이동
action-turn = 방향만 바꾸기 (누른 채)
action-strike = 공격
action-skill1 = 기술 1
action-skill2 = 기술 2
action-skill3 = 기술 3
action-skill4 = 기술 4
action-shove = 밀치기
action-vault = 뛰어넘기
action-shutter = 등불
action-throw = 던지기
action-potion = 물약
action-wait = 대기
action-confirm = 계단 내려가기
action-explore = 자동 탐색
action-stairs = 계단으로 이동
action-clock = 진행 방식 전환
action-describe = 주변 설명
action-bag = 가방
action-map = 지도
action-inspect = 살펴보기
action-log = 로그
action-help = 도움말
action-pause = 일시 정지

## HUD

hud-dungeon = 던전
hud-floor = 지하 { $floor }층
hud-floor-of = 전체 { $floors }층 중 { $floor }층
hud-level = Lv { $level }
hud-explored = 탐색 { $percent }%
hud-seconds = { $seconds }초
hud-count = ×{ $count }
hud-test-run = 테스트 모험
hud-flame =
    { $direction ->
        [north] ↑
        [east] →
        [south] ↓
       *[west] ←
    }
    .label =
        { $direction ->
            [north] 불꽃이 계단이 있는 위쪽으로 기울어 있습니다.
            [east] 불꽃이 계단이 있는 오른쪽으로 기울어 있습니다.
            [south] 불꽃이 계단이 있는 아래쪽으로 기울어 있습니다.
           *[west] 불꽃이 계단이 있는 왼쪽으로 기울어 있습니다.
        }
hud-clock-realtime = 실시간
hud-clock-turns = 턴제
hud-lantern-open = 가리기
    .label = 등불 가리기: 느려지지만 소리 없이 어둠에 숨고, 섬광을 충전합니다.
hud-lantern-shut = 열기
    .label = 등불 열기
hud-lantern-charged = 섬광
    .label = 등불을 열어 섬광을 터뜨립니다. 이쪽을 보는 적의 눈이 멉니다.
hud-shove-label = 옆에 있는 적을 밀쳐 공격 준비를 끊습니다.
hud-vault-label = 앞에 있는 적, 함정, 위험 지형을 뛰어넘습니다.
hud-skill-label = { $skill }, { $type }, PP { $most } 중 { $pp }
hud-empty-slot = 빈 기술 칸
hud-factor-strong = ▲×{ $factor }
hud-factor-even = ×1
hud-factor-weak =
    { $factor ->
        [0.75] ▼×¾
        [0.5] ▼×½
        [0.25] ▼×¼
       *[other] ▼×{ $factor }
    }
hud-factor-useless = ×0
hud-keys = 열쇠
hud-hunt = 사냥꾼의 접근
    .description = 시간, 경보, 큰 소리, 그리고 깨운 방 밖에서 기다리는 일로 차오릅니다. 가득 차면 사냥꾼이 빛을 쫓아옵니다.
    .near = 사냥꾼 접근
    .came = 쫓기는 중!
hud-heavy = 무거워서 밀칠 수 없음
hud-flying = 비행: 뛰어넘을 수 없음
hud-unwary = 방심 중: 기습 기회!
hud-armour-shut = 갑주
hud-armour-loose = 갑주 헐거움
hud-armour-open = 빈틈: { $hits }번
hud-invulnerable = 무적
hud-phase = { $phase }단계
hud-low-health = 체력 위험!
hud-drink = 체력 위험! 물약을 마시세요
hud-rewound = 연습
    .waiting = 연습이라 보상은 없습니다. 움직이면 시간이 흐릅니다.
hud-stairs-open = 계단 내려가기
hud-stairs-last = 던전에서 나가기
hud-stairs-sealed = 수호자를 쓰러뜨려야 계단의 봉인이 풀립니다.
hud-cleared = 던전 클리어!
hud-died = 등불이 꺼졌다
hud-no-picture = 던전을 그릴 수 없습니다: { $reason } 진행 중인 모험은 안전합니다.

## Passing notices

notice-realtime = 실시간: 미로는 기다려 주지 않습니다.
notice-turns = 턴제: 행동할 때만 시간이 흐릅니다.
notice-no-test-mode = 테스트 모드를 불러오지 못했습니다. 연결을 확인하고 새로고침하세요.
notice-nothing-to-throw = 던지면 터지는 물건이 없습니다. 가방에서는 무엇이든 던질 수 있습니다.
notice-no-potion = 물약이 없습니다.
stop-blocked = 적이 길을 막아 멈췄습니다.
stop-nothingLeft = 더 탐색할 곳이 없습니다.
stop-stairsUnknown = 아직 계단을 찾지 못했습니다.
stop-noWay = 그곳으로 가는 길을 모릅니다.
stop-newFloor = 새로운 층에 도착해 멈췄습니다.
stop-prompt = 선택할 것이 있어 멈췄습니다.
stop-hurt = 피해를 입어 멈췄습니다!
stop-marked = 공격이 날아와 멈췄습니다!
stop-last-chance = 피할 마지막 기회!
stop-forgotten = 새 공격! 방금 누른 입력은 쓰지 않았습니다.
stop-enemySeen = 적이 보여 멈췄습니다.
stop-ripple = 무슨 소리가 들려 멈췄습니다.
stop-fire = 불이 번지고 있어 멈췄습니다!
stop-trapFound = 함정을 발견해 멈췄습니다.
stop-stairsFound = 계단을 발견해 멈췄습니다.
refused-current = 흐름이 너무 거셉니다.
refused-noSkill = 비어 있는 기술 칸입니다.
refused-noPp = PP가 남아 있지 않습니다.
refused-noItem = 가지고 있지 않은 아이템입니다.
refused-noUse = 지금은 써도 효과가 없습니다.
refused-vaultNotReady = 아직 뛰어넘기를 쓸 수 없습니다.
refused-nothingToVault = 옆에 뛰어넘을 적, 함정, 위험 지형이 없습니다.
refused-noRoomToLand = 착지할 자리가 없습니다.
refused-shoveNotReady = 아직 밀치기를 쓸 수 없습니다.
refused-nothingToShove = 밀칠 것이 없습니다.
refused-tooHeavy = 너무 무거워 밀리지 않습니다.
refused-braced = 적이 버티고 있어 이 공격은 끊을 수 없습니다.
refused-tooHigh = 날고 있는 적은 뛰어넘을 수 없습니다.
refused-rooted = 발이 묶였습니다. 싸우거나 뛰어넘을 수는 있습니다.
refused-lanternNotReady = 아직 등불 가리개가 움직이지 않습니다.
refused-locked = 잠겨 있습니다. 순찰하는 적 하나가 열쇠를 가지고 있습니다.
refused-notOnStairs = 여기에는 계단이 없습니다.
refused-stairsSealed = 수호자를 쓰러뜨려야 계단의 봉인이 풀립니다.
refused-noRoomToSpawn = 불러낼 자리가 없습니다.

## Bag

bag-empty = 가방이 비었습니다.
bag-hint = 골라서 쓰거나 바라보는 쪽으로 던지세요.
bag-load = 아이템 { $count }/{ $size }개.
bag-throw = { $item } 던지기
bag-lantern = 등불
family-count = { $family } { $count }/{ $needed }
family-bonus = { $family } 보너스
family-bonus-ahead = { $family } { $needed }개를 모으면 { $bonus }: { $rule }
bag-relics = 유물

## Map

map-title = { $dungeon } 지하 { $floor }층 · 탐색 { $percent }%
map-hint = 가고 싶은 곳을 누르면 이동합니다.
map-hero = 나
map-enemy = 적
map-ripple = 소리
map-stairs = 계단
map-loot = 전리품
map-trap = 함정
map-event = 이벤트

## Inspect

inspect-numbers = 체력 { $health }/{ $most } · 공격력 { $attack } · 방어력 { $defense }
inspect-shield = 보호막 { $shield }
inspect-level = 레벨 { $level } · 경험치 { $experience }/{ $next }
inspect-senses = 시야 { $sight }칸 · 추격 속도 초당 { $speed }칸
inspect-weak-to = { $types }에 약하다.
inspect-resists = { $types }에 강하다.
inspect-immune-to = { JOSA($types, "이/가") } 통하지 않는다.
inspect-status = { $status }: { $description }
inspect-intent-unaware = 아직 눈치채지 못했다.
inspect-intent-suspicious = 곧 이쪽을 눈치챌 것 같다.
inspect-intent-alert = 이쪽을 노리고 쫓아온다.
inspect-intent-searching = 주변을 뒤지고 있다.
inspect-intent-ally = 당신의 편에서 싸운다.
inspect-intent-lunge = { $seconds }초 뒤 표시된 칸을 공격한다.
inspect-intent-skill = { $seconds }초 뒤 { JOSA($skill, "이/가") } 표시된 칸을 덮친다.
inspect-intent-teleport = { $seconds }초 뒤 표시된 칸으로 순간이동한다.
inspect-off-guard = 지금 치면 기습이다.
inspect-lit = 빛 속에 있다.
inspect-dark = 어둠 속에 있다.
inspect-carries-key = 열쇠를 가지고 있다.
inspect-price = { $price }골드에 판다. 다가가 밟으면 살 수 있다.
inspect-choice = 이것을 고르면 나머지는 사라진다.
inspect-relic = 받침대
    .description = 유물이 놓여 있다. 다가가 밟으면 얻는다.
inspect-key = 열쇠
    .description = 이 층의 잠긴 문을 연다.
inspect-armour-shut = 갑주를 둘렀다. 빈틈을 만들기 전에는 피해를 입지 않는다.
inspect-armour-loose = 갑주가 헐겁다. 한 수만 더 두면 빈틈이 생긴다.
inspect-armour-open = 빈틈이 생겼다. 닫히기 전까지 { $hits }번 칠 수 있다.
inspect-invulnerable = 지금은 피해를 입지 않는다.
inspect-storm = 바로 옆에서 치는 공격 말고는 폭풍이 모두 튕겨 낸다.
inspect-escort = 호위다. 살아 있는 동안 주인은 피해를 입지 않는다.
inspect-coins = 동전
    .description = { $amount }골드. 밟고 지나가면 줍는다.
inspect-chest = 상자
    .description = 다가가 밟으면 열린다.
inspect-event = 수상한 무언가
    .description = 다가가 밟으면 정체를 알 수 있다. 고르는 동안에는 시간이 멈춘다.
inspect-trap = 뛰어넘거나, 적을 밀어 넣자.
branch-to = { $dungeon } 방면 계단
branch-prize = 보상: { $name }. { $description }
branch-twist = 변수: { $name }. { $description }
branch-boss =
    .description = 보스가 다음 계단을 지키고 있다.
branch-where = { $direction ->
    [north] 위쪽 계단:
    [east] 오른쪽 계단:
    [south] 아래쪽 계단:
    [west] 왼쪽 계단:
   *[here] 이 계단:
}
spoken-branch = { $dungeon } 방면입니다.
    .other = 다른 계단은 { $place }, { $dungeon } 방면입니다.
elite-name = { $elite } { $name }
inspect-elite = 정예: { $rule } 구덩이에서 기어 나오고, 골드를 더 남긴다.
inspect-stairs = 계단
    .description = 다음 층으로 가는 길. 위에 서면 내려갈 수 있다.

## Help

help-move = 이동
help-skills = 기술
help-keys = 조작
help-buttons = 버튼
help-test-mode = 테스트 모드 (백틱)
help-tips = 살아남는 요령
help-tip-sight = 빛이 있으면 잘 보이지만 들키기도 쉽습니다. 보라색 칸은 적이 지켜보는 곳입니다.
help-tip-ambush = 등불을 가리고 방심한 적을 치면 기습이 되어 훨씬 큰 피해를 줍니다.
help-tip-marks = 빨간 칸에는 곧 공격이 떨어집니다. 뒤가 아니라 옆으로 피하세요. 빛 속에서 헛친 적은 휘청거리고, 다음 공격에 두 배의 피해를 입습니다.
help-tip-shove = 밀치기는 적의 공격 준비를 끊습니다. 벽, 구덩이, 불, 다른 적 쪽으로 미세요.
help-tip-shutter = 가린 등불은 충전됩니다. 다 찼을 때 열면 섬광이 터져, 가까이에서 이쪽을 보는 적의 눈이 멉니다.
help-tip-braced = 기절하거나 눈이 멀었던 적은 한동안 버티기 상태가 되어 공격을 끊을 수 없습니다. 그럴 때는 옆으로 피하세요.
help-tip-lamps = 등불을 가려도 등잔 곁에서는 모습이 드러납니다. 등잔은 치면 꺼집니다.
help-tip-hunt = 보라색 게이지가 차면 사냥꾼이 옵니다. 시간이 흐르거나, 들키거나, 큰 소리를 내거나, 깨운 방 밖에서 기다리면 찹니다.
help-tip-ripples = 그림자는 소리만 들리고 보이지는 않는 적입니다.
help-tip-rest = 걷기만 해서는 회복되지 않습니다. 물약, 레벨 업, 계단으로 회복하세요.
help-tip-stick = 왼쪽 스틱으로도 이동합니다. 두 버튼이 이어져 있으면 앞의 버튼을 누른 채 뒤의 버튼을 누르세요.
help-tip-menus = 메뉴에서는 아래쪽 버튼으로 고르고, 오른쪽 버튼으로 돌아가며, 오른쪽 스틱으로 스크롤합니다.
help-tip-rebind = 조작은 설정에서 바꿀 수 있습니다.
help-tip-mouse = 바닥을 클릭하면 이동하고, 옆의 적을 클릭하면 공격합니다. 우클릭하면 살펴봅니다.

## Pause

pause-title = 일시 정지
pause-resume = 계속하기
pause-clock-realtime = 진행 방식: 실시간
pause-clock-turns = 진행 방식: 턴제
pause-settings = 설정
pause-seed = 시드
pause-leave = 저장하고 나가기
pause-abandon = 모험 포기
pause-abandon-question = 포기한 모험은 되돌릴 수 없습니다. 나중에 이어 하려면 “저장하고 나가기”를 고르세요.

## Prompts

prompt-cost = { $cost }골드
prompt-cannot-pay = { $cost }골드: 골드 부족
price = 대가: { $price }
    .gold = { $amount }골드
    .ppInAll = PP { $amount }
    .pp = 기술마다 PP { $amount }
    .health = 체력 { $amount }
    .maxHealth = 최대 체력 { $amount }
    .attack = 공격력 { $amount }
    .defense = 방어력 { $amount }
price-at-most = { $price }까지
price-too-high = { $price } (부족합니다)
price-deadly = 죽을 수도 있습니다!
prompt-bag = 가방 보기
prompt-continue = 계속
ware-title = 파는 물건
ware-purse = { $gold }골드를 가지고 있습니다.
ware-bag-full = 가방이 가득 찼습니다.
pedestal-title = 하나를 고르면 나머지는 사라집니다
pedestal-leave = 나중에
boon-redraw = 다시 뽑기 ({ $count }번 남음)
ware-buy = 산다
ware-leave = 그냥 둔다
boon-title = 축복을 고르세요
boon-skill = 기술
boon-relic = 유물
boon-none = 받지 않기
forget-title = { JOSA($skill, "을/를") } 배우려면
forget-question = 기술 칸이 가득 찼습니다. 어떤 기술을 잊을까요?
forget-back = 축복 다시 고르기
