## Dungeons

dungeons-old_crypt = 옛 지하 묘지
    .description = 화로에 불을 붙이기 전까지는 온통 어둠뿐이다.
dungeons-hollow_star = 텅 빈 별
    .description = 급류는 한쪽으로만 흐른다. 발을 들이기 전에 잘 살피자.
dungeons-classic_maze = 대미로
    .description = 거대한 미로 하나. 끝에서 기다리는 것은 출구뿐이다.
dungeons-endless = 기나긴 어둠
    .description = 모든 던전을 차례로. 다 돌면 처음부터, 더 혹독하게.

## Heroes

heroes-lantern_bearer = 등불지기
    .description = 빠른 손, 멀리 뻗는 전격, 떼로 덤비면 불꽃까지. 어떤 상황에도 든든하다.
heroes-moth_thief = 나방 도둑
    .description = 정면 승부에 약해서 아예 하지 않는다. 어둠 속을 잽싸게 누비며 소리 없이 해치운다.
heroes-bell_warden = 종지기
    .description = 느리고 시끄럽고 단단하다. 오는 적을 기다렸다가 벽에 처박는다.

## Types

types-normal = 노말
types-water = 물
types-fire = 불
types-grass = 풀
types-electric = 전기
types-flying = 비행
types-poison = 독
types-ground = 땅
types-rock = 바위
types-bug = 벌레

## Monsters

monsters-goblin_scout = 고블린 정찰병
monsters-skeleton_warrior = 해골 전사
monsters-skeleton_archer = 해골 궁수
    .description = 길고 곧은 통로를 사이에 두고 싶어 한다. 그럴 틈을 주지 말자.
monsters-shield_knight = 방패 기사
    .description = 제자리를 오래 비우는 법이 없다. 기사를 꺾으려면 방패부터 깨야 한다.
monsters-necromancer = 강령술사
    .description = 도깨비불을 불러내고 동료를 치료한다. 가장 먼저 처치하자.
monsters-splitter = 분열체
    .description = 하나가 둘, 둘이 넷이 된다. 한꺼번에 칠 수단을 챙기자.
monsters-crypt_troll = 묘지 트롤
    .description = 공격을 늦추는 순간 상처가 아문다.
monsters-wisp = 도깨비불
    .description = 불을 붙여 준 이를 따르는 작은 불씨.
monsters-teleporter = 깜빡이
    .description = 등 뒤의 칸을 표시하고는 어느새 거기 서 있다. 표시를 먼저 밟으면 막을 수 있다.
monsters-void_caster = 공허술사
    .description = 멀리서 별을 떨어뜨리고, 동료에게 보호막과 가속을 건다.
monsters-blackhole = 블랙홀
    .description = 도깨비불이 살아 있는 동안은 피해를 입지 않는다. 그 뒤에는 바로 옆에서 치는 공격 말고는 폭풍이 모두 튕겨 낸다.
monsters-candle_king = 양초왕
    .description = 신하들 뒤에 숨어 그들을 치료한다. 누구부터 칠지 잘 고르자.
monsters-hollow_star = 텅 빈 별
    .description = 호위가 살아 있는 동안은 손댈 수 없다. 그 뒤에는 잠잠할 때 치거나, 폭풍을 무릅쓰고 파고들자.

## Skills

skills-thunder_shock = 전기 충격
skills-spark = 스파크
skills-thunder_wave = 전자파
skills-sonic_boom = 소닉붐
    .description = 손님이 몰려올 만큼 시끄럽다.
skills-selfdestruct = 자폭
skills-string_shot = 실 뿜기
skills-bug_bite = 갉아 먹기
skills-gust = 돌풍
skills-quick_attack = 전광석화
    .description = 상대가 받아치기도 전에 끝난다.
skills-tackle = 몸통 박치기
skills-water_gun = 물대포
skills-rock_throw = 돌 던지기
skills-wing_attack = 날개 치기
skills-leech_life = 흡혈
skills-poison_sting = 독침
skills-supersonic = 초음파
skills-flare = 불꽃 발산
    .description = 등불이 사방으로 불을 내뿜는다.
skills-ember_toss = 불씨 던지기
skills-vine_hook = 덩굴 갈고리
    .description = 궁수와 술사를 코앞으로 끌고 온다.
skills-thorn_lash = 가시 채찍
skills-stamp = 발 구르기
skills-fault_line = 지각 균열
skills-hush_blade = 침묵의 칼날
    .description = 아무 소리도 나지 않는다.
