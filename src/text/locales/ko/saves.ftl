saves-about = 진행 상황은 이 브라우저에 자동으로 저장됩니다. 백업하거나 다른 기기로 옮기려면 파일로 내보내세요.
saves-export = 파일로 내보내기
saves-import = 파일에서 가져오기

shelf = 보관함
shelf-damaged = { $number }. 손상된 저장 데이터
shelf-newer = { $number }. 새 버전의 저장 데이터
shelf-replaced = { $number }. 교체하기 전의 저장 데이터
shelf-restore = 복원
shelf-export = 내보내기
shelf-delete = 삭제
    .title = 이 저장 데이터를 삭제할까요?
    .question = 삭제하면 되돌릴 수 없습니다. 현재 진행 상황에는 영향이 없습니다.

storage-full = 저장 안 됨: 저장 공간이 가득 찼습니다. 마지막 저장 데이터는 안전합니다. 공간을 비우거나 저장 관리에서 내보내세요.
storage-forbidden = 저장 안 됨: 브라우저가 저장을 막고 있습니다. 페이지를 닫기 전에 저장 관리에서 내보내세요.
storage-newer = 저장 안 됨: 새 버전의 저장 데이터를 그대로 보존하고 있습니다.

other-tab = 진행 상황을 서로 덮어쓰지 않도록 한 번에 한 탭에서만 플레이할 수 있습니다. 여기서 플레이하면 최근 저장 시점부터 이어지고, 다른 탭은 멈춥니다.
    .title = 다른 탭에서 게임이 실행 중입니다
    .take-over = 여기서 플레이

## Dialogs

notice-close = 확인
notice-export = 해당 데이터 내보내기

notice-damaged = 최근 저장 데이터가 잘렸거나 손상되어 { $when }에 저장한 데이터로 되돌렸습니다. 손상된 데이터는 저장 관리에 보관해 두었습니다.
    .title = 손상된 저장 데이터
notice-damaged-alone = 저장 데이터가 잘렸거나 손상되었고 이전 데이터도 없어 처음부터 시작합니다. 손상된 데이터는 저장 관리에 보관해 두었습니다.
    .title = 손상된 저장 데이터
notice-newer = 더 새로운 버전에서 만든 저장 데이터라 읽을 수 없습니다. 데이터는 그대로 있으니, 인터넷에 연결한 뒤 새로고침해 새 버전을 받으세요. 그때까지는 이 데이터를 보관함으로 옮기지 않는 한 저장되지 않습니다.
    .title = 새 버전의 저장 데이터
    .close = 저장 없이 플레이
    .set-aside = 보관함으로 옮기기
notice-missing-pack = 진행 중인 모험에 필요한 팩 { $count }개가 설치되어 있지 않습니다: { $packs }. 모험은 그대로 남아 있으며, 팩을 모두 설치하면 이어 할 수 있습니다. 골드와 클리어 기록은 안전합니다.
    .title = 필요한 팩이 없습니다
notice-broken-run = 진행 중인 모험을 열 수 없습니다({ $reason }). 모험은 그대로 남겨 두었습니다. 골드와 클리어 기록은 안전합니다.
    .title = 모험을 이어 할 수 없습니다
notice-replace = { $dungeon } 지하 { $floor }층을 모험하는 중입니다. 새로 시작하면 이 모험은 포기하게 되며, 쓰러졌을 때와 같은 보상을 받습니다.
    .title = 진행 중인 모험이 있습니다
    .resume = 하던 모험 이어하기
    .replace = 포기하고 새로 시작
notice-new-rules = 이 모험을 저장한 뒤에 게임이 업데이트되었습니다. 있던 자리에서 가진 것 그대로, 새 규칙으로 이어집니다. 리플레이는 볼 수 있지만 검증할 수는 없습니다.
    .title = 규칙이 바뀌었습니다
notice-replace-stranded = 이어 할 수 없는 모험은 저장 관리의 보관함으로 옮겨집니다.
    .title = 진행 중인 모험이 있습니다
    .replace = 보관하고 새로 시작
notice-import = { $when }에 저장한 데이터입니다({ $gold }골드, 던전 { $clears }곳 클리어). 현재 데이터는 보관함으로 옮겨지며 언제든 복원할 수 있습니다.
    .title = 이 저장 데이터를 사용할까요?
    .replace = 이 데이터 사용
notice-import-damaged = 이 게임의 저장 파일이 아니거나, 잘렸거나 수정된 파일입니다. 바뀐 것은 없습니다.
    .title = 저장 데이터를 읽을 수 없습니다
notice-import-newer = 더 새로운 버전에서 만든 저장 데이터입니다. 바뀐 것은 없습니다.
    .title = 저장 데이터를 읽을 수 없습니다
notice-unknown-dungeon = 설치된 팩에 “{ $id }” 던전이 없습니다.
    .title = 던전을 찾을 수 없습니다
notice-unknown-hero = 설치된 팩에 “{ $id }” 영웅이 없습니다.
    .title = 영웅을 찾을 수 없습니다
notice-unknown-tier = 그 던전에는 링크에 적힌 단계가 없습니다.
    .title = 단계를 찾을 수 없습니다
notice-unknown-day = “{ $id }” 날짜의 도전은 없습니다. 링크에는 오늘이나 지난 날짜를 2026-01-31 형식으로 적어야 합니다.
    .title = 도전을 찾을 수 없습니다
