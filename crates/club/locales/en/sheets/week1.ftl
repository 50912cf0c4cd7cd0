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
week1-g-about = Twelve puzzles, the easiest first
week1-h-about = Six to a page, with one last number
week1-key-numbers = B and C, and extras D and E. Divisors and winning first moves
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
week1-in-order = In order:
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
    [yes] On a grid of two primes (sheet E), a move bites off a corner: the tile, and all below it and to its
        left. { $same }
   *[no] On a grid of two primes (sheet E), a move bites off a corner: the tile, and all above it and to its
        right. { $same }
}
week1-key-exit = { $square ->
    [yes] The divisors of { $n } are { $divisors }. *Take { $answer }.* That leaves two equal arms in the grid: however many they take from one arm, take as many from the other.
   *[no] The divisors of { $n } are { $divisors }. *Take { $answer }.* That leaves two rows in the grid. After each of their moves, make the row with the black tile one longer than the other again.
}
week1-play-do = Hand out the rule cards, *sheet A*, and read the rules aloud. The class starts, as
    Player 1. You are Player 2.
week1-play-ask = Which number will you take? What else gets crossed out?
week1-play-listen = { $mirrored ->
    [yes] A move takes all its divisors with it. Taking 6 crosses out 1, 2 and 3 too.
   *[no] A move takes all its multiples with it. Taking 3 crosses out 6 and 12 too.
}
week1-list-do = Find the divisors of { $n } together. Then pairs do the other numbers on *sheet B*.
week1-list-ask = What are the divisors of { $n }? How do you know that you have them all?
week1-list-listen = *{ $divisors }*. Try 1, 2, 3, … in turn. Each divisor brings a partner, so stop
    when the two meet.
week1-list-stuck = Ask “1 times what? 2 times what?” Or let them lay out that many counters in equal
    rows.
week1-list-quick = Ask which numbers have an odd number of divisors. (A number times itself, such as
    9.)
week1-pairs-do = Pairs play each board of *sheet C* twice. Type or write up the first moves that
    they think win, for all to see.
week1-pairs-ask = Would you rather go first or second? Which first move wins?
week1-replay-do = Let them try replies to the first move on the rule card. Then pairs read out the
    first moves that won their games.
week1-replay-ask = Why was { $bad_move } a bad move? Can you guess a rule for a good first move?
week1-replay-listen = The reply *{ $reply }* leaves { $left }: they take { $choice }, and you take
    the other. Starting with *{ $first }* wins, so many guess “always take { $nibble }”. { $failure }
week1-test-do = Pairs write their guesses on *sheet D*. Test “always take { $nibble }” by playing { $numbers }.
week1-test-ask = How many examples would prove a rule? How many would break it?
week1-test-listen = It works on { $n }. { $failure } Examples never prove a rule for every N, but
    one counterexample breaks it.
week1-test-no-failure = No number here breaks it, which proves nothing: let them try a prime
    squared.
week1-test-failure = It fails on { $n }, where only *{ $answer }* wins.
week1-pairs-stuck = Start with the smallest board. Try each first move, and ask what the partner
    would do next.
week1-pairs-quick = Ask which boards felt like the same game, and for another number like them.
week1-grids-moral = Only the shape of the grid matters.
week1-grids-do = Show a game on the grid. Then pairs play on *sheet E*.
week1-grids-ask = Why do { $numbers } feel the same? Can you name another number like them?
week1-grid-ask = What shape does a move cross out? Which other number has the grid of 12?
week1-grids-listen = Each is { $pattern }, with a prime for each letter. { week1-grids-moral }
week1-grid-listen = Any prime squared times another prime. { week1-grids-moral }
week1-show-rows = After that, keep the row with the losing tile one longer than the other.
week1-show-arms = That leaves two equal arms. After that, copy each move in the other arm.
week1-show-do = The computer starts on { $n }, and the class replies. With no screen, play its part
    yourself.
week1-show-ask = What does the first player do after each of your moves?
week1-show-listen = The first move is *{ $answer }*. { $then }
week1-steal-do = Let the class try to win by going second. Then ask the question.
week1-steal-ask = You start with { $nibble }, and lose to a clever reply. How could you have started
    instead?
week1-steal-listen = Steal that reply, and make it first: it removes { $nibble } too. So on every N
    above 1 some first move wins, though this does not say which.
week1-exit-ask = What are the divisors of { $n }? Which would you take first?
week1-exit-listen = It has the shape of { $n }, so *{ $answer }* wins.
week1-background = This is Schuh’s game of divisors. With two primes it is also called Chomp. Nobody
    knows a way to win that works for every N.
week1-play = Play the class on 12
week1-play-stuck = Point at each number in turn, and ask whether it goes too.
week1-play-quick = Play again, and let them choose who starts.
week1-replay = Find the mistake, and guess a rule
week1-replay-fails = But that loses on { $numbers }.
week1-replay-stuck = Only three replies do not lose at once. Play each one out.
week1-replay-quick = Ask for a number that breaks their rule, and how they would mend the rule.
week1-test = Test a guess
week1-show = Spot the trick
week1-steal = Steal a strategy
week1-backwards-do = Label *sheet F* together, from the end of the game. Week 2 starts with this.
week1-backwards-ask = If it is your turn in this position, can you win?
week1-claim-square = The grid of N is a square, as for 36 or 216. Find a first move, and prove that
    it wins.
week1-claim-odd = Prove that N has an odd number of divisors exactly when N is a square.
week1-claim-first = Prove that the first player can win on every N above 1. You need not find the
    move.
week1-proof-square = Take the tile diagonally next to the losing one. That leaves two equal arms. A
    move shortens only one arm, so copy it in the other. You always have a reply, so they get the
    losing tile.
week1-proof-odd = Pair each divisor d with N ÷ d. One is left over only if it is its own partner,
    which means that N = d · d.
week1-proof-first = One tile is crossed out by every move. If taking only that tile wins, we are
    done. If not, some reply beats it. Make that reply as the first move: it leaves the same
    position, with the other player to move.
