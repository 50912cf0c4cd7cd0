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
