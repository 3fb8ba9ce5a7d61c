result-cleared = 클리어!
result-died = 등불이 꺼졌다
result-abandoned = 발길을 돌렸다
result-retry = 같은 시드로 재도전
result-after-practice = 연습이 끝났습니다. 실제 모험의 결과:
result-try-from-here = 여기서 다시 해 보기
result-new-maze = 새 미로

ending-cleared = 등불을 들고 { $dungeon }의 가장 깊은 곳에 다다랐다.
ending-abandoned = { $dungeon } 지하 { $floor }층에서 돌아왔다.
ending-died = { $dungeon } 지하 { $floor }층에서 쓰러졌다.

ending-by-monster = { $dungeon } 지하 { $floor }층에서 { $monster }에게 당했다.
    .skill = { $dungeon } 지하 { $floor }층에서 { $monster }의 { $source }에 쓰러졌다.
    .storm = { $dungeon } 지하 { $floor }층에서 { $monster }의 폭풍에 휩쓸렸다.
ending-by =
    .poison = { $dungeon } 지하 { $floor }층에서 독이 퍼져 쓰러졌다.
    .burn = { $dungeon } 지하 { $floor }층에서 불길에 휩싸여 쓰러졌다.
    .recoil = { $dungeon } 지하 { $floor }층에서 자기 공격의 반동으로 쓰러졌다.
    .storm = { $dungeon } 지하 { $floor }층에서 폭풍에 휩쓸렸다.
    .fall = { $dungeon } 지하 { $floor }층에서 구덩이에 떨어져 쓰러졌다.
    .crash = { $dungeon } 지하 { $floor }층에서 세게 부딪혀 쓰러졌다.
    .fire = { $dungeon } 지하 { $floor }층에서 불길 속에서 쓰러졌다.
    .blast = { $dungeon } 지하 { $floor }층에서 폭발에 휘말렸다.
    .shock = { $dungeon } 지하 { $floor }층에서 물을 타고 온 전기에 쓰러졌다.
    .spark = { $dungeon } 지하 { $floor }층에서 전기 바닥에 감전되어 쓰러졌다.
    .skill = { $dungeon } 지하 { $floor }층에서 { $source }에 쓰러졌다.
    .status = { $dungeon } 지하 { $floor }층에서 { $source } 상태로 쓰러졌다.
    .tile = { $dungeon } 지하 { $floor }층에서 { $source } 때문에 쓰러졌다.
    .trap = { $dungeon } 지하 { $floor }층에서 { $source }에 걸려 쓰러졌다.
    .event = { $dungeon } 지하 { $floor }층, “{ $source }” 앞에서 잘못된 선택을 했다.
    .item = { $dungeon } 지하 { $floor }층에서 자신이 쓴 { $source }에 쓰러졌다.
    .relic = { $dungeon } 지하 { $floor }층에서 지니고 있던 { $source }에 쓰러졌다.

recap = 마지막 순간
recap-fall = 일어난 일
recap-wayOut = 빠져나갈 길
    .found = 이렇게 하면 살 수 있었습니다: { $deeds }.
    .none = 이 시점에서는 피할 방법을 찾지 못했습니다.
recap-then = { $before }, 그다음 { $next }
recap-deed =
    .move = { $direction } 한 걸음
    .vault = { $direction } 뛰어넘기
    .shove = { $direction } 밀치기
    .strike = { $direction } 공격
    .skill = { $direction } { $skill }
    .shutter = 섬광
    .wait = 제자리에 있기

earned = 보상
earned-gold = { $gold }골드
earned-gold-part = 모은 { $carried }골드 중 { $gold }골드
earned-first-clear = 이 던전 첫 클리어
earned-best = 이 던전 최고 기록
earned-test = 테스트 모험에는 보상이 없습니다.
earned-practice = 아직 잠긴 던전이나 영웅으로 한 연습이라 보상이 없습니다.

share = 이 모험 공유하기
    .link = 링크

route-map = 지나온 길이 표시된 지하 { $floor }층 지도
    .start = 출발
    .stairs = 계단
    .fight = 처치
    .end = 끝
    .forgotten = 지도는 마지막 몇 층만 남습니다.

metric-total = 합계
metric-time = 시간
metric-explored = 탐색률
metric-encounters = 조우
metric-kills = 처치
metric-ambushes = 기습
metric-damage-dealt = 준 피해
metric-damage-taken = 받은 피해
metric-steps = 걸음 수
metric-steps-retraced = 되돌아간 걸음
metric-gold = 찾은 골드
