# Rebinding keys and the buttons of a gamepad.

controls-title-keyboard = Keyboard controls
    .hint = Choose a key to change it, or + to add a second. Esc always pauses.
controls-title-gamepad = Gamepad controls
    .hint = Choose a button to change it, or + to add a second. The left stick always moves.
controls-slot = { $action }: { $input }
    .empty = { $action }: add another
controls-numpad = Num { $key }
controls-right = R { $key }

controls-press-keyboard = Press the new key.
    .hint = { $cancel } cancels.
controls-press-gamepad = Press the new button.
    .hint = Hold { $left } or { $right } with it for a combination. { $cancel } cancels, and the stick leads to the choices below.
controls-no-pad = No gamepad has been found. Connect one, and press a button on it.
controls-remove = Remove
controls-removed = Removed.

controls-bound = “{ $action }” is now on { $input }.
controls-taken = “{ $action }” is now on { $input }, which was taken from “{ $other }”.
controls-swapped = “{ $action }” is now on { $input }, which was taken from “{ $other }”. That is now on { $given }.
controls-needed = “{ $other }” has only { $input }. Change that first, or press something else.
controls-reserved = That one is kept for the browser or the game itself. Press another.

controls-reset = Reset
    .keyboard = Put every key back to its default?
    .gamepad = Put every button back to its default?
    .done = Everything is back to its default.
