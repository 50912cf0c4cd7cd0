## Playing in the terminal: the words to type. The first of each is the one that help shows

play-word-done = done
play-word-skip = skip
play-word-hint = hint
play-word-undo = undo
play-word-redo = redo
play-word-review = review
play-word-rematch = rematch, again, play again
play-word-back = back
play-word-help = help, ?
play-word-quit = quit, exit, q
# These come before a number. A phrase comes before any word that it starts with.
play-word-remove = remove
play-word-take = take, cross out, remove
# What may stand between those and the number.
play-word-the = the

## Playing in the terminal

play-try-help = { $error } Type help to see the words that you can use.
play-board = { $chosen ->
    [yes] You have { $echo }.
   *[no] Your number is { $echo }.
}
play-too-large = { $error } The commands divisors and solve take larger numbers.
play-pick = Pick a number. Good ones, from easy to hard: { $numbers }.
play-pick-help = { $invitation } Type quit to leave.
play-nothing-yet = Nothing has happened yet. Pick a number.
play-list-task = List the divisors of { $n } together: the numbers that go into it with nothing left
    over.{ new-line }Type done when you think you have them all, or help.
play-list-prompt = List
play-list-complete = That is all of them. Well done!
play-list-incomplete = Not there yet. { $hint }
play-list-left-off = { $several } of those numbers were left off.
play-list-no-hint = Do you think you have them all? Type done to find out.
play-list-empty = The list is empty.
play-list-so-far = So far: { $numbers }
play-help-listing = Type divisors, one or many at a time: 3, or 1, 2, or the pair 3x4.
play-help-done = check the list
play-help-nudge = get a nudge; ask again to be told
play-help-remove-example = remove 3
play-help-remove = take a number off the list
play-help-undo-change = take back the last change, or make it again
play-help-skip = go straight to the game
play-help-quit = leave
play-help-turns = Type a number to take it.
play-help-preview = see what 4 would cross out
play-help-hint = get a winning move, if there is one
play-help-undo-move = take back your last move, or make it again
play-help-review = find out which moves were good
play-help-rematch = start again, with the other player first
play-help-back = return to the game before a rematch
play-level = The computer is playing at level { level-name }, with seed { $seed }.
play-strokes = Strokes show who crossed out what. { $first }  { $second }  Type help for more.
play-computer = The computer
play-you = You
play-wins = { $you ->
    [yes] You win!
   *[no] { $name } wins!
}
play-score = Wins so far. { $first }: { $one }. { $second }: { $two }.
play-what-next = Type review, rematch, undo or quit.
play-next-prompt = Next
play-list-is-over = The list is complete. Type a number to take it.
play-game-is-over = { game-is-over } { play-what-next }
play-undone = Taken back.
play-try-back = { $error } Type back for the game before.
play-rematch = A new game. { $first } will go first.
play-none-before = There is no game before this one.
play-went-back = Back to the game before.
play-preview = { $taken } would cross out { $removed }.
play-reviewed-move = { $name } took { $taken }
