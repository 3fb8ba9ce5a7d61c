monsters-zubat = 도끼눈박쥐
monsters-shellos = 불꽃갯민숭이
monsters-corsola = 물총따개비
monsters-geodude = 수정거북
monsters-caterpie = 잎말이벌레
monsters-pidgey = 붉은깃
monsters-voltorb = 천둥밤송이
monsters-magnemite = 놋쇠팔랑이
monsters-pikachu = 번개도롱뇽

dungeons-tiny_woods = 초롱꽃 덤불
dungeons-beach_cave = 썰물 바위굴
dungeons-thunderwave_cave = 자철석 땅굴

achievements-quick_through_the_woods =
    .description = 초롱꽃 덤불을 4분 안에 클리어한다.
achievements-grounded =
    .description = 자철석 땅굴을 클리어한다.
