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
# One letter each.
picture-won = W
picture-lost = L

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

## Sheets: what every week shares. *Stars* mark bold words, and some spaces are no-break spaces

paper-none = none
paper-board-numbered = Board { $number }
paper-puzzle-numbered = Puzzle { $number }
paper-pack-title = Divisor nim: the pack
paper-key-title = Divisor nim: the leader's key
paper-game = Divisor nim
paper-footer-game = { $mirrored ->
    [yes] { paper-game }, mirrored rule
   *[no] { paper-game }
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
