## Every screen

brand = Divisor nim
page-title = { $screen } · { brand }
page-description = Pick a number, list its divisors, and take turns crossing them out.
masthead-label = Main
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

## The board

board-label = Board
board-type-label = Type a move, then press Enter
board-type-placeholder = Type a move
preview-poison = Careful: whoever takes { $number } loses.
preview-move = { $count ->
    [0] { $number } would cross out only itself.
   *[other] { $number } would also cross out { $others }.
}
preview-tap-again = { $preview } Tap it again to take it.
tile-avoid = AVOID
tile-poison = the one to avoid
tile-gone = { $taken ->
    [yes] taken
   *[no] crossed out
}
tile-gone-by = { $taken ->
    [yes] taken by { $by }
   *[no] crossed out by { $by }
}
tile-wins = wins
views-label = View
views-list = List
views-grid = Grid
views-lattice = Lattice
views-explained = { $view ->
    [grid] In the grid, each step across or up multiplies by a prime.
    [lattice] In the lattice, each line leads up from a number to a multiple of it.
   *[list] The numbers are in order of size.
}

## Picking a number

home-title = Pick a number
home-box-label = Your number, a list of numbers, or a game code
home-box-placeholder = Any number
home-is-code = That is a game code.
home-start = Start
home-ladder = New to the game? Start with 6, and work your way along.
home-how-to-play = How to play
home-rule-list = List all the divisors of your number.
home-rule-turns = { $mirrored ->
    [yes] Take turns. Cross out a number and all its divisors.
   *[no] Take turns. Cross out a number and all its multiples.
}
home-rule-end = { $mirrored ->
    [yes] Whoever must take the biggest number loses.
   *[no] Whoever must take 1 loses.
}
home-example = { $mirrored ->
    [yes] An example on 28. Taking 2 crossed out 1 too. Taking 14 crossed out 7 too.
   *[no] An example on 28. Taking 14 crossed out 28 too. Taking 2 crossed out 4 too.
}
home-class-link = Class link
home-about = About
home-download = Download the offline file

## Listing the divisors

listing-title = List the divisors of { $n }
listing-complete = { $count ->
    [one] Yes, that is all of them! { $n } has { $count } divisor.
   *[other] Yes, that is all of them! { $n } has { $count } divisors.
}
listing-task = A divisor goes into { $n } with nothing left over. How will you know when you have them all?
listing-remove = { $number }, remove
listing-removed = Removed { $number }.
listing-added = Added { $numbers }.
listing-label = Your list
listing-box-label = Divisors to add
listing-box-placeholder = A divisor
listing-add = Add
listing-empty = Type a divisor first.
listing-more = Tell me more
listing-done = We have them all
listing-play = Play
listing-skip = Skip the list

## Playing. $who is you, computer or person, and $name is what a person is called

player-computer = Computer
player-waiting = { $who ->
    [you] You
    [computer] Computer
   *[person] { $name }
}
player-after-by = { $who ->
    [you] you
    [computer] the computer
   *[person] { $name }
}
player-turn = { $who ->
    [you] Your turn
    [computer] Computer’s turn
   *[person] { $name }’s turn
}
player-to-move = { $who ->
    [you] You to move
    [computer] Computer to move
   *[person] { $name } to move
}
player-wins = { $who ->
    [you] You win
    [computer] Computer wins
   *[person] { $name } wins
}
player-score = Games won: { $count }
match-won = { $who ->
    [you] You win!
    [computer] Computer wins!
   *[person] { $name } wins!
}
match-ask-again = { $nudge } Ask again to see it.
match-resume = Let the computer move
match-wait = It is the computer’s turn.
match-halted = The computer has stopped thinking.
match-thinking = Thinking
match-hinting = Looking for a hint
play-title = Playing on { $n }
play-hint = Hint
play-share = Share
play-undo = Undo
play-redo = Redo
finale-rematch = Rematch
finale-more = More
finale-next = Next: { $n }

## Options

options-opponent = Opponent
options-two-players = Two players
options-computer = Play the computer
options-level = Level
options-easy = Easy
options-medium = Medium
options-hard = Hard
options-perfect = Perfect
options-swapped = { $computer ->
    [yes] The computer starts
   *[no] Player 2 starts
}
options-mirrored = Mirrored rule
options-mirrored-meaning = A move crosses out divisors, and the biggest number loses.
options-name = Name
options-note = { $playing ->
    [yes] Names stay on this device. A new rule or starter begins the game again.
   *[no] Names stay on this device.
}
options-earlier = Earlier games
options-done = Done

## Setting up a position

set-up-title = Set up a position
set-up-label = Numbers in the position
set-up-start = Start from here
set-up-all-on = All on
set-up-cancel = Cancel
set-up-one-stays = 1 is always on the board.
set-up-task = { $count ->
    [one] Press a number to switch it off, or on again. The position has { $count } number.
   *[other] Press a number to switch it off, or on again. The position has { $count } numbers.
}
set-up-usual-rule = It will be played by the usual rule.

## The review

