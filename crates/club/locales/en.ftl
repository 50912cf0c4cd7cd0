### Everything that a student or a leader reads. docs/languages.md says how to translate it.

## The language itself

# In its own words, for the switch.
language-name = English
thousands-mark = ,
list-comma = ,{" "}
list-and = { $rest } and { $last }
# May also choose by the first $digit of the last item, or by its $value.
list-or = { $rest } or { $last }
list-more = { $count } more
new-line = {"\u000A"}

## Names that every screen and sheet shares

player-numbered = Player { $number }
level-name = { $level ->
    [easy] easy
    [medium] medium
    [hard] hard
   *[perfect] perfect
}
view-name = { $view ->
    [list] list
    [grid] grid
   *[lattice] lattice
}
board-range = { $first } to { $last }
board-of-numbers = { $count ->
    [one] a board of { $count } number: { $name }
   *[other] a board of { $count } numbers: { $name }
}

### THE GAME, on the page and in the terminal alike

## Playing

game-instructions = { $mirrored ->
    [yes] Take turns to cross out a number and all its divisors. Whoever must take { $poison }
        loses.
   *[no] Take turns to cross out a number and all its multiples. Whoever must take { $poison }
        loses.
}
move-refused-at = Move { $turn }: { $error }
move-after-poison = The game is over: { $poison } has been taken.
move-taken-already = { $value } has been taken already.
move-went-with = { $value } went when { $by } was taken.
move-not-given = { $name } is not in the position that was given.
# $you is yes for a person who plays the computer, whose $name is then "You".
move-made = { $count ->
    [0] { $name } took { $taken }.
   *[other] { $name } took { $taken }, which also crossed out { $others }.
}
game-poison-loses = Whoever takes { $poison } loses.
game-only-poison-left = Only { $poison } is left.
game-nothing-to-undo = There is nothing to undo.
game-nothing-to-redo = There is nothing to redo.
game-is-over = The game is over.
game-needs-number = Pick a number.
game-listed-already = This board’s numbers are listed already.
game-list-first = The list comes first.
game-computers-turn = It is the computer’s turn.
game-not-computers-turn = It is not the computer’s turn.
game-none-earlier = There is no earlier game to go back to.
game-no-review = No review is open.
way-back-same-board = Back to the game before
way-back = { $is_game ->
    [yes] Back to your game on { $name }
   *[no] Back to your list for { $name }
}
left-game = { $count ->
    [one] The game on { $name }, { $count } move
   *[other] The game on { $name }, { $count } moves
}
left-list = { $count ->
    [one] The list for { $name }, { $count } number
   *[other] The list for { $name }, { $count } numbers
}
in-force-swapped = { $computer ->
    [yes] The computer starts
   *[no] Player 2 starts
}
in-force-level = Level: { level-name }
in-force-mirrored = Mirrored rule
in-force-no-hints = Hints off
in-force-no-undo = Undo off
in-force-view = View: { view-name }

## The computer, and its hints

computer-not-sure = This position is too big to work out, so the computer is not sure of its move.
computer-looked-up = It looked that up in its atlas of first moves.
computer-bad-seed = The seed must be a whole number.
hint-from-atlas = { $answer } This comes from the atlas of solved numbers.
hint-no-move-left = There is no move left to look for.
hint-too-big = This position is too big to work out.
hint-win-unknown = You can win, since one number is on top of all the rest, but the winning move is
    not known.
hint-ask-later = Ask again when fewer numbers are left.
hint-lost = No move wins here against the best play.
hint-play-small = Cross out as little as you can, and watch for a slip.
hint-take = { $count ->
    [0] Take { $taken }. { $plan }
   *[other] Take { $taken }. { $plan } You could also win with { $others }.
}
hint-can-win = { $count ->
    [one] You can win from here. Look for a move that crosses out { $count } number.
   *[other] You can win from here. Look for a move that crosses out { $count } numbers.
}

## Plans: how to go on winning

plan-only-poison = That leaves only { $poison }, and whoever must take it loses.
plan-none = That leaves { $left }. Every move from there has a winning reply.
plan-none-counted = That leaves { $count } numbers. Every move from there has a winning reply.
# A hint speaks to the player, and a review of them.
plan-go-on = { $you ->
    [yes] Go on by
   *[no] Whoever took { $taken } can go on by
}
plan-mirror = That leaves two equal arms, { $arms }. { plan-go-on } mirroring each move on the other
    arm.
plan-two-rows = That leaves two rows, { $rows }. { plan-go-on } keeping the first row one longer
    than the second.
plan-balance-heaps = { plan-go-on } keeping the heaps balanced: split each heap's size into
    different powers of two (1, 2, 4…), and leave an even number of each.
plan-nim = That leaves a game of Nim, with the heaps { $heaps }. { plan-balance-heaps }
plan-nim-of-many = That leaves a game of Nim, with a heap for each of { $firsts }.
    { plan-balance-heaps }
plan-four-rows = { $is_notch ->
    [yes] That leaves four rows: A { $a }, B { $b }, C { $c } and D { $d }. Count them: { $counts }.
        That is a notch: three the same, and D one less. { plan-go-on } leaving a notch or a balance
        every time. In a balance, A is B + C + 1, and D is the smaller of B and C.
   *[no] That leaves four rows: A { $a }, B { $b }, C { $c } and D { $d }. Count them: { $counts }.
        That is a balance: A is B + C + 1, and D is the smaller of B and C. { plan-go-on } leaving a
        notch or a balance every time. In a notch, A, B and C are the same, and D is one less.
}
plan-one-pair = That leaves { $left }. { plan-go-on } answering { $a } with { $b }, or { $b } with
    { $a }.
plan-pairs = That leaves { $left }. { plan-go-on } pairing { $pairs }, and answering each move with
    its partner.
plan-pair = { $a } with { $b }

## The review

verdict-winning = Winning move
verdict-mistake = Mistake
verdict-no-win = No way to win
verdict-unknown = Not sure
review-better = { $moves } would have won.
review-no-moves = No moves have been made.
review-no-mistake-found = No mistake was found.
review-no-mistakes = Nobody gave a win away.
review-turning-points = { $count ->
    [one] The win changed hands at move { $turns }.
   *[other] The win changed hands at moves { $turns }.
}
review-partly-unknown = { $story } Some moves were too hard to judge.
review-wins = { $name } wins. { $plan }
review-gives-away = { $name } gives the win away.
review-all-lose = Every move loses here against the best play.
review-too-big = This position is too big to work out here.
review-reply-wins = { $opening } The reply { $reply } wins. { $plan }
review-win-unknown = The player to move can win, but this position is too big to work out how here.
review-only-winner = Only { $taken } wins here.
review-winners = { $moves } win here.

## Listing: a nudge for each mistake, and what to tell when asked again

listing-unread-nudge = { $has_more ->
    [yes] { $first } That and { $more } more were left out, and the rest kept.
   *[no] { $first } That was left out, and the rest kept.
}
listing-unread-tell = Type it again, in digits.
listing-wrong-pair-nudge = A pair must multiply to { $n }. What is { $a } × { $b }?
listing-wrong-pair-tell = { $a } × { $b } is { $product }, not { $n }.
listing-multiple-nudge = Does { $multiple } go into { $n }, or does { $n } go into { $multiple }?
listing-multiple-tell = { $multiple } is a multiple of { $n }. A divisor goes into { $n }, so it is
    never bigger than { $n }.
listing-not-a-divisor-nudge = Look again at { $name }. Does it go into { $n } with nothing left
    over?
listing-prime-factors-nudge = Those are the prime factors of { $n }. A divisor need not be prime.
    What else goes into { $n }?
listing-prime-factors-tell = Multiply some of the prime factors together, in every way you can. Each
    answer is a divisor of { $n }.
listing-biggest-nudge = What is the very biggest divisor?
listing-biggest-tell = Every number divides itself, so { $name } is on the list.
listing-ends-nudge = What is the very smallest divisor? And the very biggest?
listing-ends-tell = 1 × { $name } = { $name }, so 1 and { $name } are both on the list.
listing-smallest-nudge = What is the very smallest divisor?
listing-smallest-tell = 1 divides every number, so it is on the list.
listing-no-partner-nudge = Divisors come in pairs. { $lonely } times what makes { $n }?
listing-no-partner-tell = { $lonely } × { $partner } = { $n }, so { $partner } is a divisor too.
listing-root-missed-nudge = Something is missing. Can a number times itself make { $n }?
listing-pair-missed-nudge = A whole pair is missing. Try each number in turn, smallest first. Did
    you skip any?
listing-pair-missed-tell = Try { $small }: { $small } × { $large } = { $n }.
listing-past-middle-nudge = Have you seen the pair { $large } × { $small } before? When could you
    have stopped?
listing-past-middle-tell = { $large } × { $small } is { $small } × { $large } turned round. Once the
    pairs meet in the middle, you have them all.
listing-root-twice-nudge = { $value } × { $value } = { $n }. How many different numbers is that?
listing-root-twice-tell = { $value } is its own partner, so it goes on the list just once.
listing-repeat-nudge = You have { $value } already.
listing-repeat-tell = Each divisor goes on the list just once, so one { $value } is enough.
listing-not-there = { $value } is not on the list.
listing-no-further = The page lists no further. The terminal program's divisors command lists more.

## Finding every divisor, step by step