skills-run_through = 꿰뚫기
skills-parting_shot = 치고 빠지기
skills-turnabout = 자리 바꾸기
skills-breaker = 부서지는 파도
skills-glass_ward = 유리 장막
skills-kindle = 불 지피기
skills-moth_dust = 나방 가루
skills-crossfire = 십자 포화
skills-bell_ring = 종 울리기
skills-bone_arrow = 뼈 화살
skills-shield_bash = 방패 치기
skills-club_sweep = 몽둥이 휩쓸기
skills-grave_bolt = 망령탄
skills-raise_wisp = 도깨비불 소환
skills-mend = 치유
skills-void_veil = 공허의 장막
skills-void_quicken = 가속
skills-star_fall = 별똥별
skills-wax_rain = 촛농비
skills-call_court = 신하 소집
skills-call_guard = 근위병 소집
skills-snuff = 촛불 끄기
skills-event_horizon = 사건의 지평선
skills-starlight = 별빛
skills-bomb_blast = 폭탄
skills-static_burst = 정전기 폭발
skills-cinder_burst = 불티 폭발

## Items

items-health_potion_small = 작은 물약
    .description = 체력을 25 회복한다.
items-health_potion_medium = 물약
    .description = 체력을 50 회복한다.
items-rusty_sword = 녹슨 검
    .description = 이번 모험 동안 공격력이 1 오른다.
items-dented_mail = 찌그러진 갑옷
    .description = 이번 모험 동안 방어력이 2 오른다.
items-lamp_tonic = 등불 활력제
    .description = 모든 기술의 PP를 8 회복한다.
items-tin_decoy = 양철 미끼
    .description = 통로 저편에 던지면 적들이 살피러 간다.
items-smoke_pellet = 연막탄
    .description = 4초 동안 모습을 감춘다. 쫓아오던 적을 따돌리고 다시 기습할 수 있다.
items-floor_map = 낡은 지도
    .description = 이 층의 지도를 모두 밝힌다.
items-miners_pick = 광부의 곡괭이
    .description = 바라보는 안쪽 벽을 뚫는다. 그 소리를 못 듣는 적은 없다.
items-antidote = 해독제
    .description = 독, 화상, 마비를 치료하고 체력을 10 회복한다.
items-powder_bomb = 화약 폭탄
    .description = 보이는 가장 가까운 적과 그 옆의 적들에게 떨어진다.
items-grave_candle = 무덤 양초
    .description = 10초 동안 받는 피해가 절반이 된다.
items-stardust = 별가루
    .description = 8초 동안 모든 행동이 한 배 반으로 빨라진다.

## Relics

relics-thiefs_wick = 도둑의 심지
    .description = 기습하면 모든 기술의 PP를 2 돌려받는다.
relics-felt_slippers = 털 덧신
    .description = 등불을 가려도 거의 느려지지 않는다.
relics-velvet_glove = 벨벳 장갑
    .description = 기습할 때 소리가 나지 않고, 체력을 4 회복한다.
relics-moth_cloak = 나방 망토
    .description = 적을 처치하면 2초 동안 모습을 감춰 다음 적도 기습할 수 있다.
relics-bent_mirror = 휘어진 거울
    .description = 직선 기술이 모퉁이를 한 번 돌아 나아간다.
relics-burning_glass = 볼록 렌즈
    .description = 직선 기술에 맞은 적에게 불이 붙는다.
relics-prism = 프리즘
    .description = 직선 기술이 적을 꿰뚫을 때마다 절반씩 강해지고, 맞힐 때마다 일정 확률로 PP를 돌려받는다.
relics-ram_horn = 숫양의 뿔
    .description = 직선 기술이 적을 두 칸 밀쳐 낸다.
relics-iron_heel = 무쇠 뒤축
    .description = 적을 뛰어넘으면 그 적이 기절한다.
relics-hare_foot = 토끼 발
    .description = 뛰어넘기가 두 배 빨리 준비되고, 적을 처치하면 즉시 준비된다.
relics-ghost_rope = 유령 밧줄
    .description = 한 칸 두께의 벽을 뛰어넘을 수 있고, 함정을 밟아도 작동하지 않는다.
relics-dancers_bell = 무희의 방울
    .description = 표시된 공격을 피하면 보호막을 얻고 3초 동안 공격이 강해진다.
relics-millstone = 맷돌
    .description = 밀쳐 낸 적이 벽에 부딪히면 피해를 입고 기절한다.
relics-cold_needle = 차가운 바늘
    .description = 기절한 적을 치면 기습이 된다.
