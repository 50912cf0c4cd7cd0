## The atlas

atlas-title = Atlas of winning moves
atlas-blurb = Spoilers! The winning first moves of thousands of numbers, to hunt for patterns in.
atlas-opening = Which first move wins? Make a guess, then look up your number.
atlas-least = Least N
atlas-shape = Shape
atlas-moves = Winning moves
atlas-missing-numbers = Missing numbers
atlas-unsolved = Not solved here
atlas-place = column { $column } of row { $row }
atlas-bite = Take { $places }.
atlas-numbers = Numbers
atlas-shapes = Shapes
atlas-pictures = Two primes
atlas-missing = Missing
atlas-all = All
atlas-not-n = N does not win
atlas-several = Several win
atlas-filter = Filter
atlas-rows = Rows
atlas-browse = Or browse
atlas-mirrored = The mirrored rule is on. These moves are for the usual rule. For yours, divide N by the move.
atlas-answer = Answer
atlas-looking = Looking it up…
atlas-busy = Solving
atlas-stopped = Stopped before there was an answer.
atlas-any = Any number
atlas-look-up = Look up
atlas-caption = { $part ->
    [numbers] Press a number to play it. The letters stand for its primes.
    [shapes] Numbers of one shape are one game, so each row answers them all.
    [pictures] Each dot is a winning first move. The shaded squares go with it. The bottom left square is 1.
    [missing] Each square is a shape, from the smallest. The hollow ones are not in the atlas: their games are very large.
   *[none] The answer will show here.
}
atlas-extent = { $missing ->
    [0] The atlas has every number up to { $end }.
    [one] The atlas has every number up to { $end }. From there to { $horizon }, just one number is missing.
   *[other] The atlas has every number up to { $end }. From there to { $horizon }, { $missing } numbers are missing: those of { $lacking } of the { $shapes } shapes.
}
atlas-unknown = { $n } is not in the atlas, and this page could not solve it within its limits. The first player can win, but this page cannot say how.
atlas-on-one = On 1 the first player has lost at once.
atlas-take = On { $n }, take { $moves }.
atlas-counts = Positions: { $all }. Losing: { $lost }.
