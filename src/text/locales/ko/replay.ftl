replay-title = 리플레이
replay-watch = 다시 보기
replay-save = 리플레이 저장
replay-open = 리플레이 파일 열기

replay-play = 재생
replay-pause = 일시 정지
replay-position = 재생 위치
replay-floor = 층으로 이동
replay-speed = ×{ $speed }
    .label = { $speed }배속

replay-track-film = 녹화본
replay-track-commands = 검증됨
replay-why-verified = 기록된 조작으로 다시 실행했고, 모든 확인 지점이 일치합니다.
replay-why-checking = 기록된 조작을 확인하는 동안 녹화된 그대로 보여 줍니다.
replay-why-rules = 녹화된 그대로 보여 줍니다. 다른 규칙으로 진행한 모험이라 검증할 수 없습니다.
replay-why-release = 녹화된 그대로 보여 줍니다. 이전 규칙으로 진행한 모험이라 { $release } 버전에서 검증할 수 있습니다.
replay-why-packs = 녹화된 그대로 보여 줍니다. 다른 팩으로 진행한 모험이라 검증할 수 없습니다.
replay-why-changed = 녹화된 그대로 보여 줍니다. 모험 도중에 규칙이나 팩이 바뀌어 검증할 수 없습니다.
replay-why-incomplete = 녹화된 그대로 보여 줍니다. 모험의 일부가 저장되지 않아 검증할 수 없습니다.
replay-why-mismatch = 녹화된 그대로 보여 줍니다. 기록된 조작의 결과가 { $time } 지점에서 달라 증거가 되지 않습니다.

replay-trouble = 리플레이를 볼 수 없습니다
replay-trouble-foreign = 리플레이 파일이 아닙니다.
replay-trouble-damaged = 손상되었거나 중간에 잘린 리플레이입니다.
replay-trouble-newer = 더 새로운 버전의 게임에서 만든 리플레이입니다.
replay-trouble-oversized = 리플레이로 열기에는 너무 큰 파일입니다.
replay-trouble-gone = 더 이상 저장되어 있지 않습니다.
replay-trouble-offline = 재생 화면을 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.
