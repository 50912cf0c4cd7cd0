## Setting up a position

set-up-title = Set up a position
set-up-label = Numbers in the position
set-up-start = Start from here
set-up-all-on = All on
set-up-cancel = Cancel
set-up-number = Number
set-up-turn = Whose turn is it?
set-up-poison-stays = { $poison } is always on the board.
set-up-too-few = Only { $poison } is left. Put a number back, so that there is a game to play.
set-up-task = { $mirrored ->
    [yes] Mirrored rule: press a number to switch it off with its divisors. Press it again to put it back. { $count } numbers are on.
   *[no] Press a number to switch it off, or to put it back. { $count } numbers are on.
}
