lesson-control =
    .keyboard = { $cap } 키
    .gamepad = { $cap } 버튼
    .touch = { $button } 버튼
lesson-button =
    .north = 패드
    .strike = 둥근 버튼
    .skill1 = 기술 버튼
    .confirm = 나타나는 버튼
    .clock = ‘더 보기’의 진행 방식 버튼
    .describe = ‘더 보기’의 설명 버튼

lesson-move =
    { $device ->
        [gamepad] 왼쪽 스틱으로 걷습니다. 빛은 길을 밝히지만 내 위치도 드러냅니다.
       *[other] { JOSA($all, "으로/로") } 걷습니다. 빛은 길을 밝히지만 내 위치도 드러냅니다.
    }
    .title = 계단을 찾으세요.
    .spoken = { JOSA($all, "으로/로") } 걷습니다. { JOSA($describe, "을/를") } 누르면 주변을 모두 설명합니다.
lesson-ripples = 적이 가까이 있고, 빛은 눈에 띕니다. { JOSA($first, "으로/로") } 등불을 가리고 몰래 다가가세요.
    .title = 어둠에 숨으세요.
lesson-shutter = 소리가 나지 않고 눈에 덜 띄지만 느립니다. { JOSA($first, "으로/로") } 다시 엽니다.
    .title = 등불을 가렸습니다.
lesson-ambush = 적이 지켜보는 보라색 칸을 피해 먼저 치면 훨씬 큰 피해를 줍니다.
    .title = 기습하세요!
    .spoken = 빛을 피해 뒤에서 다가가 먼저 치면 훨씬 큰 피해를 줍니다.
lesson-strike = 적이 바로 옆에 오면 { JOSA($first, "을/를") } 누르거나 적 쪽으로 걸으세요.
    .title = 공격!
lesson-skills = 적을 보고 { JOSA($first, "을/를") } 누르세요. PP가 들며, ▲ 표시는 잘 통하는 속성입니다.
    .title = 기술을 쓰세요.
    .spoken = 적을 보고 { JOSA($first, "을/를") } 누르세요. PP가 들며, 잘 통하는 속성은 살펴보기에 나옵니다.
lesson-dodge = 붉은 칸에 곧 공격이 닥칩니다. 뒤가 아니라 옆으로 피하세요.
    .title = 옆으로 피하세요!
    .spoken = 공격이 닥치기 전에 피할 곳으로 움직이세요. 뒤보다 옆이 낫습니다.
lesson-reeling = 적이 헛치고 균형을 잃었습니다. 지금 { JOSA($first, "을/를") } 누르면 피해가 두 배입니다.
    .title = 휘청거립니다!
lesson-pit = 뒤에 구덩이가 있습니다. { JOSA($first, "으로/로") } 밀치세요.
    .title = 밀어 넣으세요!
lesson-shove = { JOSA($first, "으로/로") } 적의 공격을 끊고 벽이나 구덩이, 다른 적에게 밀어붙이세요.
    .title = 밀치기!
lesson-charge = { JOSA($first, "으로/로") } 등불을 가리세요. 가려 둔 동안 섬광이 충전됩니다.
    .title = 등불 충전.
lesson-flash = { JOSA($first, "을/를") } 누르면 가까이에서 이쪽을 보는 적의 눈이 멉니다.
    .title = 섬광!
lesson-vault = 적을 보고 { JOSA($first, "을/를") } 누르면 뛰어넘습니다.
    .title = 길이 막혔나요?
lesson-trap = 돌아가거나, 함정을 보고 { JOSA($first, "을/를") } 눌러 뛰어넘으세요.
    .title = 함정!
lesson-loot = 밟으면 줍습니다. 가진 것은 { JOSA($first, "으로/로") } 확인하세요.
    .title = 전리품.
lesson-potion = 걸어도 체력은 돌아오지 않습니다. { JOSA($first, "으로/로") } 물약을 마시세요.
    .title = 많이 다쳤습니다.
lesson-explore = { JOSA($first, "을/를") } 누르면 무언가 나타날 때까지 알아서 걷습니다.
    .title = 자동 탐색.
lesson-clock = { JOSA($first, "으로/로") } 실시간과 턴제를 오갑니다. 턴제에서는 미로가 기다려 줍니다.
    .title = 진행 방식.
lesson-stairs = { JOSA($first, "으로/로") } 계단까지 간 다음 { JOSA($second, "을/를") } 누르세요.
    .title = 계단 발견!
