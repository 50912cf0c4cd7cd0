## Every screen

brand = Divisor nim
page-title = { $screen } · { brand }
page-description = Pick a number, list its divisors, and take turns crossing them out.
masthead-label = Main
masthead-back = Back to { $title }
masthead-explore = Explore
masthead-print = Print
masthead-language = Language
masthead-projector = Projector
projector-on = Projector mode. Type a number and press Enter to take it.
page-unknown = This link names a page that is not here.
button-copy = Copy
button-new-game = New game
button-options = Options
button-review = Review
button-back-to-game = Back to the game

## Notices

notices-label = Notices
connected-again = Connected again.
notice-ok = OK
notice-stop = Stop
notice-away = The server cannot be reached. Your game is safe. Trying again…
notice-crashed = This device could not work that out. Your game is safe.
notice-refused = The server refused that (status { $status }).
