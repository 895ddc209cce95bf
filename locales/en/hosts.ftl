### What depends on the browser, the host and the network.

boot-too-old = This browser is too old for this solitaire. It needs Safari 16.4, Chrome 108 or Firefox 121, or newer.

## At the foot of the menu

offline-preparing = Getting ready to play offline…
offline-ready = Ready to play offline.
offline-after-reload = Ready to play offline once this page is reloaded.
offline-failed = Not ready to play offline: some files could not be downloaded or stored.
offline-unavailable = Offline play is not available in this browser, or at this address.

## In "Export and import", on iPhones and iPads

apple-in-safari = Safari may clear your games after a week without a visit. Added to the Home Screen, the game keeps them, but starts with none: export here, and import there.
apple-in-app = This app keeps its games apart from Safari’s. To bring those over, export in Safari and import here.
# The next press opens the share sheet.
export-prepared = The file is ready. Press Export again to save it.
