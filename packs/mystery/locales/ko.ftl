## Dungeons

dungeons-tiny_woods = 작은 숲
    .description = 수풀에 들어가면 누구든 모습이 가려진다.
dungeons-beach_cave = 해변 동굴
    .description = 물웅덩이에서는 느려지고 소리가 난다. 전기는 물에 든 모두에게 퍼진다.
dungeons-thunderwave_cave = 전자파 동굴
    .description = 바닥에서 박자에 맞춰 전기가 튄다. 하나, 둘, 세고 건너자.

## Monsters

monsters-zubat = 주뱃
    .description = 날쌔고, 멀리서 난 소리에도 몰려든다.
    .rule = 앞을 못 본다. 빛도 섬광도 소용없고 오직 소리만 쫓는다.
monsters-shellos = 깝질무
    .description = 통로 끝까지 물을 뿜는다. 물웅덩이가 제집이다.
    .rule = 물줄기가 발을 늦추는 웅덩이를 남기고, 불과 등잔을 끈다.
monsters-corsola = 코산호
    .description = 제자리를 지키며, 다가오는 상대에게 물벼락을 퍼붓는다.
    .rule = 제자리에 박혀 느리게 돌지만, 동료 너머로 쏜다.
monsters-geodude = 꼬마돌
    .description = 느리고 단단한 데다 접지까지 되어 있다. 전기는 통하지 않는다.
    .rule = 무언가에 막힐 때까지 구르고, 무거워서 밀리지 않는다.
monsters-caterpie = 캐터피
    .description = 눈이 어둡고 느리지만, 실에 맞으면 이쪽도 느려진다.
    .rule = 실 뿜기가 거미줄을 남긴다. 거미줄은 누구든 붙잡고 불에 탄다.
monsters-pidgey = 구구
    .description = 눈이 밝고, 바스락 소리만 나도 달려온다.
    .rule = 날아다녀서 뛰어넘거나 구덩이에 빠뜨릴 수 없고, 돌풍으로 상대를 날려 부딪치게 한다.
monsters-voltorb = 찌리리공
    .description = 주위 바닥이 빨갛게 변하면 당장 벗어나자.
    .rule = 걸어 다니는 폭탄이다. 밀치면 불이 붙으니 다른 적에게 보내자.
monsters-magnemite = 코일
    .description = 거리를 유지하며 일직선으로 쏘아 댄다.
    .rule = 전기 충격으로 상대를 일직선으로 끌어당긴다.
monsters-pikachu = 피카츄
    .description = 빠르기는 나와 같고, 때리는 힘은 더 세다.
    .rule = 상대를 뚫고 지나가 등 뒤에서 친다.
monsters-thornback = 늙은 가시등
    .description = 가시는 무엇도 뚫지 못하지만, 앞을 보고 달리는 법이 없다.
    .rule = 나무 앞에 섰다가, 돌진해 오면 옆으로 피하자.
monsters-bell_crab = 범종게
    .description = 집게는 가까이를 휩쓸고 종소리는 멀리 퍼진다. 물러났다가 파고들자.
    .rule = 웅덩이로 꾀어낸 뒤, 껍질을 밀치거나 물에 전기를 흘리자.
monsters-dynamo = 다이너모
    .description = 이리저리 뛰어다니며 사방으로 곧게 쏘고, 폭탄을 아무 데나 흘린다.
    .rule = 폭탄 뒤로 돌아가서 주인에게 밀어 보내자.

## Skills

skills-bramble_charge = 가시덤불 돌진
skills-thorn_burst = 가시 폭발
skills-root_snare = 뿌리 올가미
skills-toll = 타종
skills-clamp = 집게 조이기
skills-bombard = 포격
skills-charging_cross = 충전 십자포
skills-shell_up = 껍질에 숨기
skills-breaking_wave = 덮치는 파도
skills-arc_cross = 십자 방전
skills-ball_lightning = 번개 구슬
skills-overload = 과부하

## Tiles

tiles-old_tree = 고목
    .description = 들이받은 것은 꼼짝없이 박히고, 나무는 쓰러진다.
tiles-tree_stump = 그루터기
    .description = 이제 아무것도 막지 못한다.
tiles-dry_grass = 마른 풀
    .description = 불이 타고 번지지만, 금세 다시 자란다.
tiles-grass_fire = 들불
    .description = 마른 풀을 따라 번지고, 곧 꺼진다.
tiles-scorched_grass = 그을린 풀
    .description = 다시 자랄 때까지는 타지 않는다.
