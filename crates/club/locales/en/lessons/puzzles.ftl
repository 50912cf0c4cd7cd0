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
puzzle-right = Yes, { $value } is right! { $reply } Keep going.
puzzle-nudge = Look at { $moves }.
puzzle-answer = Take { $moves }.
puzzles-whole = Whole boards
puzzles-own = Your own
puzzle-graded = { $grade } { $seed }
puzzle-unknown = There is no puzzle called { $name }.
puzzle-title = Puzzle { $board }
puzzle-about = Playing on { $n }. { $odds }
puzzle-odds = About 1 player in { $odds } would win by luck.
puzzle-on-one = On 1 there is no move to find. Pick 2 or more.
puzzle-too-big = That board is too big for a puzzle. Every number up to 1,000 works.
puzzle-long-odds = Not even 1 player in a billion would win by luck.
