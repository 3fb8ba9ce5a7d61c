hub-pages = 마을
hub-gold = { $gold }골드
hub-dungeons = 던전
hub-workshop = 공방
hub-saves = 저장 관리
hub-settings = 설정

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
