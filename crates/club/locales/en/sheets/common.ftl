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
paper-footer-edition = edition { $edition }
paper-plan-title = Week { $week }: { $question }
paper-page = page { $page }
paper-page-of-cards = { $letter }: { $title } · cut along the dashes · { paper-page }
paper-name = Name
paper-exit-slip = Exit slip
paper-first-move = First move
paper-winner = Winner
key-more = more
key-more-moves = The key’s answers have the rest.
key-first-wins-all = The first player can win all of these.
key-second-wins-all = Here it is better to go second.
key-minutes = about { $minutes } min
key-minutes-from = minutes { $from }–{ $to }
key-do = Do
key-ask = Ask
key-listen = Answer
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
paper-puzzles-do = Do the first puzzle together. Pairs do the others, or take them home.
paper-puzzles-ask = It is your turn, and you can win. What do you take?
paper-example = Example
paper-what-do-you-take = You go first. What do you take?
paper-how-do-you-know = How do you know that it wins?
key-exit-do = Each student fills in an *exit slip* alone, and hands it in.
paper-level = { $level ->
    [gentle] gentle
    [stretch] stretch
   *[standard] standard
}
paper-footer-no-seed = That footer has no seed. Type the whole line from the foot of a page, from
    its first word.
paper-footer-number = In a footer, a whole number comes after “{ $word }”.
paper-footer-word = A footer does not have { $word } there. Check it against the page.
paper-footer-newer = That page was printed by a newer version of the game. Use that version to make
    its key.
paper-footer-other-boards = That footer has only the code { $code } for its boards. Give the boards
    too, in the order of the game sheet.
key-sheet = sheet { $letter }
key-before = Read this page first. The plan for the hour follows.
key-rules = The rules
key-crib = Your best moves
key-crib-replies = The class starts on { $n }. Find their move, and take a number under it. If it
    says “none”, they chose well: cross out as little as you can, and wait for a mistake.
key-crib-later = Later on, find the numbers that are left. If they are not here, no move is sure to
    win.
key-they-take = They take
key-you-take = You take
key-left = Left
key-terms = Words
key-copies = What to copy
key-copy = { $serves ->
    [0] *{ $letters }:* one for the class.
    [1] *{ $letters }:* one for each student.
    [2] *{ $letters }:* one for each pair.
   *[other] *{ $letters }:* one for every { $serves } students, cut up.
}
key-hold-back = Hand out each sheet only at its step: a later sheet gives away an earlier one.
key-if-they-ask = If they ask
key-plan = The plan
key-plan-note = With a projector, press *{ lead-title }* on the game’s first screen. It has these
    same steps. Without one, write the numbers where everyone can see them.
key-spare-time = *Extras,* explained in the key if you print an extra sheet: { $extras }
key-extras = Extras
key-extras-note = Pick any of these, for spare time or another day.
key-take = Take *{ $answer }*.
key-move-on = On { $n }, take *{ $answer }*.
paper-proofs = Prove it
paper-proofs-about = Three claims that need an argument
paper-proofs-task = A proof must cover every case, so examples are not enough. Write yours so that a
    partner who doubts it is convinced.
paper-proofs-do = Discuss the first claim on *sheet P* together. Pairs write out all three proofs.
term-divisor = A *divisor*, or factor, of 12 goes into 12 exactly, as 3 does. Then 12 is a *multiple*
    of 3.
term-prime = A *prime* has just two divisors: 2, 3, 5, 7, 11, … The *prime factors* of 12 are 2 · 2
    · 3.
term-prime-power = A *power of a prime* is made of one prime only: 8 = 2 · 2 · 2.
term-winning-move = A *position* is the numbers that are left. After a *winning move* you can win,
    whatever the other player does.
term-square = A *square* is a number times itself: 36 = 6 · 6.
term-counterexample = A *conjecture* is a guess at a rule. A *counterexample* is one case that
    breaks it.
term-grid = A *grid* sets the divisors in rows. For 12 they are 1, 2, 4 and, above those, 3, 6, 12.
term-arms = Two *arms* are one row and one column that meet at the losing tile. To *mirror* is to
    copy each move in the other arm.
term-exit-slip = An *exit slip* is a short last question, which shows you what each student has
    learned.
term-labels = A position is *W* (winning) if the player about to move can win, and *L* (losing) if
    not. Each *card* on a sheet is one position.
term-backwards = To *work backwards* is to label the end of the game first, and then each position
    that leads to those already labelled.
term-board = A *board* is the numbers that a game starts with. This week they are any numbers, so
    skip rules 1 and 2.
term-poset = In a *poset*, or partially ordered set, some things are above others, but not every two
    compare. Here 12 is above its divisors 4 and 6, and neither of those is above the other.
term-nim = *Nim* is played with *heaps* of counters. Take any amount from one heap, and whoever
    takes the last counter wins. Here 2, 4, 8 is a heap of three.