pairs-ask-stop = Do we need to try { $tried }?
pairs-ask-range = Can { $n } squares make equal rows, with { $tried } to { $last } of them?
pairs-ask-one = { $is_one ->
    [yes] Can 1 square make 1 row?
   *[no] Can { $n } squares make 1 row?
}
pairs-ask = Can { $n } squares make { $tried } equal rows?
pairs-answer = { $divides ->
    [yes] Yes. { $working }
   *[no] No. { $working }
}
pairs-root = { $a } × { $a } = { $n }, a square! { $a } is its own partner, so we write it once.
pairs-found = { $a } × { $b } = { $n }, so { $a } and { $b } are both divisors.
pairs-miss = { $rows } × { $columns } leaves { $spare } over, so { $rows } is not a divisor.
pairs-misses = Each number from { $first } to { $last } leaves something over, so none is a divisor.
pairs-stop = { $next } × { $next } is more than { $n }, so we have passed the square root. Any new
    pair would need a number below { $next }, and we have tried them all.
primes-row-start = Start
primes-row-so-far = So far
primes-first = { $count ->
    [one] Multiply by { $prime }. We may do that once.
   *[other] Multiply by { $prime }. We may do that up to { $times } times.
}
primes-next = Now use { $prime }. Multiply everything so far by { $prime }.
primes-again = { $n } has another { $prime } in it. Multiply the last row by { $prime } again.
primes-used-up = The primes are used up. { $counting } So none is missing.
primes-of-one = 1 has no prime factors, so it is its own only divisor.
primes-of-a-prime = { $n } is prime. Start the list with 1.
primes-build = Every divisor is built from some of these primes. Using none of them gives 1.
primes-as-typed = The number is { $n }. { primes-build }
primes-factored = { $n } = { $factors }. { primes-build }
primes-choices = { $choices } choices for how many { $prime }s
primes-count = There are { $choices }. That makes { $working }{ $count } divisors.

## Typing: what cannot be read

typed-not-on-board = { $name } is not on this board.
typed-divisor-zero = 0 is not a divisor of { $whole }: nothing can be divided by 0.
typed-divisor-too-big = { $name } is not a divisor of { $whole }: it is too big.
typed-divisor-sum = { $name } is not a divisor of { $whole }: { $whole } = { $times } × { $name } +
    { $over }.
typed-divisor-leaves = { $name } is not a divisor of { $whole }: dividing leaves { $over } over.
typed-zero = Every number divides 0, so its list would never end. Pick 1 or more.
typed-empty = The number is empty. Type one, such as 12.
typed-unequal-sides = The two sides of = are not equal. Type just one of them.
typed-negative = { $either_sign ->
    [yes] { $text } includes a number that is not positive. The game uses the whole numbers from 1
        up.
   *[no] { $text } is not positive. The game uses the whole numbers from 1 up.
}
typed-not-whole = { $text } is not a whole number.
typed-several = { $text } looks like more than one number. Type just one, or put * between them to
    multiply.
typed-point-unclear = { $text } is ambiguous: it could mean { $small } or { $large }. Type it
    without the point.
typed-bad-thousands = { $text } is neither a whole number nor thousands, which come in threes, as in
    5,040.
typed-too-deep = There are too many brackets or powers inside one another.
typed-double-factorial = !! is ambiguous. For a factorial of a factorial, type (3!)!
typed-negative-power = A negative power is not a whole number.
typed-unfinished = { $text } is unfinished: a number or a closing bracket is missing.
typed-bad-sign = { $text } has a sign that cannot be used here. Work it out first, or use only *, ^
    and !
typed-lone-sign = { $text } has a sign or a bracket with no number to go with it.
typed-unreadable = { $text } cannot be read as a number. Use digits, such as 12 or 2^2*3.
typed-item-unreadable = { $item } cannot be read as a number. Use digits, such as 1, 2, 3x4.
typed-one-or-many = Does { $typed } mean one number, or more? Type { $one } for one, or { $many }
    with a space after each comma.
typed-loose-sign = The list has a { $tie } that needs a number on each side.
typed-bad-signs = The list has signs that cannot be read. Type single numbers, or pairs such as 3x4.
typed-shape-family = { $text } is a family of shapes, which only a table takes.
typed-not-a-shape = { $text } is not a shape. Give the length of each chain, from 1 to a million or
    so, as in 10x42.
typed-shapes-backwards = The range { $first }..{ $last } runs backwards. Type { $last }..{ $first }.
typed-not-rows = { $text } is not a list of rows. Give the length of each, as in 9,6,2.
typed-exponents-outside = { typed-not-on-board } Its exponents run from { $least } to { $top }.
typed-list-empty = The list is empty. Type some numbers, such as 1, 2, 3, 4, 6, 9, or a range, such
    as 1 to 20.
typed-list-mirrored = The mirrored rule needs all the divisors of one number. Turn it off to play on
    a list of numbers.
typed-range-open = A range needs a number at each end, as in 1 to 20.
typed-dots-unclear = { $before }, { $first }, … could go on in more than one way. List every number,
    or type a range, such as { $first } to { $last }.
typed-range-backwards = The range { $first } to { $last } runs backwards. Put the smaller number
    first: { $last } to { $first }.
typed-twice = { $name } is in the list twice. List each number once.
typed-zero-on-board = { $text } cannot be on a board, because every number divides 0. Start from 1.
# These list the words that can be typed in "from 1 to 20" and in "the divisors of 6 are 1, 2, 3, 6".
# A phrase comes before any word that it starts with.
typed-words-from = from
typed-words-to = up to, through, to
typed-words-are = are

## Limits

limit-passed = That is past the size limit:
limit-common-multiple = { limit-passed } the least common multiple of a board's numbers can have at
    most { $most } digits.
limit-range = { limit-passed } a range must end below 2^64.
limit-chosen-numbers = { limit-passed } a board can have at most { $most } chosen numbers, with 1.
limit-numbers-characters = { limit-passed } a list of numbers can have at most { $most } characters.
limit-list-hard-numbers = { limit-passed } a list can have at most { $most } long numbers that are
    hard to factor.
limit-list-characters = { limit-passed } a list can have at most { $most } characters.
limit-list-digits = { limit-passed } a list can have at most { $most } digits.
limit-number-digits = { limit-passed } a number can have at most { $most } digits.
limit-number-characters = { limit-passed } a number can have at most { $most } characters.
limit-product = { limit-passed } a product can have at most { $most } numbers past 2^64.
limit-game-characters = { limit-passed } a game in the page can have at most { $most } characters.
limit-link-digits = { limit-passed } a game in a link can have at most { $most } digits.
limit-divisors-digits = { limit-passed } a list of divisors can have at most { $most } digits.
limit-game-moves = { limit-passed } a game on this number can have at most { $most } moves.
limit-drawing = { limit-passed } a drawing can have at most { $most } divisors.
limit-lattice = { limit-passed } a lattice can have at most { $most } divisors.
limit-pack = { limit-passed } a pack can have at most { $most } boards.
limit-table-rows = { limit-passed } a table can have at most { $most } rows.
limit-line-bytes = { limit-passed } a line can have at most { $most } bytes.
limit-playable = This number has { $count } divisors. A game can have up to { $most } divisors.
number-zero = Every number divides 0, so its list of divisors never ends.
number-too-long = The number is past the size limit of { $most } digits.
number-too-hard = The number is too hard to factor; type it as a product, with no prime past 2^64.
number-too-many-divisors = The number is past the limit of { $millions } million divisors.

## Damaged links

link-bad-setting = The link's { $setting } was not understood, and was left out.
link-bad-moves = The link's moves from move { $first } on were left out. { $error }
link-not-a-number = { $text } is not a number.
link-no-number = The link has lost its number, so its game was left out.
link-bad-number = { $several ->
    [yes] The link's numbers were left out. { $error }
   *[no] The link's number was left out. { $error }
}
link-not-mirrored = The mirrored rule needs all the divisors of one number, so it was left out.
link-bad-items = { $count ->
    [one] The link's list lost { $count } item. { $first }
   *[other] The link's list lost { $count } items. { $first }
}
link-slip = The link's { $part } was left out. Did you mean { $meant }?
link-cut-off = The end of the link seems to be cut off.
link-too-long = A link can have at most { $limit } characters. The rest was left out.
link-too-long-for-qr = This link is too long for a QR code.

### THE PAGE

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
preview-tap-again = { $preview } Tap { $number } again to take it.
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

