hub-pages = 마을
hub-gold = { $gold }골드
hub-dungeons = 던전
hub-workshop = 공방
hub-saves = 저장 관리
hub-settings = 설정
hub-new = 신규

more = 더 보기
    .daily = 하루에 하나, 모두 같은 미로
    .heroes = 등불을 들 영웅 고르기
    .upgrades = 골드로 강해지기
    .boons = 계단에서 얻을 수 있는 것
    .bestiary = 지금까지 만난 몬스터
    .achievements = 도전 과제와 보상
    .history = 지난 모험과 리플레이
    .packs = 던전과 몬스터 추가
    .saves = 진행 상황 내보내기와 가져오기
    .workshop = 나만의 게임 만들기

welcome = 등불을 드세요
    .first = 여기서 시작해 하나씩 배워 보세요
    .flagship = 본격적인 모험: 매번 달라지는 { $floors }개 층
    .all = 모든 던전

dungeon-flagship = 매번 달라지는 길
dungeon-enter = 입장
dungeon-none = 설치된 팩에 던전이 없습니다.
dungeon-locked = 잠김
dungeon-cleared = 클리어
dungeon-floors = 층수
    .endless = 무한
dungeon-difficulty = 난이도
    .factor = ×{ NUMBER($difficulty, minimumFractionDigits: 1) }
    .rising = 점점 상승
dungeon-best = 최고 기록
dungeon-enemies = 출현하는 적
dungeon-boss = 보스
dungeon-more = 외 { $count }종

best-none = 아직 없음
best-cleared = { $time } 클리어
best-floor = 지하 { $floor }층 도달
best-at-tier = { $best }, { $tier }단계
best-older = { $best } (규칙 { $version })

tier = 단계
tier-number = { $tier }단계
tier-none = 추가 규칙이 없습니다.
tier-rule = { $tier ->
    [1] { $rule }
   *[other] 아래 단계의 규칙에 더해: { $rule }
}

lock-clears = { $needed ->
    [1] 던전을 하나 클리어하면 열립니다.
   *[other] 서로 다른 던전 { $needed }곳을 클리어하면 열립니다. (현재 { $done }곳)
}
lock-dungeon = { JOSA($name, "을/를") } 클리어하면 열립니다.
lock-achievement = “{ $name }” 업적을 달성하면 열립니다.
