hub-daily = 오늘의 도전
hub-heroes = 영웅
hub-upgrades = 강화
hub-boons = 축복
hub-achievements = 업적
hub-bestiary = 도감
hub-history = 모험 기록
page-failed = 이 페이지를 불러오지 못했습니다. 연결을 확인하고 새로 고침해 주세요.
page-empty = 설치된 팩에는 없습니다.

daily-summary = { $date } · UTC 자정에 바뀝니다
daily-rules = 오늘은 누구나 같은 미로에 같은 영웅으로 도전합니다. 축복은 모두 열리고 강화는 적용되지 않습니다. 골드는 평소대로 받지만, 아직 열지 않은 던전은 클리어로 치지 않습니다.
daily-best = 오늘의 최고 기록
daily-begin = 도전하기
daily-resume = 이어서 도전하기
daily-loading = 오늘의 도전을 불러오는 중…
daily-failed = 기본 팩을 불러오지 못해 지금은 오늘의 도전을 할 수 없습니다.
notice-no-daily = { daily-failed }
    .title = 오늘의 도전을 할 수 없습니다
continue-daily = 오늘의 도전, 지하 { $floor }층

heroes-summary = 다음 모험에서 등불을 들 영웅을 고르세요
hero-choose = 선택
    .label = { $name } 선택
hero-chosen = 선택됨

upgrades-summary = 한번 사면 다음 모험부터 계속 적용됩니다
upgrade-buy = { JOSA($name, "을/를") } { $price }골드에 사기
upgrade-complete = 최대
    .label = { $name } 최대 단계

boons-summary = { $all }개 중 { $open }개가 계단에서 나옵니다
boons-locked = 잠긴 축복 ({ $count })
boons-relics = 유물 ({ $count })
boons-skills = 기술 ({ $count })

achievements-summary = { $all }개 중 { $earned }개 달성 · 모험이 끝날 때 집계됩니다
achievement-earned = 달성
achievement-opens = { $name } 해금

bestiary-summary = { $all }종 중 { $met }종 발견
bestiary-unmet = 아직 만나지 못한 적
bestiary-lives = { $dungeons }에 나타난다.
bestiary-sight = 시야
bestiary-scaled = 체력과 공격력은 던전의 난이도와 깊이에 따라 오른다.
bestiary-Melee = 가까이 붙어 싸운다.
bestiary-Ranged = 거리를 두고 쏜다.
bestiary-Caster = 주문을 쓴다.
bestiary-Patrol = 정해진 길을 순찰한다.
bestiary-Aggressive = 소리가 난 쪽으로 돌아다닌다.
bestiary-Defensive = 제자리를 지킨다.

history-summary =
    { $count ->
        [0] 아직 기록이 없습니다
       *[other] 최근 모험 { $count }회
    }
history-depth = { $dungeon } 최고 기록: 지하 { $floor }층
history-none = 모험을 마칠 때마다 여기에 기록됩니다.
history-daily = 도전: { $dungeon }
history-cleared = 클리어
history-died = 지하 { $floor }층에서 쓰러짐
history-abandoned = 지하 { $floor }층에서 포기
history-figures = { $time } · { $kills }마리 처치 · { $gold }골드
history-again = 다시 하기

earned-best-daily = 오늘의 최고 기록
earned-depth = 최고 깊이 경신: 지하 { $floor }층
earned-met = 도감에 새로 등록
earned-achievement =
    { $gold ->
        [0] { $name }
       *[other] { $name }: +{ $gold }골드
    }
earned-tier = { $tier }단계가 열렸습니다
earned-open =
    .dungeons = { JOSA($name, "이/가") } 열렸습니다
    .heroes = 새 영웅: { $name }
    .relics = 새 유물: { $name }
    .skills = 새 기술: { $name }