player-you = You
player-computer = The computer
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
    [computer] The computer wins!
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
    [computer] Move { $turn }: the computer took { $number }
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
print-file-week = week-{ $week }
print-file-part = { $part ->
    [key] key
   *[pack] pack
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

### THE LESSONS

## What the lessons share

lesson-go = Go
lesson-show-more = Show more
lesson-more-on-paper = The list goes on. Press Show more before printing to get the rest.
saved-left-alone = { $causes } It is left as it is.
saved-earlier-lost = Something that you added earlier could not be kept. { $cause }
saved-refused = This browser is not saving your work. You can carry on until you close the tab.
saved-earlier-damaged = It is damaged.
lesson-described-board = The board that the text describes
lesson-back = Back
lesson-next = Next
lesson-count = { $count } of { $all }
lesson-one-number = This lesson is about all the divisors of one number. Type one, such as 12.
saved-newer = Some saved work cannot be read, because a newer copy of this game saved it.
saved-too-large = Some saved work cannot be read, because it is too large.
saved-damaged = Some saved work cannot be read, because it is damaged.

## Explore

explore-win = Learn to win
explore-see = See what the board is
explore-hunt = Hunt for a rule
explore-title = Explore
explore-lead = Play a few games first. Some of these give secrets away.
explore-puzzles = { $count } of { $all } solved
explore-steps = { $count } of { $all } steps
explore-listed = { $count ->
    [one] { $count } list finished
   *[other] { $count } lists finished
}
explore-same = { $count ->
    [one] Played on { $count } number
   *[other] Played on { $count } numbers
}
explore-built = Your board is waiting
explore-nim = { $count } of { $all } won
explore-rules = { $count ->
    [one] { $count } rule kept
   *[other] { $count } rules kept
}
explore-conjectures = { $count ->
    [one] { $count } conjecture
   *[other] { $count } conjectures
}
explore-labelled = { $count } of { $all } labelled

## Puzzles

puzzle-computer = The computer
puzzles-title = Puzzles
puzzles-blurb = Find a winning move, then play the win out.
lesson-any-board = Any board
puzzles-lead = You can win every one of these. Can you find how?
puzzles-start = Solve it
puzzles-all-solved = All solved! Play one again
puzzles-up-next = Up next
puzzles-link = { $solved ->
    [yes] { $name } { $label }, solved
   *[no] { $name } { $label }
}
puzzle-all = All puzzles
puzzle-board = Puzzle
puzzle-hint = Hint
puzzle-why-not = Why not?
puzzle-next = Next puzzle
puzzle-wait = It is the computer’s turn.
puzzle-mirrored = { $about } The rule is mirrored.
puzzles-grade = { $grade ->
    [warm-up] Warm-up
    [easy] Easy
    [tricky] Tricky
    [hard] Hard
   *[fiendish] Fiendish
}
puzzle-opening = { $whole ->
    [yes] It is your turn. Find a winning move.
   *[no] Some numbers have gone already. It is your turn. Find a winning move.
}
puzzle-wrong = Taking { $value } lets the computer win. Try another move.
puzzle-refuted = After { $value }, the computer takes { $reply }. Then every move loses for you.
puzzle-solved = Solved! You took { $value }, and the computer is left with { $poison }.
puzzle-right = Yes, { $value } wins! { $reply } Keep going.
puzzle-nudge = Look at { $moves }.
puzzle-answer = Take { $moves }.
puzzles-whole = Whole boards
puzzles-own = Your own
puzzle-graded = { $grade } { $seed }
puzzle-unknown = There is no puzzle called { $name }.
puzzle-title = Puzzle { $board }
puzzle-odds = Guessing wins 1 time in { $odds }.
puzzle-on-one = On 1 there is no move to find. Pick 2 or more.
puzzle-too-big = That board is too big for a puzzle. Every number up to 1,000 works.
puzzle-long-odds = Guessing wins less than 1 time in a billion.

## Strategies

strategies-title = Strategies
strategies-blurb = Try to beat the perfect computer. Then see the idea that does it.
strategies-mirrored = The mirrored rule is on. These steps are played by the usual rule.
strategies-lead = The computer never makes a mistake. If you start, the right idea still beats it.
strategies-read = Done: { $idea }
strategies-all-won = Done: you won on { $won }
strategies-try = Try { $next }
strategies-some-won = You won on { $won }. Try { $next }
strategy-bad-moves = Some of this link’s moves cannot be made.
strategy-number = Number
strategy-again = Try again
strategy-show-idea = Show the idea
strategy-all = All steps
strategy-now-try = Now try { $n }
strategy-mirrored = { $task } Here the rule is not mirrored.
strategy-board-won = { $n }, won
strategy-next = Next step
strategy-hunt = Hunt for patterns
lesson-try-it = Try it

## Strategies: the steps

step-one-prime-title = One prime
step-one-prime-task = Each of these numbers is built from just one prime. Can you beat the perfect computer?
step-one-prime-idea = Take the prime
step-one-prime-1 = 16 = 2·2·2·2. Every number here, except 1, is a multiple of 2.
step-one-prime-2 = So take 2. Only 1 is left, and you have won in one move.
step-one-prime-3 = It works for every power of a prime. On 27, take 3.
step-two-rows-title = A second prime
step-two-rows-task = These numbers have a second prime, used just once. Find a plan that beats all three.
step-two-rows-idea = Keep the bottom row one longer
step-two-rows-1 = The divisors of 24 make two rows. The top row is the bottom row times 3.
step-two-rows-2 = Take 24. Now the bottom row is exactly one longer, like a step.
step-two-rows-3 = Any move spoils the step. Here they take 8, and the rows are equal.
step-two-rows-4 = You can always mend it. Take 12, and the bottom row is one longer again.
step-two-rows-5 = If they cut the top row, the bottom row is too long.
step-two-rows-6 = So cut the bottom row, and the step is back.
step-two-rows-7 = Keep going. The smallest step of all is 1 alone, and they get it.
step-mirror-title = Square boards
step-mirror-task = These numbers use two primes equally often. Is there one plan for all three?
step-mirror-idea = Make two arms, then mirror
step-mirror-1 = 100 = 2·2·5·5, so its divisors make a square.
step-mirror-2 = Take 2 × 5 = 10. That leaves two arms of the same length.
step-mirror-3 = A move can only shorten one arm. Here they take 4.
step-mirror-4 = Do the same on the other arm: take 25. The arms match again.
step-mirror-5 = Whenever they have a move, so do you. So they are the one left with 1.
step-take-n-title = Always take N?
step-take-n-task = A friend says: "Just start with the biggest number. It always wins." Test that on these.
step-take-n-idea = Often true is not always true
step-take-n-1 = Taking N wins on 24. It wins on 86 of the 99 numbers from 2 to 100.
step-take-n-2 = But try it on 36.
step-take-n-3 = They take 6, and mirror you from then on. On 36, only 6 wins.
step-take-n-4 = It fails on 72 too, where only 12 wins. One example is enough to break a rule.
step-stealing-title = Going second
step-stealing-task = This time the computer starts. Can you beat it on any of these?
step-stealing-idea = The first player can steal any plan
step-stealing-1 = It cannot be done! The first player can win on every number above 1. Here is why.
step-stealing-2 = Imagine taking only N. If that is a winning move, the first player wins.
step-stealing-3 = If it is not, the second player must have a winning answer. Here it is 6.
step-stealing-4 = Then steal it, and play it first! It crosses out N anyway, so the board is the same.
step-stealing-5 = Either way, the first player has a winning move. But this proof never says which!
step-three-primes-title = Three primes
step-three-primes-task = These numbers use 3 once, 5 once, and some 2s. One plan beats all three.
step-three-primes-idea = Count four rows
step-three-primes-1 = 60 has four rows. They start with 1, 3, 5 and 15, and each step doubles.
step-three-primes-2 = Take N. The 15 row is one shorter than the other three, which are equal. Call that a notch.
step-three-primes-3 = If they cut the 15 row, the notch is too deep. Here they take 30.
step-three-primes-4 = Cut the 1 row until it is one longer than the 15 row. Take 4, and you have a notch again.
step-three-primes-5 = What if they had taken 6 instead? Now you need a second shape.
step-three-primes-6 = Take 10. The 1 row is one longer than the 3 and 5 rows together: 3 = 1 + 1 + 1.
step-three-primes-7 = And the 15 row is as long as the shorter of those two. With both, call it a balance.
step-three-primes-8 = From a notch or a balance, no move makes another. Here they take 3.
step-three-primes-9 = But then you can always make one. Take 4, and it balances: 2 = 0 + 1 + 1.
step-three-primes-10 = The smallest balance is 1 alone, and they get it. The same plan wins on 30 and 120.
step-open-title = Every number
step-open-task = You know that a winning move is there. Can you find it?
step-open-idea = Nobody knows
step-open-1 = On 360, only 6 wins. The computer knows that by working back through every position.
step-open-2 = On 720, both 15 and 20 win. For big enough numbers, no computer can check them all.
step-open-3 = Nobody has found a rule that works for every number. It is an open problem. Maybe you will!

## Work backwards

backwards-title = Work backwards
backwards-blurb = Start at the end of the game, and find out which positions win.
lesson-show = Show
backwards-all = All positions
backwards-losing-ones = Losing ones
lesson-board = Board
backwards-gallery = Losing positions
backwards-winning = Winning
backwards-losing = Losing
backwards-show-one = Show one
backwards-watch = Watch
backwards-pause = Pause
lesson-start-again = Start again
lesson-put-back = Put back
backwards-question = Your turn. Winning or losing?
backwards-verdict = { $label ->
    [winning] This position is winning.
   *[losing] This position is losing.
}
backwards-spoken-move = { $label ->
    [winning] Take { $take }: winning.
    [losing] Take { $take }: losing.
   *[none] Take { $take }: no label.
}
backwards-spoken = Left: { $left }. { $moves }
backwards-winning-letter = W
backwards-losing-letter = L
backwards-graph = Positions
backwards-position = { $label ->
    [winning] { $left }: winning
    [losing] { $left }: losing
   *[none] { $left }: no label
}
backwards-take = take { $take }
backwards-opening = Each small board is a position. Choose one to see its moves. Start where the game ends.
backwards-finished = Every position has its label! To win, always move to a losing position.
backwards-so-far = Each small board is a position. So far you have labelled { $labelled } of { $positions }.
backwards-wins = Take { $moves }, and the other player gets a losing position.
backwards-too-soon = Too soon to tell. Taking { $take } leads to a position with no label yet. Label that one first.
backwards-end = Only { $poison } is left, so you must take it.
backwards-loses = You can take { $moves }, but the other player then has a winning position.
backwards-shown = { $wins ->
    [yes] { $reason } So this one is winning.
   *[no] { $reason } So this one is losing.
}
backwards-right = { $wins ->
    [yes] Yes, winning. { $reason }
   *[no] Yes, losing. { $reason }
}
backwards-wrong = Look again. { $reason }
backwards-too-many = More than { $most } positions can come from here, which is too many to draw with arrows. Here are just the losing ones.
backwards-no-position = There is no such position to label.
backwards-too-big = This board is too big to draw small. The gallery shows boards of up to { $most } numbers.
backwards-only-position = There is just one position, and it is losing.
backwards-lost-count = { $shown ->
    [one] Out of { $all } positions, { $shown } is losing.
   *[other] Out of { $all } positions, { $shown } are losing.
}
backwards-smallest = There are too many positions to show. These are the { $shown } smallest losing ones.
backwards-leave-one = { $count } Leave one of them to the other player, and you can always win.
backwards-rule = Follow the arrows. It is winning if some move leads to a losing position. If no move does, it is losing.
backwards-too-many-divisors = A drawn board can have at most { $most } divisors.

## Find every divisor

class-list-title = Find every divisor
class-list-blurb = Three ways to list them all, and to be sure that none is missing.
class-list-pairs = Pairs
class-list-primes = Primes
class-list-taps = Tap
class-list-play = Play on { $n }
class-list-which-primes = Which primes make { $n }?
class-list-method = Method
class-list-show-me = Show me
class-list-so-far = Divisors so far
class-list-rectangles = Each rectangle that we can make gives a pair of divisors.
class-list-built = Every divisor is built from primes.
class-list-what-next = What comes next?
lesson-undo = Undo
taps-done = I have them all
lesson-play = Play
taps-opening = Which numbers go into { $n } with nothing left over? Tap one to try it.
taps-taken-back = { $number } is taken back. Tap a number to try it.
taps-pad = Numbers to try
taps-tried = { $divides ->
    [yes] { $number }, a divisor
   *[no] { $number }, not a divisor
}
class-list-too-many = A list for the class can have at most { $most } divisors.
class-list-too-big = That rectangle is too big to draw. Pick a number up to { $most }.
taps-too-big = That would take too many taps. Pick a number up to { $most }.
taps-complete = { $count ->
    [one] Yes, that is all of them! { $n } has { $count } divisor.
   *[other] Yes, that is all of them! { $n } has { $count } divisors.
}
class-list-end = { $count ->
    [one] { $answer } The old rectangles just turn round. { $n } has { $count } divisor.
   *[other] { $answer } The old rectangles just turn round. { $n } has { $count } divisors.
}
taps-incomplete = Not yet. Try the numbers in order, from 1, and skip none.

## Same game?

same-title = Same game?
same-blurb = Play on three numbers at once, and see why they feel alike.
same-chocolate = Chocolate
same-chomp = Chomp
same-too-big = Three boards of that size do not fit. Pick a number with up to { $most } divisors.
same-won = Player { $player } wins on every board at once.
same-move-on = { $taken } on { $n }
same-moves = { $moves } are the same move.
same-reason = { $numbers } are all { $pattern }. Only the names of the primes change, so they are one game.
same-bar = { $mirrored ->
    [yes] Rub out the numbers and you have Chomp. Bite a square of chocolate, and everything below it and to its left. Do not eat the poisoned corner!
   *[no] Rub out the numbers and you have Chomp. Bite a square of chocolate, and everything above it and to its right. Do not eat the poisoned corner!
}
same-on-one = No other number plays like 1. Pick 2 or more.
same-opening = Take a number on any board, and watch the others.

## Build a board

build-title = Build a board
build-blurb = Draw a board of your own, a tile at a time. Play it, or challenge a friend.
build-poset = What is a poset?
build-my-board = My board
build-one = Build one
build-your-board = Your board
build-start-from = Start from
build-add = Add a tile
build-remove = Remove
build-challenge = Challenge
build-chosen = chosen
build-undone = You are back at the board before.
build-busy = Working it out
build-empty = Empty
build-empty-about = Every board starts with 1. Add a tile on top of it.
build-diamond = Diamond
build-diamond-about = A diamond. Choose the tiles that a new one will sit on. Then add it.
build-tree = Tree
build-tree-about = A tree: its branches never meet again. Choose a tile to grow one from.
build-subsets = Subsets
build-subsets-about = The subsets of three things, called 2, 3 and 5. So 10 stands for 2 and 5, and 1 for none.
build-range = 1 to 12
build-range-about = The numbers 1 to 12. Which tiles have nothing on top of them?
poset-1 = Look at the lines. Each leads up from a number to a multiple of it. A move takes a tile, and every tile that you can climb to from it.
poset-2 = Here are other numbers with the same lines. Every move works just as before. So the board is really the drawing, and the numbers are only names.
poset-3 = 2 is below 4, so those two are in order. But neither of 4 and 6 is below the other. Only some pairs are in order. That makes this a partially ordered set: a poset.
poset-4 = Posets are everywhere. Pack a bag from an apple (2), a pear (3) and a plum (5). One bag is below another if you can get there by adding fruit. The bags are the divisors of 30!
poset-5 = Any drawing with one bottom tile can have numbers. Give every other tile its own prime, and multiply by the primes of all the tiles below it. Here 30 is 5 × 2 × 3, and 42 is 7 × 2 × 3.
poset-6 = A poset has only two laws. If a is below b, and b is below c, then a is below c. And nothing is below itself. So you can never climb in a circle.
poset-7 = Now a challenge. Can you build a board where the second player wins? Can you build one that also has a single top tile, above all the others? If not, why not?
build-too-many-tiles = A board that is built here can have at most { $most } tiles.
build-too-many-digits = The common multiple of a built board can have at most { $most } digits.
build-full = The board is full, with { $most } tiles. Play it, or remove some.
build-choose = Choose the tiles that a new one will sit on. Then add it.
build-will-sit = The new tile will sit on { $on }.
build-added = The new tile is { $name }, the smallest number that sits on just { $on }.
build-renumbered = { $others ->
    [yes] Every multiple of { $on } is also a multiple of { $old }. So { $old } became { $now }, others changed to match, and the new tile is { $name }.
   *[no] Every multiple of { $on } is also a multiple of { $old }. So { $old } became { $now }, and the new tile is { $name }.
}
build-choose-to-remove = Choose the tiles to remove. 1 has to stay.
build-removed = You removed { $gone }.

## Why "nim"?

nim-title = Why “nim”?
nim-blurb = An older game hides inside this one. Find it, and find the rule that wins it.
nim-you-start = You start
nim-it-starts = It starts
nim-who-starts = Who starts
nim-heaps = Heaps
nim-the-rule = The rule
nim-task = Choose who starts, and beat the perfect computer. Can you find a rule?
nim-next-board = Next board
nim-see-rule = See the rule
nim-any-title = Parts of any board
nim-parts = Parts
nim-play = Play Nim
nim-any-task = Type a number, a list or a range. Make some moves, and watch the board fall into parts.
nim-rule-title = The Nim rule
nim-use-it = Use it on any board
nim-hide = Hide
nim-balance = Balance
nim-what-to-show = What to show
nim-busy = Working out the parts
nim-not-known = not known
nim-spoken = { $heaped ->
    [yes] Heaps: { $sizes }. { $remark }
   *[no] Nim-values: { $sizes }. { $remark }
}
heaps-too-many = Too many to draw
heaps-one = one
heaps-none = none
heaps-yes = yes
heaps-no = no
heaps-in-pairs = In pairs?
heaps-table = The parts as heaps
heaps-counters = Counters
heaps-tiles = Tiles
heaps-bundles-of = { $size }s
heaps-heap = Heap
heaps-nim-value = Nim-value
nim-rule-1 = The powers of each prime make a heap. A move takes as much as you like from one heap, and whoever takes the last counter wins. That is Nim, the old game that gives ours its name.
nim-rule-2 = With two equal heaps, let the other player start. Whatever they take from one heap, take the same from the other. You will always have a move, so you win.
nim-rule-3 = Three heaps are harder. Whoever moves loses on 1, 2, 3, and on 1, 4, 5, and on 2, 4, 6, and on 3, 5, 6. Can you see why? Think before you turn the page.
nim-rule-4 = Split each heap into bundles of 1, 2, 4, 8 and so on, always making the biggest that you can. Here the bundles of each size pair up. We say that the heaps are balanced.
nim-rule-5 = A move changes just one heap, so it always spoils the balance. Here they took 4, and a bundle of 2 has lost its partner.
nim-rule-6 = You can always mend it. Pick a heap with the biggest left-over bundle, and cut it until all pair up. Here, take 3. The end of the game is balanced, so the last move will be yours.
nim-rule-7 = Other parts play like heaps too. From 2, 3 and 6 you can leave one counter, or two equal heaps, which count as 0. The smallest size that you cannot leave is 2. That is the part's nim-value.
nim-rule-8 = To win on any board, balance the nim-values of its parts. Sprague and Grundy proved this in the 1930s. Bundles are binary digits, and what is left over is their exclusive or.
nim-rule-9 = So why is our game hard? The divisors of one number start as a single part, and nobody knows a quick way to find its nim-value. But take 6 here, and it falls into heaps.
heaps-unbalanced = { $count ->
    [one] Not balanced: a bundle of { $sizes } is left over. Whoever moves next can win.
   *[other] Not balanced: bundles of { $sizes } are left over. Whoever moves next can win.
}
heaps-then = { $earlier }, then { $later }
heaps-recalled = The winner left heaps of { $left }. What is special about those?
heaps-none-left = No heap is left.
heaps-about = A move takes from one heap, and leaves the others alone.
heaps-one-part = This is all one part. It plays like a heap the size of its nim-value.
heaps-parts = No move changes two parts. Each plays like a heap the size of its nim-value.
heaps-too-big = A part is too big to work out here. Make some moves, and look again.
heaps-balanced = Balanced: the bundles all pair up. Whoever moves next loses to best play.

## Our conjectures

conjectures-title = Our conjectures
conjectures-blurb = Write down the first moves that you think win, then build a rule and test it.
conjectures-mirrored = The mirrored rule is on. This table is checked by the usual rule.
conjectures-added = Added { $take } on { $n }.
conjectures-removed = { $count ->
    [one] Removed { $take } on { $n }.
   *[other] Removed { $count } rows.
}
conjectures-put-back = { $count ->
    [one] Put back { $take } on { $n }.
   *[other] Put back { $count } rows.
}
conjectures-busy = Checking { $n }
conjectures-checked = { $finding ->
    [wins] { $take } on { $n }: Wins.
    [loses] { $take } on { $n }: Does not win.
   *[too_big] { $take } on { $n }: Too big to check.
}
conjectures-offer-back = { $count ->
    [one] Put back { $take } on { $n }
   *[other] Put back { $count } rows
}
conjectures-table = Our table
rules-title = Test a rule
conjectures-opening = A conjecture is a careful guess. Which first move do you think wins?
conjectures-check-all = Check all
conjectures-group = Group by shape
conjectures-clear = Clear
conjectures-repeated = That one is in the table already.
conjectures-move = Winning move
conjectures-add = Add
conjectures-step-play = Play a number a few times.
conjectures-step-write = Write down the first move that you think wins.
conjectures-step-check = Check it. Then look for a pattern in your table.
conjectures-we-think = We think
conjectures-is-it-true = Is it true?
conjectures-ledger = Conjectures
conjectures-shape = Shape { $sides }: { $pattern }
conjectures-finding = { $finding ->
    [wins] Wins
    [loses] Does not win
   *[too_big] Too big to check
}
conjectures-check = Check
conjectures-check-row = Check { $take } on { $n }
conjectures-remove-row = Remove { $take } on { $n }
conjectures-waiting = Waiting for the server
conjectures-unfit = The table takes numbers from 2 up to 19 digits long.
conjectures-too-many-at-once = At most { $most } rows can be removed at once.
conjectures-full = The table can have at most { $most } rows. Remove some first.

## Test a rule

rules-invitation = Build a rule for the first move. The first line that fits N is the one used.
rules-mirrored = The mirrored rule is on. Rules are tested by the usual one.
rules-raised = Line { $old } is now line { $now }.
rules-line-removed = Removed line { $line }. “Rule before” brings it back.
rules-best = { $headline } It is your best, so it is kept.
rules-not-kept = The rule was not kept. { $cause }
rules-to-beat = Score to beat: { $score }
rules-play = Play { $n }
rules-try = Try taking { $take }
rules-open-rule = Open the rule “{ $text }”
rules-remove-rule = Remove the rule “{ $text }”
rules-busy = Testing
rules-test = Test the rule
rules-add = Add a line
rules-before = Rule before
rules-last-test = The last test
rules-keep = Keep this rule
rules-put-back = Put back the rule
rules-back = The rule is back.
rules-ledger = Our rules
rules-score = Score
rules-rule = Rule
rules-added = The new line is line 1, so it is tried first.
rules-kept = The rule is kept.
rules-removed = Removed the rule.
rules-scoring = How far does your rule get before it breaks?
rules-unbroken = No number that was tested breaks your best rule
rules-changed = The rule has changed since this test.
rules-open = Open
rules-no-score = None
rules-your-rule = Your rule
rules-one-shape = One shape
rules-one-place = One place on the board
rules-when = When N
rules-take = take
rules-when-menu = When N, line { $line }
rules-take-menu = Take, line { $line }
rules-raise = Move line { $line } up
rules-remove-line = Remove line { $line }
rules-too-long = A kept rule can have at most { $most } characters.
rules-full = The list can have at most { $most } rules. Remove some first.
when-primes = { $count ->
    [2] has two different primes
    [3] has three different primes
    [4] has four different primes
    [5] has five different primes
   *[other] has { $count } different primes
}
when-shape = has the shape of { $least }
take-smallest = its smallest prime
take-largest = its largest prime
take-root = its square root
take-product = the product of its primes
take-over-smallest = N ÷ its smallest prime
take-over-largest = N ÷ its largest prime
take-over-product = N ÷ the product of its primes
take-like = what { $taken } is on { $least }
when-prime = is a prime
when-prime-power = is a prime power
when-square = is a square
when-no-repeats = has no prime twice
when-equal-powers = has each prime equally often
when-any = is any number
when-else = is anything else
rules-always = Always take { $take }.
rules-line = When N { $when }, take { $take }.
rules-no-line = No line says what to take on { $n }.
rules-no-root = Line { $line } asks for the square root of { $n }, which is not a whole number.
rules-takes-one = On { $n }, line { $line } takes 1, and whoever takes 1 loses.
rules-takes = { $wins ->
    [yes] On { $n }, line { $line } takes { $taken }, which wins.
   *[no] On { $n }, line { $line } takes { $taken }, which gives the win away.
}
rules-too-many-lines = A rule can have at most { $most } lines.
rules-bad-line = { $text } is not a line of a rule.
rules-left-out = The link's rule was left out. { $cause }
rules-no-proof = That is not yet a proof.
rules-never-fails = The rule works on every number from 2 to { $end }.
rules-first-failure = { $worked ->
    [0] The rule fails at once, at { $n }.
    [1] The rule works for { $last }, and first fails at { $n }.
   *[other] The rule works from 2 to { $last }, and first fails at { $n }.
}
rules-overall = It wins on { $won } of the { $tried } numbers from 2 to { $end }.
rules-later = { $count } It next fails at { $later }.
rules-unused = Never used: the lines above it cover its numbers.
rules-line-wins = { $count ->
    [one] Used on { $count } number, and wins.
   *[other] Used on { $count } numbers, and always wins.
}
rules-line-fails = { $count ->
    [one] Used on { $count } number. Fails at { $n }.
   *[other] Used on { $count } numbers. First fails at { $n }.
}

## The atlas

atlas-title = Atlas of winning moves
atlas-blurb = Spoilers! The winning first moves of thousands of numbers, to hunt for patterns in.
atlas-least = Least N
atlas-shape = Shape
atlas-moves = Winning moves
atlas-missing-numbers = Missing numbers
atlas-unsolved = Not solved here
atlas-place = column { $column } of row { $row }
atlas-bite = Take { $places }.
atlas-numbers = Numbers
atlas-shapes = Shapes
atlas-pictures = Two primes
atlas-missing = Missing
atlas-all = All
atlas-not-n = N does not win
atlas-several = Several win
atlas-filter = Filter
atlas-rows = Rows
atlas-browse = Or browse
atlas-mirrored = The mirrored rule is on. These moves are for the usual rule. For yours, divide N by the move.
atlas-answer = Answer
atlas-looking = Looking it up…
atlas-busy = Solving
atlas-stopped = Stopped before there was an answer.
atlas-any = Any number
atlas-look-up = Look up
atlas-caption = { $part ->
    [numbers] Press a number to play it. The letters stand for its primes.
    [shapes] Numbers of one shape are one game, so each row answers them all.
    [pictures] Each dot is a winning first move. The shaded squares go with it. The bottom left square is 1.
    [missing] Each square is a shape, from the smallest. The hollow ones are not in the atlas: their games are very large.
   *[none] Look up a number, or choose a table. No answer shows until you do.
}
atlas-extent = { $missing ->
    [0] The atlas has every number up to { $end }.
    [one] The atlas has every number up to { $end }. From there to { $horizon }, just one number is missing.
   *[other] The atlas has every number up to { $end }. From there to { $horizon }, { $missing } numbers are missing: those of { $lacking } of the { $shapes } shapes.
}
atlas-unknown = { $n } is not in the atlas, and this page could not solve it within its limits. The first player can win, but this page cannot say how.
atlas-on-one = On 1 the first player has lost at once.
atlas-take = On { $n }, take { $moves }.
atlas-counts = Positions: { $all }. Losing: { $lost }.
atlas-source = { $stored ->
    [yes] This comes from the atlas.
   *[no] It is not in the atlas, so it was worked out just now.
}

### THE TERMINAL

## Playing in the terminal: the words to type. The first of each is the one that help shows

play-word-done = done
play-word-skip = skip
play-word-hint = hint
play-word-undo = undo
play-word-redo = redo
play-word-review = review
play-word-rematch = rematch, again, play again
play-word-back = back
play-word-help = help, ?
play-word-quit = quit, exit, q
# These come before a number. A phrase comes before any word that it starts with.
play-word-remove = remove
play-word-take = take, cross out, remove
# What may stand between those and the number.
play-word-the = the

## Playing in the terminal

play-try-help = { $error } Type help to see the words that you can use.
play-board = { $chosen ->
    [yes] You have { $echo }.
   *[no] Your number is { $echo }.
}
play-too-large = { $error } The commands divisors and solve take larger numbers.
play-pick = Pick a number. Good ones, from easy to hard: { $numbers }.
play-pick-help = { $invitation } Type quit to leave.
play-nothing-yet = Nothing has happened yet. Pick a number.
play-list-task = List the divisors of { $n } together: the numbers that go into it with nothing left
    over.{ new-line }Type done when you think you have them all, or help.
play-list-prompt = List
play-list-complete = That is all of them. Well done!
play-list-incomplete = Not there yet. { $hint }
play-list-left-off = { $several } of those numbers were left off.
play-list-no-hint = Do you think you have them all? Type done to find out.
play-list-empty = The list is empty.
play-list-so-far = So far: { $numbers }
play-help-listing = Type divisors, one or many at a time: 3, or 1, 2, or the pair 3x4.
play-help-done = check the list
play-help-nudge = get a nudge; ask again to be told
play-help-remove-example = remove 3
play-help-remove = take a number off the list
play-help-undo-change = take back the last change, or make it again
play-help-skip = go straight to the game
play-help-quit = leave
play-help-turns = Type a number to take it.
play-help-preview = see what 4 would cross out
play-help-hint = get a winning move, if there is one
play-help-undo-move = take back your last move, or make it again
play-help-review = find out which moves were good
play-help-rematch = start again, with the other player first
play-help-back = return to the game before a rematch
play-level = The computer is playing at level { level-name }, with seed { $seed }.
play-strokes = Strokes show who crossed out what. { $first }  { $second }  Type help for more.
play-computer = The computer
play-you = You
play-wins = { $you ->
    [yes] You win!
   *[no] { $name } wins!
}
play-score = Wins so far. { $first }: { $one }. { $second }: { $two }.
play-what-next = Type review, rematch, undo or quit.
play-next-prompt = Next
play-list-is-over = The list is complete. Type a number to take it.
play-game-is-over = { game-is-over } { play-what-next }
play-undone = Taken back.
play-try-back = { $error } Type back for the game before.
play-rematch = A new game. { $first } will go first.
play-none-before = There is no game before this one.
play-went-back = Back to the game before.
play-preview = { $taken } would cross out { $removed }.
play-reviewed-move = { $name } took { $taken }

### PICTURES AND PAPER

## Pictures

picture-left = { $count ->
    [0] Still in play: nothing.
   *[other] Still in play: { $left }.
}
picture-title = Divisor nim on { $name }
picture-winner = { $winner } wins.
picture-to-move = { $player } is to move.
picture-moves = Moves: { $moves }. { $state }
picture-right = Right: { $times }.
picture-up = Up: { $times }.
picture-layers = Layers: { $times }.
picture-up-a-line = Up a line: { $times }.
picture-nothing-left = Nothing is left to work backwards from. Leave out the last move.
picture-too-many = More than { $most } positions can arise from here, which is too many to draw.
    Choose a smaller board, or give some moves.
picture-labels = { $solved ->
    [yes] W: the player to move can win. L: the player to move loses. A thick arrow is a winning
        move, and ends at an L.
   *[no] W: the player to move can win. L: the player to move loses.
}

## Sheets: what cannot be printed

paper-bad-seed = The seed must be a whole number, such as 1 or 7.
paper-range-as-numbers = { $by_flag ->
    [yes] To play on { $name } as one board, put it after --numbers. Otherwise write out each N.
   *[no] To play on { $name } as one board, put it under Other boards. Otherwise write out each N.
}
paper-bad-week = Choose a week from 1 to { $last }.
paper-not-mirrored = Week { $week } is about the usual rule, and cannot be mirrored.
paper-sheets-are = { $cause } This week has { $sheets }.
paper-no-such-sheet = There is no sheet { $word }.
paper-no-sheets = Choose at least one sheet.
paper-too-many-tiles = { $chosen ->
    [yes] { $name } is too large for a page: it has { $count } numbers, and at most { $most } fit.
   *[no] { $name } is too large for a page: it has { $count } divisors, and at most { $most } fit.
}
paper-too-many-digits = { $name } is too large for a page: a tile holds at most { $most } digits.
paper-illegible = { $name } is too large for a page: its tiles would be too small to read.
paper-unsolved = { $name } is too large for the solver, so the key would have no answer for it.
paper-stopped = Stopped before the key was ready.

## Sheets: what every week shares
## *Stars* mark bold words, and a no-break space keeps a sheet with its letter.

paper-none = none
paper-board-numbered = Board { $number }
paper-puzzle-numbered = Puzzle { $number }
paper-pack-title = Divisor nim: the pack
paper-key-title = Divisor nim: the leader's key
paper-footer-game = { $mirrored ->
    [yes] { brand }, mirrored rule
   *[no] { brand }
}
paper-footer-week = week { $week }
paper-footer-seed = seed { $seed }
paper-footer-boards = on { $list }
paper-footer-code = { $count ->
    [one] { $count } board, code { $code }
   *[other] { $count } boards, code { $code }
}
paper-footer-key = { $footer } · the leader’s key
paper-plan-title = Week { $week }: { $question }
paper-page = page { $page }
paper-page-of-cards = { $letter }: { $title } · cut along the dashes · { paper-page }
paper-name = Name
paper-exit-slip = Exit slip
paper-first-move = First move
paper-winner = Winner
key-more = more
key-first-wins-all = The first player can win all of these.
key-second-wins-all = Here it is better to go second.
key-minutes = Minutes
key-do = Do
key-ask = Ask
key-listen = Listen for
key-answers = Answers
key-answers-note = Every winning move is listed, and any one of them is a right answer.
key-board = Board
key-its-numbers = Its numbers
key-who-wins = Who wins
key-first-moves = First moves
key-second = Second
key-first = First
key-first-wins-but = Go first, except on { $boards }.
paper-arrows-task = Here is every position of the game on 12. An arrow is a move, and its number is
    the one taken. Start at the bottom: whoever is left with only { $poison } loses, so write *L*.
    Then work up.{ new-line }Write *W* if some arrow leads to an L. Write *L* if every arrow leads
    to a W.
paper-conclusion = So the first player wins on { $n } by taking
key-arrows = *W*: the player to move can win. *L*: the player to move loses. A thick arrow is a
    winning move, and ends at an L. The first player wins by taking *{ $answer }*.
paper-cards-task = Here is every position of the game on { $n }, from the smallest. Label them in
    order.{ new-line }If some move leaves a card marked L, circle that move and write *W*. If none
    does, write *L*.
key-cards = The first player wins by taking *{ $answer }*. { $remark }
key-card-take = take { $moves }
paper-untouched = First move
paper-puzzles-task = It is your turn, and you can win. Dashed numbers have gone already. Circle a
    winning move, then prove it by beating a partner.
key-puzzle = Puzzle
key-winning-moves = Winning moves
key-heading-exit = { $letter }. The exit slip
key-heading-puzzles = { $letter }. Puzzles
paper-exit-slips = Exit slips
paper-puzzles = Find a winning move
paper-example = Example
paper-what-do-you-take = You go first. What do you take?
paper-how-do-you-know = How do you know that it wins?
key-exit-slips = *Exit slips (F)*.

## Sheets: week 1

week1-question = Who wins, and how?
week1-own-boards = Your numbers go on sheets B to E, and other boards on C.
week1-a-title = Rule cards
week1-a-about = Four to a page, with a game on 12 to puzzle over
week1-a-key = A. The rule card
week1-b-title = Find all the divisors
week1-b-about = In pairs, with no clue to how many there are
week1-c-title = Play in pairs
week1-c-about = Two of each board, so that both players get to start
week1-d-title = Which move wins?
week1-d-about = A table for their guesses
week1-e-title = Play on a grid
week1-e-about = Why different numbers can be the same game
week1-f-title = Work backwards
week1-f-about = Every position of 12, for spare time
week1-f-key = F. { week1-f-title }
week1-g-about = Twelve puzzles, from warm-up to fiendish
week1-h-about = Six to a page, on 225
week1-key-numbers = B to E. Divisors and winning first moves
week1-rule-pick = Pick a number, N.
week1-rule-list = Together, list *all its divisors*, with 1 and N.
week1-rule-turns = { $mirrored ->
    [yes] Take turns. Choose a number, and cross it out with *all its divisors*.
   *[no] Take turns. Choose a number, and cross it out with *all its multiples*.
}
week1-rule-crossed = A crossed-out number cannot be chosen.
week1-rule-loses = *Whoever must take { $poison } loses.*
week1-example = A game on 12
week1-example-ask = *{ $first } and { $second } were both bad moves.* Why?{ new-line }What would you
    have taken?
week1-example-win = { $player } takes *{ $taken }* and wins: only { $poison } is left.
week1-example-move = { $player } takes *{ $taken }*, so { $others } goes too.
week1-exit-list = List all the divisors of *{ $n }*.
week1-exit-how = How will you win from there?
week1-listing-task = Look for pairs that multiply to make the number. Every box has the same lines,
    so they will not tell you when to stop. If you need more room, use the back.
week1-listing-ask = *How do you know that you have them all?*
week1-own-n = Your own N =
week1-in-order = In order, from the smallest:
week1-table-task = { $has_spare ->
    [yes] Write down a first move that you think always wins. Then test it: let your partner try
        every reply. Use the empty rows for numbers of your own.
   *[no] Write down a first move that you think always wins. Then test it: let your partner try
        every reply. Use the back for numbers of your own.
}
paper-prime-factors = Prime factors
week1-table-guess = We think this wins
week1-table-result = What happened?
week1-table-rule = *Our rule so far:*
week1-table-break = *A number that breaks it, and why:*
week1-lists-task = Play each number twice, and swap who starts. Whoever must take the black tile
    loses.{ new-line }One player crosses out with */* and the other with *\*.
week1-grids-task = The rules are the same, but the divisors stand in a grid. What shape does a move
    cross out? Which of these numbers are really the same game?
week1-key-mistake = *{ $taken } was bad* because the reply { $reply } wins. The winning move was *{ $better }*.
week1-key-pairs = Divisors, in pairs
week1-key-count = Count
week1-key-same = *{ $numbers }* are the same game.
week1-key-none-same = No two are the same game.
week1-key-corner = { $mirrored ->
    [yes] With two primes, a move bites off a corner: the tile, and all below it and to its left.
        { $same }
   *[no] With two primes, a move bites off a corner: the tile, and all above it and to its right.
        { $same }
}
week1-key-exit = The divisors of { $n } are { $divisors }. *Take { $answer }.* That leaves two equal
    arms in the grid: however many they take from one arm, take as many from the other.
week1-before = *Copy* sheets B to G for each pair. Cut up a rule card (A) for each pair and an exit
    slip (H) for each student. Hold each sheet back until its step: C gives away B.
week1-after = *If there is time,* or next week: sheet F finds the winning move on 12 by working
    backwards.{ new-line }*If they ask:* this is Schuh’s game of divisors, and with two primes it is
    Gale’s Chomp. Nobody knows a strategy that works for every N.
week1-play-do = Play the class on 12. Let them start. Hand out the *rule cards (A)*.
week1-play-ask = What else goes if you take that? Who is stuck with the last number?
week1-play-listen = { $mirrored ->
    [yes] A move takes all its divisors with it.
   *[no] A move takes all its multiples with it.
}
week1-list-do = List the divisors of { $numbers } together, on *sheet B*.
week1-list-ask = How do you know that you have them all? When may you stop?
week1-list-listen = Try 1, 2, 3, … in turn. Divisors come in pairs, which meet at the square root.
week1-pairs-do = Pairs finish sheet B, then play { $boards } on *sheet C*.
week1-pairs-ask = Would you rather go first or second? Which games felt alike?
week1-replay-do = Replay the game on the rule card.
week1-replay-ask = Why was { $bad_move } a bad move? What is the best reply?
week1-replay-listen = The reply *{ $reply }* leaves { $left }: they take { $choice }, and you take
    the other. Starting with *{ $first }* wins.
week1-test-do = Collect guesses on *sheet D*. Test “always take { $nibble }” on { $numbers }.
week1-test-ask = Does your rule always work? How many examples would prove it? How many would break
    it?
week1-test-listen = It works on { $n }. { $failure } One counterexample is enough.
week1-test-no-failure = No number here breaks it, which proves nothing: let them try a prime
    squared.
week1-test-failure = It fails on { $n }, where only *{ $answer }* wins.
week1-pairs-listen = { $who } A prime power takes one move.
week1-grids-moral = Only the shape of the grid matters.
week1-grids-do = Show { $numbers } as grids. Hand out *sheet E*.
week1-grids-ask = Why do these feel the same? Name another number like them.
week1-grid-do = Show 12 as a grid. Hand out *sheet E*.
week1-grid-ask = What shape does a move cross out? Name another number with the grid of 12.
week1-grids-listen = Each is { $pattern }, with a prime for each letter. { week1-grids-moral }
week1-grid-listen = Any prime squared times another prime. { week1-grids-moral }
week1-show-rows = Now you keep the row with the black tile one longer than the other.
week1-show-arms = That left two equal arms. Now you copy us in the other arm.
week1-show-do = Play the class on { $n }, going first. Quick pairs start *sheet G*.
week1-show-ask = What am I doing after each of your moves?
week1-show-listen = You took *{ $answer }*. { $then }
week1-steal-do = Show that the first player can win every N above 1, by stealing a strategy.
week1-steal-ask = Suppose taking { $nibble } loses to some reply. What could you have done instead?
week1-steal-listen = Make that reply first: it removes { $nibble } too. So some first move wins,
    though this does not say which.
week1-exit-do = *Exit slips (H)* on { $n }.
week1-exit-ask = Which number from today is this one like?
week1-exit-listen = It has the shape of { $n }, so *{ $answer }* wins.
week1-exit-alone-ask = What does its grid look like?
week1-exit-alone-listen = It is a square, so *{ $answer }* wins.

## Sheets: week 2

week2-question = How do you find a winning move?
week2-own-boards = Your boards are played in the tournament, on sheet E.
week2-a-title = Work backwards on 12
week2-a-about = Every position, with an arrow for each move
week2-a-key = A. { week2-a-title }
week2-b-title = Work backwards on 30
week2-b-about = Three primes, and no arrows to help
week2-b-key = B. { week2-b-title }
week2-c-title = Work backwards on 36
week2-c-about = A square grid, where the winning move is a surprise
week2-c-key = C. { week2-c-title }
week2-d-about = Twelve new puzzles, from warm-up to fiendish
week2-e-title = Tournament
week2-e-about = Two games on each board, with a running score
week2-e-key = E. The tournament
week2-f-about = Six to a page, with one position to label
week2-alike-ask = Which cards are really the same game?
week2-lost-ask = What patterns do the L cards have?
week2-alike = Cards that differ only by swapping the primes 2, 3 and 5 are the same game.
week2-lost = Each L is two equal arms, or else two rows or two columns of which the one with the
    black tile is longer by one.
week2-tournament-task = Play each board twice, and swap who starts. Whoever must take the black tile
    loses.{ new-line }After each game, write how many games each of you has won so far.
week2-score = Score after game
week2-player = Player *{ $stroke }*
week2-exit-task = It is your turn. Circle a winning move.
week2-key-exit = *Take { $answer }.* That leaves { $left }: two rows, of which the one with the
    black tile is longer by one. The same shape is an L on sheet A.
week2-before = *Copy* sheets A to E for each pair, and cut up an exit slip (F) for each student. If
    they worked backwards on 12 last week, sheet A is only a reminder.
week2-after = *On a screen:* Explore has Work backwards, which checks each label, and more
    Puzzles.{ new-line }*If they ask:* working backwards solves any N in principle, and it is what
    the computer does. The trouble is how fast the number of positions grows.
week2-recall-do = Recall the rules by playing the class on 12. Let them start.
week2-recall-ask = Did that move win because it was good, or because I played badly? How could we be
    sure?
week2-recall-listen = One game proves nothing. We must have an answer to every reply.
week2-label-do = Label *sheet A* together, from the bottom. W and L are for the player about to
    move.
week2-label-ask = Which card can we label next? Why does W need one arrow, when L needs them all?
week2-label-listen = You choose your own move, so one good arrow is enough. { $summary }
week2-halves-do = Half the pairs take *sheet B*, and half *sheet C*. Quick pairs do both.
week2-halves-ask = Which earlier cards can this one become? Is there a quicker way than trying every
    move?
week2-halves-listen = Look only for a way to reach an L. { $thirty } { $thirty_six }
week2-share-do = A pair from each half draws its L cards for the class.
week2-share-ask = What do the L cards on 36 have in common? Why can no move lead from one L to
    another?
week2-share-listen = { week2-lost } A card with a move to an L is a W.
week2-puzzles-do = Start the puzzles on *sheet D*. The rest are homework.
week2-puzzles-ask = Which L could you leave? Could a second move win too?
week2-puzzles-listen = Aim for a shape that is known to lose. { $several }
week2-tournament-do = Pairs play the tournament on *sheet E*, and keep the score.
week2-tournament-ask = Have you met this board in disguise? Why is it fair to swap who starts?
week2-tournament-listen = { $twins } With best play, who starts decides who wins.
week2-exit-ask = Can you name the L that you leave?
week2-exit-listen = Taking *{ $answer }* leaves two rows that differ by one.
week2-summary = On { $n }, { $lost } of the { $cards } cards are L, and *{ $answer }* wins.
week2-one-answer = Here each puzzle has just one answer.
week2-several-answers = More than one move wins in { $numbers }.
week2-twin = { $twin } is like { $known }
week2-no-twins = Once few tiles are left, look for a card from today.

## Sheets: week 3

week3-question = What is the board, really?
week3-own-boards = Your boards go on sheet A.
week3-a-title = Play on any numbers
week3-a-about = Boards such as 1 to 12, where going first may lose
week3-a-key = A. { week3-a-title }
week3-b-title = Draw the board
week3-b-about = Join numbers to their multiples, and meet the word poset
week3-b-key = B. { week3-b-title }
week3-c-title = Build a board
week3-c-about = Find numbers for a drawing, then invent one
week3-c-key = C. { week3-c-title }
week3-d-title = Play with heaps
week3-d-about = The game of Nim, inside 1, 2, 4, 8, 3, 9, 5
week3-d-key = D. { week3-d-title }
week3-e-title = Balance the heaps
week3-e-about = The rule that wins Nim, and five puzzles
week3-e-key = E. { week3-e-title }
week3-f-about = Six to a page, with heaps to find
week3-diamond = A diamond
week3-tree = A tree
week3-bow-tie = A bow tie
week3-cube = A cube
week3-games-task = Any numbers will do. Cross out a number and all its multiples; whoever must take
    1 loses. Play each board twice, and swap who starts.
week3-games-ask = On which boards would you rather go second? How would you win?
week3-key-reply = { $taken } with *{ $answer }*
week3-key-replies = On { $board }, answer { $replies }.
week3-lines-task = Draw a line from each number up to each of its multiples, but leave out the short
    cuts: if 2 is joined to 4 and 4 to 8, then 2 needs no line to 8.
week3-poset = You have drawn a *poset*, which is short for *partially ordered set*. It is ordered,
    because lines lead up from 2 to 12. It is only partially ordered, because no lines lead up from
    4 to 6, nor from 6 to 4.
week3-lines-question = *Cover up the numbers. Can you still tell what a move crosses out? How?*
week3-key-lines = A move crosses out a tile, and every tile that can be reached from it by going up
    lines. So the lines are the whole game, and the numbers are only names.
week3-build-task = Write a different number on each tile. One number must divide another *exactly
    when* lines lead up from it to the other. Then play: can the first player win?
week3-build-move = A winning first move, if there is one:
week3-own = Your own
week3-own-note = Start from 1. Then challenge another pair.
week3-key-build = Other numbers are right too, and the winning tiles are in the same places. This
    always works: give each tile the least common multiple of those that it sits on, times a prime
    not used before.
week3-key-second = Go second
week3-key-take = Take { $answer }
week3-heaps-task = The powers of each prime make a *heap*. How many heaps can one move change? Play
    each board twice, and swap who starts. Would you rather go first or second?
week3-balance-task = Each row is a heap, and 1 is left out of the picture. It is your turn. Can you
    win?
week3-balance-rule = Split each heap into bundles of *4*, *2* and *1*, with at most one of each, and
    mark them. The heaps are *balanced* if every column has an even number of
    marks.{ new-line }*Leave the heaps balanced after each of your moves, and you win.*
week3-balance-example = Column 4 is odd. Take *{ $answer }*, to leave { $sizes }.
week3-balance-move = Balanced already? If not, take
week3-key-heaps = Heaps
week3-key-bundles = In bundles
week3-key-balanced = *none*: the heaps are balanced
week3-exit-sizes = How big are the heaps?
week3-exit-poset = In your own words, what is a poset?
week3-key-exit = The heaps have { $sizes } tiles. *Take { $answer }*, which leaves { $left }. A
    poset is a set in which some things are above others, though two things may have neither above
    the other.
week3-before = *Copy* sheets A to E for each pair, and cut up an exit slip (F) for each student.
    Hold each sheet back until its step: E gives away D.
week3-after = *On a screen:* type 1..12 in the number box. Explore has Build a board and Why
    “nim”?{ new-line }*If they ask:* the drawings are Hasse diagrams. The cube is also the subsets
    of three things. The bundles are the binary digits of a heap’s size.
week3-play-do = Write up the numbers 1 to 12, and play the class by the usual rule.
week3-play-ask = What is different from the divisors of 12? What does taking 7 cross out?
week3-play-listen = No number is a multiple of all the rest. (Starting with *{ $answer }* wins.)
week3-pairs-do = Pairs play { $boards } on *sheet A*.
week3-pairs-ask = Is going first always better? What did stealing a strategy need?
week3-pairs-listen = { $who } Stealing needs a number that every move crosses out.
week3-lines-do = Start the lines of *sheet B* together. Say the word *poset* once they have drawn
    one.
week3-lines-ask = Is 6 above 4? Could we play with no numbers at all? What else is only partly in
    order?
week3-lines-listen = Bigger is not the same as above. The lines are the whole game. Family trees;
    socks before shoes.
week3-build-do = Pairs number the drawings on *sheet C*, then build a board for another pair.
week3-build-ask = Why can 6 and 12 not be the top of the bow tie? Can every drawing be given
    numbers?
week3-build-listen = 6 divides 12, but no line joins them. A new prime for each tile keeps it apart,
    so any poset with one bottom tile is a board.
week3-heaps-do = Pairs play *sheet D*. Tell them that this is Nim: take any amount from one heap,
    and whoever takes the last wins.
week3-heaps-ask = How do you win with two heaps? Who wins with heaps of { $sizes }?
week3-heaps-listen = Make the two heaps equal, then copy. On the last board, go second: after any
    move, you can leave two equal heaps.
week3-balance-do = Work through the example on *sheet E*. Pairs do the rest, and test by playing.
week3-balance-ask = Can one move keep the heaps balanced? Can you always balance them if they are
    not?
week3-balance-listen = A move changes one row, so some column turns odd. To balance, shrink a heap
    that has a mark in the biggest odd column.
week3-exit-ask = Which numbers belong in one heap?
week3-exit-listen = The powers of one prime. Taking *{ $answer }* leaves { $sizes }.

## Sheets: week 4

week4-question = Is there a rule for every N?
week4-own-boards = Your boards go on sheet C.
week4-a-title = Hunt for a pattern
week4-a-about = The winning move for every N up to 100
week4-a-key = A. { week4-a-title }
week4-b-title = Write a rule
week4-b-about = Three tries, each scored by where it first fails
week4-b-key = B. { week4-b-title }
week4-c-title = Play it out
week4-c-about = A good first move is not yet a win: 30, 60 and 120
week4-c-key = C. { week4-c-title }
week4-d-title = Count four rows
week4-d-about = The rule that wins 30, 60 and 120, and five puzzles
week4-d-key = D. { week4-d-title }
week4-e-title = What nobody knows
week4-e-about = Winning moves as pictures, and an open problem to take home
week4-e-key = E. { week4-e-title }
week4-f-about = Six to a page, on examples and proof
week4-evidence-task = A computer found the winning first move for each N. Shade every row in which
    that move is *not* N itself.
week4-primes = Primes
week4-take = Take
week4-evidence-question = *What do the shaded numbers have in common? Is there an odd one out?*
week4-key-evidence = Prime powers: *{ $powers }*. Take the prime.{ new-line }Other squares: *{ $squares }*.
    Take the product of the primes. The odd one out is *{ $others }*.
week4-tries-task = The first line that fits N says what to take. Test your rule on 2, 3, 4, … with
    sheet A. Its *score* is the first N on which it fails. Then mend it. You may invent lines too.
week4-first-try = First try
week4-second-try = Second try
week4-third-try = Third try
week4-line-when = When N
week4-line-take = take
week4-fails-on = It first fails on
week4-where-it-takes = where it takes
week4-but-wins = but the move that wins is
week4-menu-when = When N …
week4-menu-take = take …
week4-key-rule = A rule that they may reach
week4-key-fails = First fails on
week4-key-move = Winning move
week4-examples = Taking N wins for { $wins } of the { $all } numbers from 2 to 100. Why is that not
    a proof?
week4-exit-number = You go first on *{ $number }*.
week4-exit-take = What do you take?
week4-key-exit = *Take { $answer }.* The grid is a square, so that leaves two equal arms to mirror.
    Examples say nothing about the numbers that were not tried, and one failure breaks a rule.
week4-row-a = A: neither
week4-row-b = B: 3 only
week4-row-c = C: 5 only
week4-row-d = D: 3 and 5
week4-games-task = Start with the move that your rule gives. Can you go on to win, whatever your
    partner does? Play each board twice, and swap who starts.
week4-games-glad = Which positions were you glad to leave for your partner?
week4-games-common = What do they have in common?
week4-rows-task = On 30, 60 and 120, sort what is left by whether 3 and 5 divide it. Count each row.
week4-rows-rule = *Leave one of these two patterns after each of your moves, and you
    win.*{ new-line }*A notch:* A, B and C are equal, and D is one less.{ new-line }*A balance:* A =
    B + C + 1, and D equals the smaller of B and C.
week4-rows-example = Take *{ $answer }*, to leave { $counts }: a notch.
week4-your-turn = Your turn
week4-rows-move = A pattern already? If not, take
week4-key-leaving = Winning moves, and what they leave
week4-key-leaves = *{ $taken }* leaves { $counts }
week4-key-pattern = *none*: this is one of the patterns
week4-grids-task = Each grid is a number with two primes, and the black square is 1. The grey
    squares are what the winning first move crosses out.
week4-grids-question = *What is the pattern in the top row? On the squares? On the rest?*
week4-known = What is known
week4-unknown = What is not
week4-known-first = *The first player can win* every N above 1. The proof does not say how.
week4-known-families = *Some families have a rule:* prime powers, grids of two rows, square grids,
    and 30, 60, 120, 240, …
week4-known-mislead = *Patterns can mislead.* Each N between 1 and { $n } has one winning move, but
    on { $n } you may take { $answer }.
week4-known-seven = Taking N wins on 2, on 2·3, on 2·3·5, and so on up to six primes. Gale and
    Neyman guessed that it always would. Brouwer and Christensen showed that it fails at seven:
    510,510.
week4-unknown-rule = *A rule that gives a winning move for every N.* Schuh published this game in
    1952, and nobody has found one since.
week4-unknown-grids = *A rule for every grid,* even with only two primes. That game is called Chomp.
week4-unknown-computer = A computer can work backwards, as you did, but the positions soon grow too
    many for any computer.
week4-unknown-you = *You know enough to work on this.* Choose a family of numbers, make a guess, and
    try to break it.
week4-key-grids = With two rows or two columns, take *only the far corner*, which is N. On a square,
    take *all but two arms*. A grid on its side has the same move on its side. For the rest, *nobody
    knows* a pattern.
week4-before = *Copy* sheets A to D for each pair and sheet E for each student, and cut up the exit
    slips (F). Hold each sheet back until its step: D gives away C.
week4-after = *On a screen:* under Explore, Test a rule scores a rule far past 100, and Strategies
    plays the rule for three primes.{ new-line }*If they ask:* the rule of sheet D is proved for any
    power of one prime times two other primes, such as 84 or 90. The result on seven primes is in
    arXiv:1702.03018.
week4-mend-then = , then{" "}
week4-bet-do = Write up the rule “always take N”, and offer to bet on it.
week4-bet-ask = What is the smallest number that breaks it?
week4-bet-listen = { $n }, where { $answer } wins. That is the rule’s score.
week4-shade-do = Pairs shade *sheet A*.
week4-shade-ask = What do the shaded numbers have in common? Look at their primes.
week4-shade-listen = Prime powers, then the squares { $squares }. That leaves { $others } on its
    own.
week4-mend-do = Pairs write and mend rules on *sheet B*. Keep the best score on the board.
week4-mend-ask = Does the order of the lines matter? If you add a line for each failure, will you
    ever finish?
week4-mend-listen = The first line that fits decides. Mending one failure at a time scores
    { $scores }.
week4-pairs-do = Pairs play { $boards } on *sheet C*.
week4-pairs-ask = You knew the first move, so why did you lose? What would a whole strategy tell
    you?
week4-pairs-listen = A first move is not enough. We need to know all the positions that are safe to
    leave.
week4-rows-do = Work through the example on *sheet D*, then play the class on it. Pairs do the rest.
week4-rows-ask = What does taking 2 do to the four rows? What two things would prove this rule?
week4-rows-listen = It cuts them all. Taking *{ $answer }* leaves { $counts }. No move leads from a
    pattern to a pattern, and from anywhere else some move leads to one.
week4-open-do = Hand out *sheet E*. Let them hunt for a pattern before they read the boxes.
week4-open-ask = Which grids could you have predicted? How can we know that a move exists, but not
    which?
week4-open-listen = Two rows, and squares. Stealing a strategy proves that there is a move without
    naming it.
week4-exit-do = *Exit slips (F)* on { $n }.
week4-exit-ask = Is your answer a guess, or do you have a proof?
week4-exit-listen = *{ $answer }* wins, and mirroring proves it.
