# Turning the tutorial and the spoken description on and off.

setting-narration = Screen reader
    .off = Off
    .spoken = On
    .captioned = Captions
setting-tutorial = Tutorial
    .off = Off
    .on = On
    .again = Restart
title-narration = Screen reader play
    .hint = With a screen reader, first turn on Screen reader play, a button on this screen. The game then waits for you, and describes each turn.
notice-no-narrator = The description could not be loaded. Check the connection, and reload the page.
