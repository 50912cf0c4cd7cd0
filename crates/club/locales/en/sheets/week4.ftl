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
