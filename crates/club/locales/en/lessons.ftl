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
rules-scoring = A rule’s score is the first N that breaks it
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

## Lessons

puzzle-computer = The computer
