### What depends on the browser, the host and the network.

boot-too-old = This browser is too old for this solitaire. It needs Safari 16.4, Chrome 108 or Firefox 121, or newer.
# Three lines to read while the game loads. They hold for every rule set. Each boot- message is one line of plain text.
boot-rule-goal = Move every card to the foundations, by suit from Ace to King.
boot-rule-build = In the columns, a card goes on one that is a rank higher.
boot-rule-play = Tap a card to move it. When you are stuck, tap the stock.

## At the foot of the menu

offline-preparing = Getting ready to play offline…
offline-ready = Ready to play offline.
offline-after-reload = Ready to play offline once this page is reloaded.
offline-failed = Not ready to play offline: some files could not be downloaded or stored.
offline-unavailable = Offline play is not available in this browser, or at this address.
# These two are alerts as well.
offline-moved = The game has moved to another address, and your saved games do not follow by themselves. Export them here, then import them there.
offline-replaced = This address no longer has the game, so it will not open here again. Export your saved games before you close it.
offline-follow = Go to the new address
notices-link = Licences of the libraries used

## In Settings

language-no-answer = That language could not be fetched. Check your connection.
language-refused = That language could not be fetched. The game may have been updated: reload, and choose it again.

## In "Export and import", on iPhones and iPads

apple-in-safari = Safari may clear your games after a week without a visit. Added to the Home Screen, the game keeps them, but starts with none: export here, and import there.
apple-in-app = This app keeps its games apart from Safari’s. To bring those over, export in Safari and import here.
# The next press opens the share sheet.
export-prepared = The file is ready. Press Export again to save it.