relics-adder_fang = 살무사의 송곳니
    .description = 기본 공격이 독을 건다.
relics-plague_jar = 역병 항아리
    .description = 적이 쓰러질 때 걸려 있던 독, 화상, 마비를 6걸음 안의 적에게 옮긴다.
relics-leech_charm = 거머리 부적
    .description = 독이나 화상에 걸린 적을 처치하면 체력을 6 회복한다.
relics-powder_keg = 화약통
    .description = 불붙은 적이 쓰러지면 터지면서 주위에 불을 옮긴다.
relics-storm_thorn = 폭풍 가시
    .description = 내게 피해를 준 적은 마비된다.
relics-last_ember = 마지막 불씨
    .description = 모험 중 단 한 번, 치명상을 입어도 체력의 삼분의 일을 남기고 버틴다.

## Traps

traps-spikes = 가시 함정
traps-darts = 독침 함정
traps-snare = 올가미
traps-alarm = 경보 줄

## Upgrades

upgrades-stout_heart = 튼튼한 심장
    .description = 최대 체력 +8.
upgrades-iron_ferrule = 무쇠 지팡이 촉
    .description = 공격력 +1.
upgrades-padded_coat = 누비 외투
    .description = 방어력 +1.
upgrades-packed_lunch = 도시락
    .description = 작은 물약을 하나 더 챙겨 출발한다.
upgrades-pocket_tricks = 주머니 속 잔재주
    .description = 미끼와 연막탄을 챙겨 출발한다.
upgrades-heirloom = 가보
    .description = 유물을 하나 지니고 출발한다. 모험마다 달라진다.

## Events

events-pedlar = 보따리장수
    .text = 조끼를 입은 두더지가 보따리를 풀며 속삭인다. “환불은 안 돼. 살아서 따지러 온 손님도 없지만.”
    .choice-1 = 물약을 산다
    .outcome-1-1 = 주머니에 있던 것이라 뜨뜻하다.
    .choice-2 = 꽁꽁 싸맨 꾸러미를 산다
    .outcome-2-1 = 누더기 속에서 오래된 무언가가 웅웅거린다.
    .outcome-2-2 = 양철 호루라기다. 두더지는 벌써 사라졌다.
    .choice-3 = 지나간다
    .outcome-3-1 = 두더지는 말없이 보따리를 싼다.

events-oil_font = 기름 샘
    .text = 돌 대야에 금빛 기름이 딱 한 잔 고여 있다. 내 몫이거나 등불 몫이거나. 둘이 나누기엔 모자란다.
    .choice-1 = 마신다 (체력 30 회복)
    .outcome-1-1 = 여름 맛이 난다.
    .choice-2 = 등불에 채운다 (PP 10 회복)
    .outcome-2-1 = 불꽃이 허리를 꼿꼿이 편다.

events-whetstone = 숫돌
    .text = 커다란 회전 숫돌이 서 있다. 돌리면 지팡이에 날이 서겠지만, 소리도 아주 멀리 퍼질 것이다.
    .choice-1 = 날을 간다 (공격력 +1, 매우 시끄러움)
    .outcome-1-1 = 숫돌이 비명을 지른다. 무언가가 대답한다.
    .choice-2 = 지나간다
    .outcome-2-1 = 가던 길을 간다.

events-lost_lantern = 주인 잃은 등불
    .text = 여기까지 온 등불지기가 또 있었다. 수첩은 펼쳐져 있고, 배낭은 아직 잠긴 채다. 천장이 삐걱거리기 시작한다.
    .choice-1 = 수첩을 챙긴다 (이 층의 지도)
    .outcome-1-1 = 마지막 장에 이 층의 지도가 그려져 있다.
    .choice-2 = 배낭을 챙긴다 (아이템과 골드)
    .outcome-2-1 = 돌이 쏟아지는 순간 간신히 끌어냈다.

events-stuck_chest = 틈에 낀 상자
    .text = 벽 틈에 금고가 단단히 끼어 있다. 자물쇠 옆에 작은 구멍이 줄지어 나 있다.
    .choice-1 = 바늘을 각오하고 억지로 연다
    .outcome-1-1 = 바늘은 녹슬어 꿈쩍도 하지 않는다.
    .outcome-1-2 = 바늘은 녹슬지 않았다.
    .choice-2 = 자물쇠를 녹인다 (PP 4 소모, 골드 일부 손실)
    .outcome-2-1 = 동전 절반이 녹아 붙었지만 손은 멀쩡하다.
    .choice-3 = 지나간다
    .outcome-3-1 = 가던 길을 간다.

