# Playing with fingers.

## The top bar. A caption has room for one short word.

touch-tool-wait = 대기
touch-tool-turn = 방향
touch-tool-explore = 탐색
touch-tool-stairs = 계단
touch-tool-bag = 가방
touch-tool-pause = 정지
touch-tool-map = 지도
touch-tool-inspect = 살펴보기
touch-tool-describe = 설명
touch-tool-log = 로그
touch-tool-help = 도움말
touch-more = 더 보기
touch-turn = 방향만 바꾸기

## Help

touch-help = 터치
touch-help-pad = 패드의 한쪽을 탭하면 한 걸음 움직입니다. 누르고 있으면 통로를 따라 걷고, 엄지를 밀면 방향을 바꿉니다.
touch-help-strike = 둥근 버튼은 공격입니다. 실시간에서는 누르고 있는 동안 계속 공격합니다.
touch-help-skills = 그 둘레에 밀치기, 뛰어넘기, 등불이 있고, 윗줄에 기술과 남은 PP가 있습니다.
touch-help-travel = 장소를 탭하면 그곳으로 이동하고, 옆에 있는 적을 탭하면 공격합니다.
touch-help-inspect = 보이는 대상을 길게 누르면 살펴볼 수 있습니다.
touch-help-turn = 제자리에서 돌려면 ‘방향’을 탭한 다음 패드의 한쪽을 탭하세요.
touch-help-bar = ‘더 보기’에는 진행 방식, 지도, 살펴보기, 설명, 로그, 도움말이 있습니다.
touch-map-hint = 장소를 탭하면 그곳으로 이동합니다.

## Settings

setting-steering-thumb = 터치 패드 위치
    .left = 왼쪽
    .right = 오른쪽
