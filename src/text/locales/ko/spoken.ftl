## Places

spoken-north = 위쪽
    .opening = 위쪽
spoken-east = 오른쪽
    .opening = 오른쪽
spoken-south = 아래쪽
    .opening = 아래쪽
spoken-west = 왼쪽
    .opening = 왼쪽
spoken-leg = { $direction } { $steps }칸
spoken-and-on = { $legs }, 그 뒤로 계속
spoken-beside = 바로 { $direction }
spoken-here = 발밑
spoken-floor = { $dungeon } 지하 { $floor }층.

## Ways

spoken-way =
    { $lead ->
        [stairs] { $direction } { $steps }칸에 { $end }, 계단 방향.
        [nearest] { $direction } { $steps }칸에 { $end }, 미탐색.
        [farther] { $direction } { $steps }칸에 { $end }, 더 가면 미탐색.
        [spent] { $direction } { $steps }칸에 { $end }, 탐색 완료.
       *[none] { $direction } { $steps }칸에 { $end }.
    }
spoken-end-dark = 어둠
spoken-end-stairs = 계단
spoken-end-junction = 갈림길
spoken-end-deadEnd = 막다른 길
spoken-end-room = 방
spoken-end-wall = 벽
spoken-end-bend = { $direction } 모퉁이
spoken-end-fixture = { $tile } 바로 앞
spoken-fixture = { $place }에 { $tile }.
spoken-thing-ware = { $price }골드짜리 { $item }
spoken-thing-pedestal = 받침대 위의 { $relic }
spoken-family = { $family } 유물 { $needed }개 중 { $count }개.
spoken-relic-wait = { $relic } 준비까지 { $seconds }초.
spoken-bag = 가방 { $size }칸 중 { $count }칸.
spoken-thing-relic = 유물
spoken-thing-key = 열쇠
spoken-thing-coins = 동전
spoken-thing-chest = 상자
spoken-thing-event = 수상한 무언가
spoken-thing-trap = 함정, { $trap }
spoken-thing = { $place }에 { $thing }.
spoken-terrain-grass = 수풀
spoken-terrain-pool = 물웅덩이
spoken-terrain-charged = 전기 바닥
spoken-terrain-brazier = 꺼진 화로
spoken-terrain-litBrazier = 타오르는 화로
spoken-terrain-current = { JOSA($direction, "으로/로") } 흐르는 급류
spoken-in-room = 방 안이다.
spoken-underfoot = 발밑에 { $terrain }.
spoken-on-stairs = 계단 위에 서 있다.
spoken-stairs = 계단까지 { spoken-steps }: { $route }.
spoken-stairs-cut-off = { $place }에 계단. 가는 길은 아직 모른다.
spoken-unexplored = 탐색 { $percent }%. 가장 가까운 미탐색 지점: { $route }.
spoken-steps = { $steps }걸음

## Dangers

spoken-danger = 위험! { spoken-steps } 뒤 이 칸에 { JOSA($skill, "이/가") } 닥친다.
spoken-safe = 피할 곳: { $ways }.
spoken-blow = { $name }의 공격
spoken-burst = 폭발
spoken-answers = 쓸 수 있는 것: { $answers }.
spoken-no-escape = 피할 곳이 없다.
spoken-mark-beside = { $ways } 위험. { spoken-steps } 뒤 { JOSA($skill, "이/가") } 닥친다.
spoken-mark = { spoken-steps } 뒤 { $place }에 { $skill }. 이 칸은 벗어나 있다.
spoken-spark = { spoken-steps } 뒤 방전.
spoken-enemy = { $place }에 { $name }: { $facts }.
spoken-enemy-health = 체력 { $health }
spoken-enemy-shield = 보호막 { $shield }
spoken-enemy-dark = 어둠 속
spoken-enemy-key = 열쇠 소지
spoken-intent-unaware = 방심한 채 { JOSA($direction, "을/를") } 보는 중
spoken-intent-suspicious = 의심하며 { JOSA($direction, "을/를") } 보는 중
spoken-intent-searching = 수색하며 { JOSA($direction, "을/를") } 보는 중
spoken-intent-alert = 추격 중
spoken-intent-lunge = 공격 직전
spoken-intent-skill = { $skill } 준비 중
spoken-intent-teleport = { JOSA($place, "으로/로") } 순간 이동 직전
spoken-more-enemies = 적이 { $count }마리 더 보인다.
spoken-sound = { $place }에서 소리, { spoken-steps } 거리.
spoken-quiet = 적은 보이지도 들리지도 않는다.

## The hero

spoken-wall = 벽이다.
spoken-walked = { $steps }걸음 걸었다.
spoken-moved-vault = 뛰어넘었다.
spoken-moved-shove = 밀려났다.
spoken-moved-jump = 순식간에 다른 곳으로 옮겨졌다.
spoken-shoved = 밀쳤다.
spoken-slid = { JOSA($tile, "이/가") } 밀려가 { $place }에 멈췄다.
spoken-struck-air = 허공을 쳤다.
spoken-skill-used = { JOSA($skill, "을/를") } 썼다.
spoken-health = 체력 { $most } 중 { $health }.
spoken-health-low = 체력 위험! { $most } 중 { $health }.
spoken-shield = 보호막 { $shield }.
spoken-status = { $status } { spoken-seconds } 남음.
spoken-facing = { JOSA($direction, "을/를") } 보고 있다.
spoken-lantern-open = 등불은 열려 있다.
spoken-lantern-shut = 등불은 가려져 있다.
spoken-lit = 빛을 받고 있다.
spoken-dark = 어둠 속에 있다.
spoken-flash-ready = 섬광 준비 완료.
spoken-flash-wait = 섬광까지 { spoken-seconds }.
spoken-hunt-near = 사냥꾼이 가까이 왔다.
spoken-hunt-wait = 사냥꾼이 오기까지 { spoken-seconds }.
spoken-keys = 열쇠 { $keys }개.
spoken-shove-wait = 밀치기까지 { spoken-seconds }.
spoken-vault-wait = 뛰어넘기까지 { spoken-seconds }.
spoken-skill = 기술 { $slot }: { $skill }, PP { $pp }.
spoken-wealth = 레벨 { $level }, { $gold }골드.
spoken-seconds = { $seconds }초
