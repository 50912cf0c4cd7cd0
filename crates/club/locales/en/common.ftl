### Everything that a student or a leader reads. docs/languages.md says how to translate it.

## The language itself

# In its own words, for the switch.
language-name = English
thousands-mark = ,
# The least count that gets the mark.
thousands-from = 1000
list-comma = ,{" "}
list-and = { $rest } and { $last }
# May also choose by the first $digit of the last item, or by its $value.
list-or = { $rest } or { $last }
list-more = { $count } more
new-line = {"\u000A"}

## Names that every screen and sheet shares

player-numbered = Player { $number }
level-name = { $level ->
    [easy] easy
    [medium] medium
    [hard] hard
   *[perfect] perfect
}
view-name = { $view ->
    [list] list
    [grid] grid
   *[lattice] lattice
}
board-range = { $first } to { $last }
board-of-numbers = { $count ->
    [one] a board of { $count } number: { $name }
   *[other] a board of { $count } numbers: { $name }
}