events-sealed_tomb = 봉인된 석관
    .text = 뚜껑에 “절대로”라고만 적혀 있다. 안에서 누군가 정중하게 똑똑 두드린다.
    .choice-1 = 연다 (유물, 그리고 그 주인)
    .outcome-1-1 = 주인이 돌려받고 싶은 모양이다.
    .choice-2 = 마주 두드린다
    .outcome-2-1 = 잠시 조용하더니, 뚜껑 밑으로 동전 하나가 슬그머니 나온다.

events-candle_altar = 촛불 제단
    .text = 저마다 이름이 적힌 초 수백 자루가 타고 있다. 꺼진 초가 하나 있는데, 내 이름이 적혀 있다.
    .choice-1 = 불을 붙인다 (공격력 +3, 최대 체력 -15)
    .outcome-1-1 = 더 밝게 타오른다. 그만큼 더 짧게.
    .choice-2 = 주머니에 넣는다
    .outcome-2-1 = 차갑다. 품고 있으니 나까지 차가워진다.

events-bone_dice = 뼈 주사위
    .text = 해골이 주사위 통을 흔든다. 나머지 둘이 죽기 전부터 네 번째 노름꾼을 기다렸다고 한다.
    .choice-1 = 골드를 건다 (이기면 100골드, 지면 빈손)
    .outcome-1-1 = 둘 다 육이다. 해골의 턱이 떡 벌어지더니 굴러가 버린다.
    .outcome-1-2 = 둘 다 일이다. 해골이 씩 웃는다. 원래 그런 얼굴이긴 하지만.
    .choice-2 = 피를 건다 (체력 12, 이기면 갑옷)
    .outcome-2-1 = 해골이 입고 있던 갑옷까지 따냈다.
    .outcome-2-2 = 해골이 이겼다. 혈색이 조금 좋아진 것 같다.
    .choice-3 = 지나간다
    .outcome-3-1 = 가던 길을 간다.

events-other_self = 또 다른 나
    .text = 내 얼굴을 한 누군가가 내 등불을 들고 모퉁이를 돌아 나온다. 여기서 몇 년은 헤맨 몰골이다.
    .choice-1 = 이야기를 듣는다 (경험치, PP 5 소모)
    .outcome-1-1 = 기름이 거의 바닥났지만, 같은 실수는 하지 않을 것이다.
    .choice-2 = 서로 자리를 바꾼다 (체력 모두 회복, 공격력 -2)
    .outcome-2-1 = 몸은 개운한데, 어쩐지 내가 아닌 것 같다.
    .choice-3 = 지나간다
    .outcome-3-1 = 어느 쪽도 돌아보지 않는다.

events-hungry_rift = 굶주린 균열
    .text = 허공에 난 틈이 숨을 들이쉬고 있다.
    .choice-1 = 골드를 먹인다 (최대 체력 +15)
    .outcome-1-1 = 틈이 숨을 내쉰다. 그 숨에 몸이 한 뼘 자랐다.
    .choice-2 = 손을 넣는다 (피해 20, 유물 획득)
    .outcome-2-1 = 콱 물렸지만 끝내 놓지 않았다.
    .choice-3 = 지나간다
    .outcome-3-1 = 가던 길을 간다.

events-fallen_star = 떨어진 별
    .text = 자두만 한 별이 꺼져 가고 있다.
    .choice-1 = 삼킨다 (공격력 +2, 화상)
    .outcome-1-1 = 어리석은 짓이었다. 그리고 황홀했다.
    .choice-2 = 등불로 데워 준다 (PP 4 소모)
    .outcome-2-1 = 별은 손바닥에 가루를 남기고 하늘로 올라간다.

## Achievements

achievements-first_light = 첫 불빛
    .description = 던전 하나를 클리어한다.
achievements-from_behind = 등 뒤에서
    .description = 기습을 25번 성공한다. 눈치채지 못한 적을 치면 피해가 세 배가 된다.
achievements-night_work = 밤일
    .description = 한 번의 모험에서 기습을 30번 성공한다.
achievements-never_there = 다녀간 적 없음
    .description = 어떤 적에게도 들키지 않고 한 층을 통과한다.
achievements-live_and_let_live = 너도 살고 나도 살고
    .description = 적을 하나도 쓰러뜨리지 않고 한 층을 통과한다.
achievements-not_a_scratch = 털끝 하나 안 다치고
    .description = 한 층에서 적을 6마리 쓰러뜨리고, 피해 없이 통과한다.
