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
