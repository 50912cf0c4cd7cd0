## Build a board

build-title = Build a board
build-blurb = Draw a board of your own, a tile at a time. Play it, or challenge a friend.
build-poset = What is a poset?
build-my-board = My board
build-one = Build one
build-your-board = Your board
build-start-from = Start from
build-add = Add a tile
build-remove = Remove
build-challenge = Challenge
build-chosen = chosen
build-undone = You are back at the board before.
build-busy = Working it out
build-empty = Empty
build-empty-about = Every board starts with 1. Add a tile on top of it.
build-diamond = Diamond
build-diamond-about = A diamond. Choose the tiles that a new one will sit on. Then add it.
build-tree = Tree
build-tree-about = A tree: its branches never meet again. Choose a tile to grow one from.
build-subsets = Subsets
build-subsets-about = The subsets of three things, called 2, 3 and 5. So 10 stands for 2 and 5, and 1 for none.
build-range = 1 to 12
build-range-about = The numbers 1 to 12. Which tiles have nothing on top of them?
poset-1 = Look at the lines. Each leads up from a number to a multiple of it. A move takes a tile, and every tile that you can climb to from it.
poset-2 = Here are other numbers with the same lines. Every move works just as before. So the board is really the drawing, and the numbers are only names.
poset-3 = 2 is below 4, so those two are in order. But neither of 4 and 6 is below the other. Only some pairs are in order. That makes this a partially ordered set: a poset.
poset-4 = Posets are everywhere. Pack a bag from an apple (2), a pear (3) and a plum (5). One bag is below another if you can get there by adding fruit. The bags are the divisors of 30!
poset-5 = Any drawing with one bottom tile can have numbers. Give every other tile its own prime, and multiply by the primes of all the tiles below it. Here 30 is 5 × 2 × 3, and 42 is 7 × 2 × 3.
poset-6 = A poset has only two laws. If a is below b, and b is below c, then a is below c. And nothing is below itself. So you can never climb in a circle.
poset-7 = Now a challenge. Can you build a board where the second player wins? Can you build one that also has a single top tile, above all the others? If not, why not?
build-too-many-tiles = A board that is built here can have at most { $most } tiles.
build-too-many-digits = The common multiple of a built board can have at most { $most } digits.
build-full = The board is full, with { $most } tiles. Play it, or remove some.
build-choose = Choose the tiles that a new one will sit on. Then add it.
build-will-sit = The new tile will sit on { $on }.
build-added = The new tile is { $name }, the smallest number that sits on just { $on }.
build-renumbered = { $others ->
    [yes] Every multiple of { $on } is also a multiple of { $old }. So { $old } became { $now }, others changed to match, and the new tile is { $name }.
   *[no] Every multiple of { $on } is also a multiple of { $old }. So { $old } became { $now }, and the new tile is { $name }.
}
build-choose-to-remove = Choose the tiles to remove. 1 has to stay.
build-removed = You removed { $gone }.
build-redone = You are at the next board again.
build-typed = You added { $new }.
build-type-label = Type a tile to choose it, or a new number to add it
build-my-boards = My boards
