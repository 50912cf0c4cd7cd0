## A picture of the board

picture-label = Picture
picture-drawing = Drawing
picture-task = For a slide, copy the picture or save it.
picture-alt = The board, as it will be copied or saved
picture-copied = Copied. Paste it into a slide.
picture-copy-by-hand = This browser will not copy it. Right-click or hold the picture.
picture-failed = This browser could not make the picture.
picture-close = Close
picture-save = Save { $format }
picture-saved = Look for { $file } in your downloads.

## Pictures

picture-left = { $count ->
    [0] Still in play: nothing.
   *[other] Still in play: { $left }.
}
picture-title = Divisor nim on { $name }
picture-winner = { $winner } wins
picture-to-move = { $player } is to move
picture-outcome = { $wins ->
    [yes] { $count ->
        [0] The player to move can win.
        [one] The player to move can win. Winning move: { $moves }.
       *[other] The player to move can win. Winning moves: { $moves }.
    }
   *[no] The player to move loses against the best play.
}
picture-moves = Moves: { $moves }.
picture-right = Right: { $times }.
picture-up = Up: { $times }.
picture-layers = Layers: { $times }.
picture-up-a-line = Up a line: { $times }.
picture-nothing-left = Nothing is left to work backwards from. Leave out the last move.
picture-too-many = More than { $most } positions can arise from here, which is too many to draw.
    Choose a smaller board, or give some moves.
picture-labels = { $solved ->
    [yes] W: the player to move can win. L: the player to move loses. A thick arrow is a winning
        move, and ends at an L.
   *[no] W: the player to move can win. L: the player to move loses.
}
