## Words that several screens share

game-title = 메이즈라이트
floor-name = B{ $floor }F
percent = { $percent }%
to-village = 마을로
reload = 새로고침
seed = 시드
    .placeholder = 시드 (선택 사항)
continue = 이어하기
    .where = { $dungeon } 지하 { $floor }층
    .stranded = 아직 이어 할 수 없는 모험

## Title and loading

title-tagline = 내가 볼 수 있다면, 저쪽도 나를 본다.
title-play = 게임 시작
loading = 등불을 밝히는 중…

problems = 게임 팩에 문제가 { $count }개 있습니다. 고친 뒤 새로고침하세요.
    .title = 일부 팩을 불러오지 못했습니다
    .list = 문제 목록
    .what-works = { $packs } 없이 플레이
    .bundle = 기본 팩으로 플레이
    .more = …외 { $count }개

fault = 오류가 발생했습니다. 마지막 저장 데이터는 안전하며, 새로고침하면 그 시점으로 돌아갑니다.
    .title = 문제가 생겼습니다
    .details = 자세히
    .unfetched = 게임의 일부를 불러오지 못했습니다. 진행 상황은 저장되어 있습니다. 연결을 확인하고 새로고침해 주세요.
    .carry-on = 그대로 계속하기

## Settings

setting-language = 언어
setting-clock = 진행 방식
    .realtime = 실시간
    .turns = 턴제
setting-game-speed = 게임 속도
setting-zoom = 화면 배율
setting-text-size = 글자 크기
setting-motion = 화면 움직임
    .full = 기본
    .reduced = 줄이기
setting-effects = 효과음
setting-music = 음악
setting-controls = 조작
    .keyboard = 키보드
    .gamepad = 게임패드
setting-less = 줄이기
setting-more = 늘리기
