## Explore

explore-win = Learn to win
explore-see = See what the board is
explore-hunt = Hunt for a rule
explore-title = Explore
explore-lead = Play a few games first. Some of these give secrets away.
explore-puzzles = { $count } of { $all } solved
explore-steps = { $count } of { $all } steps
explore-listed = { $count ->
    [one] { $count } list finished
   *[other] { $count } lists finished
}
explore-same = { $count ->
    [one] Played on { $count } number
   *[other] Played on { $count } numbers
}
explore-built = Your board is waiting
explore-nim = { $count } of { $all } won
explore-rules = { $count ->
    [one] { $count } rule kept
   *[other] { $count } rules kept
}
explore-conjectures = { $count ->
    [one] { $count } conjecture
   *[other] { $count } conjectures
}
explore-labelled = { $count } of { $all } labelled
