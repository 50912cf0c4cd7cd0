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