tiles-tide_pool = 조수 웅덩이
    .description = 걸음이 느려지고 전기가 통한다. 여기에 잠긴 껍질은 잘 울린다.
tiles-coil_bomb = 태엽 폭탄
    .description = 밀면 무언가에 부딪힐 때까지 굴러간다. 내버려 두면 터진다.
tiles-live_coil_bomb = 불꽃 튀는 폭탄
    .description = 곧 터진다.
tiles-live_floor = 전기 먹은 바닥
    .description = 전기가 다할 때까지 박자에 맞춰 불꽃이 튄다.

## Items

items-sun_berry = 햇살 열매
    .description = 체력을 12, 모든 기술의 PP를 3 회복한다.
items-tide_pearl = 물결 진주
    .description = 피해 20을 막는 보호막을 두른다.
items-jar_of_sparks = 번개 단지
    .description = 주위의 적을 모두 감전시켜 마비시킨다.

## Events

events-toadstool_ring = 버섯 고리
    .text = 빨간 버섯이 자로 잰 듯 둥글게 나 있다. 안쪽의 풀은 유난히 푸르다.
    .choice-1 = 운에 맡기고 하나 먹는다
    .outcome-1-1 = 몸이 참나무처럼 튼튼해진 기분이다.
    .outcome-1-2 = 나무들이 헤엄을 친다.
    .choice-2 = 고리 안에서 한숨 잔다 (체력 25 회복)
    .outcome-2-1 = 깨어나니 몸이 가볍다. 지갑도 가볍다.
    .choice-3 = 지나간다
    .outcome-3-1 = 가던 길을 간다.

events-wild_hive = 야생 벌집
    .text = 갈라진 나무줄기에서 꿀이 뚝뚝 떨어진다. 줄기가 윙윙거린다.
    .choice-1 = 벌집을 움켜쥔다 (물약 획득)
    .outcome-1-1 = 온몸이 따갑고, 몹시 끈적거린다.
    .choice-2 = 연기를 피운다 (열매와 연막탄 획득)
    .outcome-2-1 = 벌들이 꾸벅꾸벅 존다. 남은 연기는 병에 담았다.
    .choice-3 = 지나간다
    .outcome-3-1 = 가던 길을 간다.

events-giant_clam = 대왕조개
    .text = 쩍 벌린 입 안쪽에서 진주가 반짝인다. 입술이 움찔거린다.
    .choice-1 = 진주를 낚아챈다
    .outcome-1-1 = 조개보다는 빨랐다.
    .outcome-1-2 = 조개보다도 느렸다.
    .choice-2 = 동전을 넣어 맞바꾼다
    .outcome-2-1 = 조개가 동전을 삼키고 진주를 뱉는다.
    .choice-3 = 지나간다
    .outcome-3-1 = 가던 길을 간다.

events-sunken_bell = 난파선의 종
    .text = 푸르게 녹슨 배의 종이 바위에 걸려 있다. 뱃사람들이 행운을 빌며 울리던 종이다. 동굴도 그 소리를 안다.
    .choice-1 = 울린다 (유물, 그리고 불청객)
    .outcome-1-1 = 행운이 찾아왔다. 다른 것들도 죄다 찾아왔다.
    .choice-2 = 종의 추를 뜯어낸다
    .outcome-2-1 = 질 좋은 청동이다.

events-humming_crystal = 웅웅대는 수정
    .text = 한 걸음 떨어져 있는데도 머리카락이 곤두선다.
    .choice-1 = 움켜쥔다 (PP 모두 회복)
    .outcome-1-1 = 이가 덜덜 울리고, 등불이 활활 타오른다.
    .choice-2 = 한 조각 떼어 단지에 담는다
    .outcome-2-1 = 갇힌 말벌처럼 붕붕거린다.

events-old_coil = 낡은 전기 장치
    .text = 누군가 이 깊은 곳에 기계를 만들어 놓았다. 의자와 동전 구멍, 그리고 레버가 달려 있다.
    .choice-1 = 동전을 넣는다 (방어력 +2)
    .outcome-1-1 = 기계가 외투에 철판을 박아 주고는 고맙다고 인사한다.
    .choice-2 = 앉아서 레버를 당긴다
    .outcome-2-1 = 한순간 세상의 모든 이치를 깨달았다.
    .outcome-2-2 = 한순간 전등이 되었다.
    .choice-3 = 지나간다
    .outcome-3-1 = 가던 길을 간다.

## Achievements

achievements-quick_through_the_woods = 지름길
    .description = 작은 숲을 4분 안에 클리어한다.
achievements-grounded = 접지 완료
    .description = 전자파 동굴을 클리어한다.
