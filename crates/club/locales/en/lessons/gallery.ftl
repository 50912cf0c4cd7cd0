## The gallery of losing positions: row lengths, playing one, and the table

gallery-key = { $layered ->
    [yes] Under each is how long its rows are, starting with the row of { $poison }. A bar starts the next layer.
   *[no] Under each is how long its rows are, starting with the row of { $poison }.
}
gallery-task = Press one to play it. The computer has to move first.
gallery-spoken = Left: { $left }.
gallery-copy = Copy as a table
gallery-copied = Copied. Paste it into a spreadsheet.
gallery-row = Row of { $first }
gallery-numbers = Numbers left