achievements-light_feet = 가벼운 발
    .description = 표시된 칸에서 벗어나 공격을 40번 피한다.
achievements-leapfrog = 등 넘기
    .description = 뛰어넘기를 15번 한다. 적도 함정도 넘을 수 있다.
achievements-in_a_hurry = 갈 길이 바빠서
    .description = 30초 안에 한 층을 통과한다. 불꽃은 계단 쪽으로 기운다.
achievements-right_tool = 알맞은 연장
    .description = 적이 약한 속성으로 50번 맞힌다.
achievements-ill_wind = 불길한 바람
    .description = 적에게 독, 화상, 마비를 40번 건다.
achievements-slow_burn = 서서히, 확실하게
    .description = 독이나 화상으로 적을 10마리 쓰러뜨린다.
achievements-after_you = 먼저 가시죠
    .description = 적을 꾀어 다른 적을 쓰러뜨리게 하거나, 함정으로 밀어 쓰러뜨린다.
achievements-mapmaker = 지도장이
    .description = 한 층을 빠짐없이 탐색하고 통과한다.
achievements-finders_keepers = 주운 사람이 임자
    .description = 상자를 20개 연다.
achievements-curious = 호기심
    .description = 이벤트에서 15번 선택한다.
achievements-magpie = 까치
    .description = 한 번의 모험에서 유물을 5개 얻는다.
achievements-heavy_purse = 두둑한 주머니
    .description = 한 번의 모험에서 600골드를 모은다.
achievements-empty_handed = 빈손으로
    .description = 아이템을 쓰지 않고 던전을 클리어한다.
achievements-giant_killer = 거인 사냥꾼
    .description = 보스를 5번 쓰러뜨린다.
achievements-naturalist = 박물학자
    .description = 몬스터를 12종 만난다.
achievements-goblin_trouble = 고블린 소탕
    .description = 고블린 정찰병을 30마리 쓰러뜨린다.
achievements-moth_to_flame = 불나방
    .description = 나방 도둑으로 던전을 클리어한다.
achievements-for_whom_it_tolls = 종이 울리면
    .description = 종지기로 던전을 클리어한다.
achievements-lights_out = 소등
    .description = 옛 지하 묘지를 클리어한다.
achievements-starfall = 별이 지다
    .description = 텅 빈 별을 클리어한다.
achievements-long_way_down = 멀고 먼 내리막
    .description = 기나긴 어둠의 지하 10층에 닿는다.
achievements-daily_bread = 하루 일과
    .description = 오늘의 도전에서 모두 합쳐 10개 층을 통과한다.

## Statuses

statuses-paralysis = 마비
    .description = 모든 행동이 느려진다.
statuses-steady = 마비 면역
    .description = 잠시 동안 다시 마비되지 않는다.
statuses-poison = 독
    .description = 매초 체력이 조금씩 줄어든다.
statuses-burn = 화상
    .description = 체력이 빠르게 줄어든다.
statuses-stun = 기절
    .description = 행동할 수 없다.
statuses-might = 괴력
    .description = 주는 피해가 늘어난다.
statuses-guard = 철벽
    .description = 받는 피해가 줄어든다.
statuses-haste = 가속
    .description = 더 빠르게 움직인다.
statuses-hidden = 은신
    .description = 적의 눈에 띄지 않는다.

## Tiles

tiles-grass = 수풀
    .description = 안에 들어가면 누구든 모습이 가려진다.
tiles-pool = 물웅덩이
    .description = 건널 때 느려지고 큰 소리가 난다. 전기가 통한다.
tiles-charged = 전기 바닥
    .description = 일정한 박자로 전기가 튄다. 멎은 틈에 건너자.
tiles-brazier = 꺼진 화로
    .description = 지나가면 불이 붙어 근처에서 더 멀리 보인다.
tiles-lit_brazier = 타오르는 화로
    .description = 근처에서는 더 멀리 보인다.
tiles-current_north = 급류
    .description = 한 방향으로 떠밀려 간다. 거슬러 갈 수 없다.
tiles-tracks = 발자국
    .description = 파수꾼이 지키는 방으로 이어진다.
tiles-glint = 금가루
    .description = 이쪽에 값진 것이 있다.
tiles-current_east = 급류
    .description = 한 방향으로 떠밀려 간다. 거슬러 갈 수 없다.
tiles-current_south = 급류
    .description = 한 방향으로 떠밀려 간다. 거슬러 갈 수 없다.
tiles-current_west = 급류
    .description = 한 방향으로 떠밀려 간다. 거슬러 갈 수 없다.
