## Installing, and updates

install-app = Install app
    .hint = It opens in its own window, and plays offline.
update-ready = Update ready
update-applying = Your progress is kept.
    .title = Updating…
update-blocked = Close the game's other tabs and windows, the workshop too, and try again.
    .title = The update is waiting
