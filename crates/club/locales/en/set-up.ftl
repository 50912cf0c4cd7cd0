## Setting up a position

set-up-title = Set up a position
set-up-label = Numbers in the position
set-up-start = Start from here
set-up-all-on = All on
set-up-cancel = Cancel
set-up-one-stays = 1 is always on the board.
set-up-task = { $count ->
    [one] Press a number to switch it off, or on again. The position has { $count } number.
   *[other] Press a number to switch it off, or on again. The position has { $count } numbers.
}
set-up-usual-rule = It will be played by the usual rule.
