## Work backwards

backwards-title = Work backwards
backwards-blurb = Start at the end of the game, and find out which positions win.
lesson-show = Show
backwards-all = All positions
backwards-losing-ones = Losing ones
lesson-board = Board
backwards-gallery = Losing positions
backwards-winning = Winning
backwards-losing = Losing
backwards-show-one = Show one
backwards-watch = Watch
backwards-pause = Pause
lesson-start-again = Start again
lesson-put-back = Put back
backwards-question = Your turn. Winning or losing?
backwards-verdict = { $label ->
    [winning] This position is winning.
   *[losing] This position is losing.
}
backwards-spoken-move = { $label ->
    [winning] Take { $take }: winning.
    [losing] Take { $take }: losing.
   *[none] Take { $take }: no label.
}
backwards-spoken = Left: { $left }. { $moves }
backwards-winning-letter = W
backwards-losing-letter = L
backwards-graph = Positions
backwards-position = { $label ->
    [winning] { $left }: winning
    [losing] { $left }: losing
   *[none] { $left }: no label
}
backwards-take = take { $take }
backwards-opening = Each small board is a position. Choose one to see its moves. Start where the game ends.
backwards-finished = Every position has its label! To win, always move to a losing position.
backwards-so-far = Each small board is a position. So far you have labelled { $labelled } of { $positions }.
backwards-wins = Take { $moves }, and the other player gets a losing position.
backwards-too-soon = Too soon to tell. Taking { $take } leads to a position with no label yet. Label that one first.
backwards-end = Only { $poison } is left, so you must take it.
backwards-loses = You can take { $moves }, but the other player then has a winning position.
backwards-shown = { $wins ->
    [yes] { $reason } So this one is winning.
   *[no] { $reason } So this one is losing.
}
backwards-right = { $wins ->
    [yes] Yes, winning. { $reason }
   *[no] Yes, losing. { $reason }
}
backwards-wrong = Look again. { $reason }
backwards-too-many = More than { $most } positions can come from here, which is too many to draw with arrows. Here are just the losing ones.
backwards-no-position = There is no such position to label.
backwards-too-big = This board is too big to draw small. The gallery shows boards of up to { $most } numbers.
backwards-only-position = There is just one position, and it is losing.
backwards-lost-count = { $shown ->
    [one] Out of { $all } positions, { $shown } is losing.
   *[other] Out of { $all } positions, { $shown } are losing.
}
backwards-smallest = There are too many positions to show. These are the { $shown } smallest losing ones.
backwards-leave-one = { $count } Leave one of them to the other player, and you can always win.
backwards-rule = Follow the arrows. It is winning if some move leads to a losing position. If no move does, it is losing.
backwards-too-many-divisors = A drawn board can have at most { $most } divisors.
