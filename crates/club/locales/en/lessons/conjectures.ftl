## Our conjectures

conjectures-title = Our conjectures
conjectures-blurb = Write down the first moves that you think win, then build a rule and test it.
conjectures-mirrored = The mirrored rule is on. This table is checked by the usual rule.
conjectures-added = Added { $take } on { $n }.
conjectures-removed = { $count ->
    [one] Removed { $take } on { $n }.
   *[other] Removed { $count } rows.
}
conjectures-put-back = { $count ->
    [one] Put back { $take } on { $n }.
   *[other] Put back { $count } rows.
}
conjectures-busy = Checking { $n }
conjectures-checked = { $finding ->
    [wins] { $take } on { $n }: Wins.
    [loses] { $take } on { $n }: Does not win.
   *[too_big] { $take } on { $n }: Too big to check.
}
conjectures-offer-back = { $count ->
    [one] Put back { $take } on { $n }
   *[other] Put back { $count } rows
}
conjectures-table = Our table
rules-title = Test a rule
conjectures-opening = A conjecture is a careful guess. Which first move do you think wins?
conjectures-check-all = Check all
conjectures-group = Group by shape
conjectures-clear = Clear
conjectures-repeated = That one is in the table already.
conjectures-move = Winning move
conjectures-add = Add
conjectures-step-play = Play a number a few times.
conjectures-step-write = Write down the first move that you think wins.
conjectures-step-check = Check it. Then look for a pattern in your table.
conjectures-we-think = We think
conjectures-is-it-true = Is it true?
conjectures-ledger = Conjectures
conjectures-shape = Shape { $sides }: { $pattern }
conjectures-finding = { $finding ->
    [wins] Wins
    [loses] Does not win
   *[too_big] Too big to check
}
conjectures-check = Check
conjectures-check-row = Check { $take } on { $n }
conjectures-remove-row = Remove { $take } on { $n }
conjectures-waiting = Waiting for the server
conjectures-unfit = The table takes numbers from 2 up to 19 digits long.
conjectures-too-many-at-once = At most { $most } rows can be removed at once.
conjectures-full = The table can have at most { $most } rows. Remove some first.
