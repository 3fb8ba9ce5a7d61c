test-title = 테스트 모드
test-question = 테스트 모드에서는 모든 것을 보고 바꿀 수 있습니다. 한 번 열면 이번 모험에서는 골드, 해금, 업적을 얻지 못합니다.
test-confirm = 테스트 모드 열기

## Time

test-pause = 일시 정지
test-one-tick = 1틱 진행
test-tick = { $tick }틱
test-heal = 영웅 회복
test-cost = { $rate } fps · 프레임 { $frame } ms · 틱 { $tick } ms

## Overlays

test-section-overlays = 오버레이
test-overlay-start = 시작점
test-overlay-exit = 출구
test-overlay-spawns = 출현 지점
test-overlay-junctions = 갈림길
test-overlay-corners = 모퉁이
test-overlay-deadEnds = 막다른 길
test-overlay-patrols = 순찰 경로
test-overlay-sight = 시야
test-overlay-light = 빛
test-overlay-tiles = 타일
test-overlay-noise = 소음
test-overlay-triggers = 트리거
test-overlay-labels = 적 상태 표시
test-overlay-noFog = 안개 걷기
test-overlay-wholeMap = 전체 지도
test-trigger-trap = 함정
test-trigger-chest = 상자
test-trigger-event = 이벤트

## The maze

test-section-maze = 미로
test-seed = 시드
test-fixed-seed = 고정
test-regenerate = 다시 만들기
test-floor = 층
test-of-floors = 총 { $floors }층
test-jump = 이동
test-to-exit = 출구로 가기

## Forcing

test-section-force = 강제 실행
test-pick-monsters = 몬스터
test-force-monsters = 소환
test-pick-events = 이벤트
test-force-events = 발생
test-boss = { $name } (보스)

## Enemies

test-section-enemies = 적
test-enemies = 이 층에 { $count }마리
test-previous = 이전
test-next = 다음
test-select-hint = 적을 클릭하면 상태를 보고 바꿀 수 있습니다. Shift를 누른 채 칸을 클릭하면 영웅이 그리로 옮겨집니다.
test-selected = 선택한 적
test-deselect = 선택 해제
test-health = 체력 { $health }/{ $maxHealth } ({ $percent }%)
test-mind-unaware = 방심
test-mind-suspicious = 의심
test-mind-alert = 경계
test-mind-searching = 수색
test-mind-dormant = 휴면
test-do-invulnerable = 무적
test-do-shield = 보호막
test-do-phase = 단계
test-do-health = 체력
test-do-slay = 처치
test-branch = 행동 트리
test-invalid = 잘못된 상태: { $problem }
test-invalid-enemy = { $id }번 적의 상태가 잘못되었습니다

## The director

test-section-hero = 영웅
test-section-director = 출현 한도
test-budget-awake = 활동 중
test-budget-nearby = { $steps }걸음 이내
test-budget-spawned = 누적 출현
test-budget-bodies = 전체 개체
test-budget-cooldown = 대기 시간
test-seconds = { $seconds }초
test-steps = { $steps }걸음
test-waiting-ready = 준비됨
test-waiting-occupied = 사용 중
test-waiting-resting = 쉬는 중
test-waiting-walkedOn = 밟고 지나감
test-waiting-tooFar = 너무 멂
test-waiting-tooNear = 너무 가까움
test-waiting-inSight = 시야 안
test-waiting-blocked = 막힘
test-waiting-total = 한도 소진
test-waiting-cooldown = 대기 중
test-waiting-awake = 활동 한도
test-waiting-nearby = 주변 혼잡