review-title = Review of { $n }
review-reply = Play the reply { $number }
review-previous = Previous
review-next = Next
review-find-better = Find a better move
review-take-back = Take back
review-play-on = Play on from here
review-retry = Try again
review-backwards = Work backwards from here
review-same = Same game?
review-analysis = Analysis
review-judging = Judging the moves
review-analysing = Analysing
review-stopped = Stopped.
review-moves = Moves
review-move = { $who ->
    [you] Move { $turn }: You took { $number }
    [computer] Move { $turn }: Computer took { $number }
   *[person] Move { $turn }: { $name } took { $number }
}
review-changed-hands = { $verdict }: the win changed hands
review-verdict = { $who ->
    [you] Move { $turn }, by you: { $reason }
    [computer] Move { $turn }, by the computer: { $reason }
   *[person] Move { $turn }, by { $name }: { $reason }
}
review-trying = { $who ->
    [you] Trying a move for you: { $reason }
    [computer] Trying a move for the computer: { $reason }
   *[person] Trying a move for { $name }: { $reason }
}
review-badges = { $summary } The badges count the moves to the end.
review-seek = There was a better move than { $number } here. Can you find it?
review-no-move = { $ending } There is no move to make.
review-start = This is the start. Take any number to try it. Your game is kept as it was.
tile-loses = loses
tile-wins-in = { $count ->
    [one] wins in { $count } move
   *[other] wins in { $count } moves
}
tile-loses-in = { $count ->
    [one] loses in { $count } move
   *[other] loses in { $count } moves
}
tile-badge = in { $count }

## A number too large to play on

too-big-title = { $n } is too big to play here
too-big-some = Here are the first { $shown } of { $count }.
too-big-all = Here are all { $count }.
too-big-more = Show more
too-big-another = Pick another number
too-big-list = List its divisors
too-big-solve = Ask the solver
too-big-solving = Solving

## Sharing

share-title = Share a game
share-result = The link
share-code = Game code
share-copy-code = Copy the game code
share-how = On another device, open the game and type this code into the number box.
share-link = Link
share-copy-link = Copy the link
share-qr = QR code of the link
share-only-here = This link works only on this device. For a QR code, set a public address.
share-set-address = Set a public address
share-address = Public address
share-address-placeholder = Where others find it
share-address-fault = That is not a web address, so it is not used.
share-form = What the link opens
share-what = What to share
share-so-far = The game so far
share-fresh = A new game
share-number = Number
share-number-placeholder = Leave empty to let them pick
share-number-fault = Type a number here, not a link.
share-no-number = Choose a number first
share-bad-number = Mend the number first
share-settings = Settings
share-change = Change the settings
share-level = Against the computer: { level-name }
share-listing = List the divisors first
share-hints = Hints
share-no-hints = Hints off
share-no-undo = Undo off
share-back = Back
share-open = Open it
share-copied = Copied.
share-copy-by-hand = It is selected. Copy it from the box.

## A picture of the board

picture-label = Picture
picture-drawing = Drawing
picture-task = For a slide, copy the picture or save it.
picture-alt = The board, as it will be copied or saved
picture-copied = Copied. Paste it into a slide.
picture-copy-by-hand = This browser will not copy it. Right-click or hold the picture.
picture-failed = This browser could not make the picture.
picture-close = Close
picture-save = Save { $format }
picture-saved = Look for { $file } in your downloads.

## The Print screen

print-title = Print for a club hour
print-weeks = Week
print-week = Week { $week }
print-numbers = Numbers to play, such as 12, 30, 36
print-numbers-placeholder = Empty for our suggestions
print-boards = Other boards, such as 1 to 20
print-boards-placeholder = Put a semicolon between two
print-paper = Paper
print-letter = Letter
print-seed = Seed
print-seed-meaning = A new seed gives new puzzles, and needs a new key.
print-mirrored = Mirrored rule: cross out divisors
print-pack = Download the pack
print-key = Download the key
print-parts = { $whole ->
    [yes] The pack is for the students. The key has a one-page plan and every answer.
   *[no] The pack is for the students. The key has these sheets’ answers.
}
print-making = { $part ->
    [key] Making the key
   *[pack] Making the pack
}
print-saved = Open { $file } from your downloads to print it.
print-sheets = Sheets to print
print-untick = Untick all
print-tick = Tick all

## About the game

about-title = About the game
about-rules = The rules
about-rules-usual =
    Pick a number, and list all its divisors together: the numbers that go into it with nothing left over.
    Then take turns. Choose a number that is left, and cross it out with all its multiples. Whoever must take
    1 loses.
about-rules-mirrored =
    Under the mirrored rule a move crosses out a number’s divisors, and whoever must take the biggest number
    loses.
about-names = What is it really called?
about-names-text =
    It is Schuh’s game of divisors. When the number has two prime factors, it is Gale’s Chomp, which is played
    on a bar of chocolate. Project Euler’s “Divisor Nim” is a different game.
about-keys = Keys
about-key-arrows = Tab, arrow keys
about-use-arrows = Move among the numbers, and see what each would cross out.
about-key-enter = Enter, Space
about-use-enter = Take the number that has the focus.
about-key-digits = Digits, then Enter
about-use-digits = Type a move. Backspace corrects it, and Escape drops it.
about-key-pages = Left, right, Page Up, Page Down
about-use-pages = Step through a review or a lesson.
about-key-undo = Ctrl+Z, Ctrl+Y
about-use-undo = Undo and redo.
about-key-letters = Letters
about-use-letters = In projector mode, each button shows the letter that presses it.
about-key-escape = Escape
about-use-escape = In projector mode, leave a text box so that the letters work.
about-data = Your data
about-data-text =
    There are no accounts, and nothing is sent to anyone else. A game lives in its link. Names and progress
    stay on this device.
