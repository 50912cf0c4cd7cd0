## Playing

game-instructions = { $mirrored ->
    [yes] Take turns to cross out a number and all its divisors. Whoever must take { $poison }
        loses.
   *[no] Take turns to cross out a number and all its multiples. Whoever must take { $poison }
        loses.
}
move-refused-at = Move { $turn }: { $error }
move-after-poison = The game is over: { $poison } has been taken.
move-taken-already = { $value } has been taken already.
move-went-with = { $value } is gone. Taking { $by } crossed it out too.
move-not-given = { $name } is not in the position that was given.
# $you is yes for a person who plays the computer, whose $name is then "You".
move-made = { $count ->
    [0] { $name } took { $taken }.
   *[other] { $name } took { $taken }, which also crossed out { $others }.
}
game-poison-loses = Whoever takes { $poison } loses.
game-only-poison-left = Only { $poison } is left.
game-nothing-to-undo = There is nothing to undo.
game-nothing-to-redo = There is nothing to redo.
game-is-over = The game is over.
game-needs-number = Pick a number.
game-listed-already = This board’s numbers are listed already.
game-list-first = The list comes first.
game-computers-turn = It is the computer’s turn.
game-not-computers-turn = It is not the computer’s turn.
game-earlier-dropped = There was no room to keep a very long game that you left. Its link still opens it.
game-none-earlier = There is no earlier game to go back to.
game-no-review = No review is open.
way-back-same-board = Back to the game before
way-back = { $is_game ->
    [yes] Back to your game on { $name }
   *[no] Back to your list for { $name }
}
left-game = { $count ->
    [one] The game on { $name }, { $count } move
   *[other] The game on { $name }, { $count } moves
}
left-list = { $count ->
    [one] The list for { $name }, { $count } number
   *[other] The list for { $name }, { $count } numbers
}
in-force-swapped = { $computer ->
    [yes] The computer starts
   *[no] Player 2 starts
}
in-force-level = Level: { level-name }
in-force-mirrored = Mirrored rule
in-force-no-hints = Hints off
in-force-no-undo = Undo off
in-force-view = View: { view-name }

## Playing. $who is you, computer, numbered (Player 1 or 2) or person, who is called $name

player-you = You
player-computer = The computer
player-waiting = { $who ->
    [you] You
    [computer] Computer
   *[person] { $name }
}
player-after-by = { $who ->
    [you] you
    [computer] the computer
   *[person] { $name }
}
player-turn = { $who ->
    [you] Your turn
    [computer] Computer’s turn
   *[person] { $name }’s turn
}
player-to-move = { $who ->
    [you] Your move
    [computer] Computer’s move
   *[person] { $name }’s move
}
# The name as it starts a sentence, where some languages give a numbered player an article.
player-as-subject = { $who ->
    [numbered] { $name }
   *[person] { $name }
}
player-wins = { $who ->
    [you] You win
    [computer] Computer wins
   *[person] { $name } wins
}
player-score = Games won: { $count }
match-won = { $who ->
    [you] You win!
    [computer] The computer wins!
   *[person] { $name } wins!
}
match-ask-again = { $nudge } Ask again to see it.
match-resume = Let the computer move
match-wait = It is the computer’s turn.
match-halted = The computer has stopped thinking.
match-thinking = Thinking
match-hinting = Looking for a hint
play-title = Playing on { $n }
play-hint = Hint
play-share = Share
play-undo = Undo
play-redo = Redo
finale-rematch = Rematch
finale-more = More
finale-next = Next: { $n }

## Options

options-opponent = Opponent
options-two-players = Two players
options-computer = Play the computer
options-level = Level
options-easy = Easy
options-medium = Medium
options-hard = Hard
options-perfect = Perfect
options-swapped = { $computer ->
    [yes] The computer starts
   *[no] Player 2 starts
}
options-mirrored = Mirrored rule
options-mirrored-meaning = A move crosses out divisors, and the biggest number loses.
options-name = Name
options-note = { $playing ->
    [yes] Names stay on this device. Changing the rule, or who starts, begins the game again.
   *[no] Names stay on this device.
}
options-earlier = Earlier games
options-done = Done
