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
week4-c-about = A good first move is not yet a win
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
week4-rows-task = On 30, 60, 120 or 240, sort what is left by whether 3 and 5 divide it. Count each
    row.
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
week4-mend-then = , then{" "}
week4-bet-do = Claim that taking N itself always wins. Let pairs try small numbers on scrap paper,
    and write up what they find.
week4-bet-ask = “Always take N.” What is the smallest number above 1 that breaks this rule?
week4-bet-listen = { $n }, where only *{ $answer }* wins. The first number that breaks a rule is its *score*.
week4-shade-do = On *sheet A*, pairs shade each row whose winning move is not N.
week4-shade-ask = Where does taking N fail? What do those numbers have in common?
week4-shade-listen = Powers of a prime, and then the squares { $squares }. That leaves { $others }
    on its own.
week4-shade-stuck = Ask how many different primes each shaded number has.
week4-shade-quick = Ask which number just past 100 is like 72, and what wins on it. (108, where 18
    wins.)
week4-mend-do = Pairs write and mend rules on *sheet B*. Try their best rules on the screen, or
    against the table.
week4-mend-ask = How far can your rule get before it fails?
week4-mend-listen = Mending one failure at a time scores { $scores }. Nobody has a rule that never
    fails.
week4-mend-stuck = Give them the last line: “When N is anything else, take N.” Ask what must come
    before it to mend 4.
week4-mend-quick = Ask whether the order of the lines matters. (Yes: the first line that fits
    decides.)
week4-pairs-do = The class tries one game against the computer or you. Then pairs play on *sheet C*.
week4-pairs-ask = You know the first move. Is that enough to win?
week4-pairs-listen = A first move is not enough. We need to know all the positions that are safe to
    leave.
week4-rows-do = Work through the example on *sheet D*, and play it out. Pairs do the rest.
week4-rows-ask = Can you win on 60 by counting four rows? What would prove that this always works?
week4-rows-listen = Taking *{ $answer }* leaves { $counts }. To prove it, show that no move leads
    from a pattern to a pattern, and that from anywhere else some move leads to one.
week4-open-do = Hand out *sheet E*, which goes home. Let them hunt for a pattern before they read
    its two boxes.
week4-open-ask = Each picture shows a winning move. Which could you have predicted?
week4-open-stuck = Look at just the top row of the sheet, and then at just the square grids.
week4-open-quick = Ask them to choose a family of grids, make a guess, and try to break it.
week4-exit-ask = What do you take on { $n }? Is that a guess, or do you have a proof?
week4-exit-listen = *{ $answer }* wins, and mirroring proves it.
week4-background = The rule of sheet D is proved for any power of one prime times two other primes,
    such as 84 or 90. The result on seven primes is in arXiv:1702.03018.
week4-crib = Up to 100, taking N wins except on these numbers. The move below wins as a first move,
    and also as a reply to N.
week4-bet = Break a rule
week4-bet-stuck = Play 2, then 3, then 4, and start with N each time.
week4-bet-quick = Ask for the next two numbers that break it. (8 and 9.)
week4-claim-loses = Prove that taking N loses on every square grid with three rows or more, such as
    36 or 216.
week4-claim-alone = Prove that if taking N wins, then no other first move wins.
week4-claim-shape = Taking 12 wins on 72. Find a winning move on 200, and prove that it wins without
    playing.
week4-proof-loses = The product of the two primes is still there. The second player takes it, which
    leaves two equal arms, and then mirrors.
week4-proof-alone = Taking N leaves a losing position, so every move from there leaves a winning
    one. Any other first move crosses out N too, so it leaves one of those same winning positions to
    the other player.
week4-proof-shape = 72 = 2³ · 3² and 200 = 2³ · 5². Writing 5 for each 3 matches the divisors, and
    keeps which divides which. So the games are the same, and 12 = 2² · 3 becomes 2² · 5 = 20.
