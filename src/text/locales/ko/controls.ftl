# Rebinding keys and the buttons of a gamepad.

controls-title-keyboard = 키보드 조작
    .hint = 바꿀 키를 고르세요. +를 누르면 보조 키를 추가합니다. Esc는 항상 일시 정지입니다.
controls-title-gamepad = 게임패드 조작
    .hint = 바꿀 버튼을 고르세요. +를 누르면 보조 버튼을 추가합니다. 왼쪽 스틱은 항상 이동입니다.
controls-slot = { $action }: { $input }
    .empty = { $action }: 추가하기
controls-numpad = Num { $key }
controls-right = 우 { $key }

controls-press-keyboard = 새 키를 누르세요.
    .hint = 취소하려면 { $cancel } 키를 누르세요.
controls-press-gamepad = 새 버튼을 누르세요.
    .hint = { $left } 또는 { $right } 버튼과 함께 누르면 조합이 됩니다. { $cancel } 버튼은 취소이고, 아래 항목은 스틱으로 고릅니다.
controls-no-pad = 게임패드를 찾지 못했습니다. 연결한 뒤 아무 버튼이나 누르세요.
controls-remove = 지우기
controls-removed = 지웠습니다.

controls-bound = “{ $action }”{ PARTICLE($action, "은/는") } 이제 { $input }입니다.
controls-taken = “{ $action }”{ PARTICLE($action, "은/는") } 이제 { $input }입니다. “{ $other }”에서 가져왔습니다.
controls-swapped = “{ $action }”{ PARTICLE($action, "은/는") } 이제 { $input }입니다. 이를 내준 “{ $other }”{ PARTICLE($other, "은/는") } 이제 { $given }입니다.
controls-needed = “{ $other }”에는 { $input } 하나뿐입니다. 그쪽을 먼저 바꾸거나 다른 것을 누르세요.
controls-reserved = 브라우저나 게임이 따로 쓰는 키입니다. 다른 키를 누르세요.

controls-reset = 초기화
    .keyboard = 모든 키를 기본값으로 되돌릴까요?
    .gamepad = 모든 버튼을 기본값으로 되돌릴까요?
    .done = 모두 기본값으로 되돌렸습니다.
