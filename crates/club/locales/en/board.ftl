## The board

board-label = Board
board-type-label = Type a move, then press Enter
board-type-placeholder = Type a move
preview-poison = Careful: whoever takes { $number } loses.
preview-move = { $count ->
    [0] { $number } would cross out only itself.
   *[other] { $number } would also cross out { $others }.
}
preview-tap-again = { $preview } Tap { $number } again to take it.
tile-avoid = AVOID
tile-poison = the one to avoid
tile-gone = { $taken ->
    [yes] taken
   *[no] crossed out
}
tile-gone-by = { $taken ->
    [yes] taken by { $by }
   *[no] crossed out by { $by }
}
tile-wins = wins
tile-look-here = look here
views-label = View
views-list = List
views-grid = Grid
views-lattice = Lattice
views-explained = { $view ->
    [grid] In the grid, each step across or up multiplies by a prime.
    [lattice] In the lattice, each line leads up from a number to a multiple of it.
   *[list] The numbers are in order of size.
}
