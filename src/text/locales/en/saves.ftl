saves-about = The game saves itself in this browser as you play. Export a file to keep a copy, or to move to another device. It holds your progress, replays and settings.
saves-export = Export save
saves-import = Import save

shelf = Set aside
shelf-damaged = { $number }. A damaged save
shelf-newer = { $number }. A newer version's save
shelf-replaced = { $number }. A save that you replaced
shelf-restore = Restore
shelf-export = Export
shelf-delete = Delete
    .title = Delete this save?
    .question = It cannot be brought back. Your present progress is not touched.

storage-full = Not saving: storage is full. Your last save is safe. Free some space, or export from Saves.
storage-forbidden = Not saving: the browser refuses storage here. Export from Saves before you close the page.
storage-newer = Not saving: a newer version's save is being kept as it is.
storage-unread = Not saving: your save could not be read when the game started. Export from Saves, then reload to get it back.

erasure-title = This browser can erase your saves
erasure-week = Safari, like every browser on an iPhone or an iPad, can erase a site's saves after a week without a visit. Install the game to keep them, or export a copy.
    .install = Export your save first. Then press Share, and choose Add to Home Screen, or Add to Dock on a Mac. The installed game has saves of its own, so import yours there.
erasure-frame = The game is inside another site's page, where this browser erases its saves whenever it closes. Export a copy before you leave, or install the game.
    .install = Export your save first, and open the game in its own tab. There press Share, and choose Add to Home Screen, or Add to Dock on a Mac. Then import your save in the installed game.
    .open = Open in its own tab

other-tab = Only one tab plays at a time, so that neither can undo the other's progress. Playing here picks up from the latest save, and stops the other tab.
    .title = The game is open in another tab
    .take-over = Play here
other-tab-unstored = This tab has progress that it could not save. Export it before you close the tab. Playing here sets it aside under Saves.
other-tab-export = { $count ->
        [one] Export unsaved progress
       *[other] Export unsaved progress { $number }
    }

## Dialogs. Each message explains, and its attributes name the dialog and its buttons.

notice-close = OK
notice-export = Export that save

notice-damaged = Your latest save is cut off or damaged, so the game has gone back to the one from { $when }. The damaged one is kept under Saves.
    .title = A damaged save
notice-damaged-alone = Your save is cut off or damaged and there is no earlier one, so the game starts afresh. The damaged one is kept under Saves.
    .title = A damaged save
notice-newer = Your save was made by a newer version of the game, which this one cannot read. It is kept as it is: reload when you are online to get that version. Until then nothing is saved, unless you set it aside.
    .title = A newer save
    .close = Play without saving
    .set-aside = Set it aside
notice-missing-pack = Your run in progress needs { $count ->
        [one] the pack { $packs }, which is
       *[other] the packs { $packs }, which are
    } not installed. The run is kept, and can go on once nothing is missing. Your gold and clears are safe.
    .title = A pack is missing
notice-broken-run = Your run in progress cannot be opened ({ $reason }). It is kept as it is. Your gold and clears are safe.
    .title = The run cannot go on
notice-replace = You are on B{ $floor }F of { WITHIN($dungeon) }. Starting another run abandons that one, which pays what a death would.
    .title = A run is in progress
    .resume = Continue that run
    .replace = Abandon it and start
notice-new-rules = The game has been updated since this run was saved. It goes on from where you were, with all that you had, under the new rules. Its replay can be watched, but not verified.
    .title = The rules have changed
notice-replace-stranded = The run that cannot go on will be set aside under Saves.
    .title = A run is in progress
    .replace = Set it aside and start
notice-import = This save is from { $when }, with { $gold } gold and { $clears ->
        [one] one dungeon
       *[other] { $clears } dungeons
    } cleared. Your present save will be set aside, where you can restore it.
    .title = Use this save?
    .replace = Use this save
notice-import-damaged = That file is not a save of this game, or is cut off or altered. Nothing has changed.
    .title = The save cannot be read
notice-import-newer = That save was made by a newer version of the game. Nothing has changed.
    .title = The save cannot be read
notice-unknown-dungeon = The dungeon “{ $id }” is not in the installed packs.
    .title = No such dungeon
notice-unknown-hero = The hero “{ $id }” is not in the installed packs.
    .title = No such hero
notice-unknown-tier = That dungeon does not have the tier that the link asks for.
    .title = No such tier
notice-unknown-day = There is no daily run for “{ $id }”. The link must name today or an earlier day, written like 2026-01-31.
    .title = No such daily run
