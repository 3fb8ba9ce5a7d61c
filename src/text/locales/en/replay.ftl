replay-title = Replay
replay-watch = Watch
replay-save = Save replay
replay-open = Open a replay file

replay-play = Play
replay-pause = Pause
replay-position = Time
replay-floor = Jump to a floor
replay-speed = ×{ $speed }
    .label = Speed ×{ $speed }

replay-track-film = Film
replay-track-commands = Verified
replay-why-verified = Played again from its commands, and every checkpoint matches.
replay-why-checking = Shown as it was recorded, while its commands are checked.
replay-why-rules = Shown as it was recorded. It was played under other rules, so it cannot be verified.
replay-why-release = Shown as it was recorded. It was played under earlier rules, so it takes release { $release } to verify it.
replay-why-packs = Shown as it was recorded. It was played with other packs, so it cannot be verified.
replay-why-changed = Shown as it was recorded. The rules or packs changed in mid-run, so it cannot be verified.
replay-why-incomplete = Shown as it was recorded. Part of the run was not stored, so it cannot be verified.
replay-why-mismatch = Shown as it was recorded. Its commands give another run by { $time }, so it proves nothing.

replay-trouble = This replay cannot be shown
replay-trouble-foreign = That file is not a replay.
replay-trouble-damaged = It is damaged or cut off.
replay-trouble-newer = A newer version of the game made it.
replay-trouble-oversized = It is larger than a replay can be.
replay-trouble-gone = It is no longer stored.
replay-trouble-offline = The viewer did not load. Check the connection, and reload the page.
