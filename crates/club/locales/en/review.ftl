## The review

verdict-winning = Winning move
verdict-mistake = Mistake
verdict-no-win = No way to win
verdict-unknown = Not sure
review-better = { $moves } would have won.
review-no-moves = No moves have been made.
review-no-mistake-found = No mistake was found.
review-no-mistakes = Nobody gave a win away.
review-turning-points = { $count ->
    [one] The win changed hands at move { $turns }.
   *[other] The win changed hands at moves { $turns }.
}
review-partly-unknown = { $story } Some moves were too hard to judge.
review-wins = { $name } wins. { $plan }
review-gives-away = { $name } gives the win away.
review-all-lose = Every move loses here against the best play.
review-too-big = This position is too big to work out here.
review-reply-wins = { $opening } The reply { $reply } wins. { $plan }
review-win-unknown = The player to move can win, but this position is too big to work out how here.
review-only-winner = Only { $taken } wins here.
review-winners = { $moves } win here.

## The review

review-title = Review of { $n }
review-reply = Play the reply { $number }
review-previous = Previous
review-next = Next
review-find-better = Find a better move
review-take-back = Take back
review-play-on = Play on from here
review-retry = Try again
review-backwards = Work backwards from here
review-same = Same game?
review-analysis = Analysis
review-judging = Judging the moves
review-analysing = Analysing
review-stopped = Stopped.
review-moves = Moves
review-move = { $who ->
    [you] Move { $turn }: You took { $number }
    [computer] Move { $turn }: the computer took { $number }
   *[person] Move { $turn }: { $name } took { $number }
}
review-changed-hands = { $verdict }: the win changed hands
review-verdict = { $who ->
    [you] Move { $turn }, by you: { $reason }
    [computer] Move { $turn }, by the computer: { $reason }
   *[person] Move { $turn }, by { $name }: { $reason }
}
review-trying = { $who ->
    [you] Trying a move for you: { $reason }
    [computer] Trying a move for the computer: { $reason }
   *[person] Trying a move for { $name }: { $reason }
}
review-badges = { $summary } The badges count the moves to the end.
review-seek = There was a better move than { $number } here. Can you find it?
review-no-move = { $ending } There is no move to make.
review-start = This is the start. Take any number to try it. Your game is kept as it was.
tile-loses = loses
tile-wins-in = { $count ->
    [one] wins in { $count } move
   *[other] wins in { $count } moves
}
tile-loses-in = { $count ->
    [one] loses in { $count } move
   *[other] loses in { $count } moves
}
tile-badge = in { $count }
