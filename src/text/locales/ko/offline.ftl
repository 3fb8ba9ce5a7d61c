## Installing, and updates

install-app = 앱 설치
    .hint = 별도의 창으로 열리며, 오프라인에서도 즐길 수 있습니다.
update-ready = 업데이트하기
update-applying = 진행 상황은 그대로 유지됩니다.
    .title = 업데이트 중…
update-blocked = 게임이나 공방이 열려 있는 다른 탭과 창을 닫고 다시 시도해 주세요.
    .title = 업데이트 대기 중
