## Verdicts and their reasons

verdict-winning = Winning move
verdict-mistake = Mistake
verdict-no-win = No way to win
verdict-unknown = Not sure
review-better = { $moves } would have won.
review-no-moves = No moves have been made.
review-no-mistake-found = No mistake was found.
review-no-mistakes = Nobody gave a win away.
review-turning-points = { $count ->
    [one] Move { $turns } gave the win away.
   *[other] Moves { $turns } gave the win away.
}
review-partly-unknown = { $story } Some moves were too hard to judge.
review-wins = { $name } wins. { $plan }
review-gives-away = { $name } gives the win away.
review-all-lose = Every move loses here, unless the other player makes a mistake.
review-too-big = There are too many numbers left to work this out.
review-wins-briefly = { $name } is a winning move.
review-wins-at-once = { $name } wins. Only { $poison } is left.
review-no-win = { $name } loses, but so does every other move.
review-now-wins = { $opening } Now { $reply } wins.
review-reply-wins = { $opening } The reply { $reply } wins. { $plan }
review-win-unknown = Whoever goes next can win, but the winning move is too hard to find.
review-only-winner = Only { $taken } wins here.
review-some-winners = { $moves } wins here. Other moves may win too.
review-winners = { $moves } win here.

## The review screen

review-title = Review of { $n }
review-watch = Watch { $number }
review-previous = Previous
review-next = Next
review-try-again = Try again
review-show-answer = Show the answer
review-more = More
review-play-on = Play on from here
review-retry = Keep thinking
review-backwards = Work backwards from here
review-same = Same game?
review-analysis = Mark every move
review-judging = Checking the moves
review-analysing = Checking every move
review-stopped = Stopped.
review-moves = Moves
review-move = { $who ->
    [you] Move { $turn }: You took { $number }
    [computer] Move { $turn }: the computer took { $number }
   *[person] Move { $turn }: { $name } took { $number }
}
review-verdict = { $who ->
    [you] Move { $turn }, by you: { $caption }
    [computer] Move { $turn }, by the computer: { $caption }
   *[person] Move { $turn }, by { $name }: { $caption }
}
# $move says who took what. $who and $name are the other player.
review-mistake = { $who ->
    [you] { $move } That was a mistake: now you can win with { $reply }.
    [computer] { $move } That was a mistake: now the computer can win with { $reply }.
   *[person] { $move } That was a mistake: now { $name } can win with { $reply }.
}
review-trying = { $who ->
    [you] Trying your move: { $caption }
    [computer] Trying the computer’s move: { $caption }
   *[person] Trying { $name }’s move: { $caption }
}
review-badges = { $summary } Each label counts the moves to the end.
review-seek = There was a better move than { $number } here. Can you find it?
review-seek-another = Try another move in place of { $number }.
review-missed = { $caption } Try another number.
review-missed-to-reply = Not { $number }: the other player would answer { $reply } and win. Try
    another number.
review-found = You found it! { $caption }
review-ask = { $over ->
    [yes] { $move } Was that a good move?
   *[no] { $move } What would you take now?
}
review-no-move = { $ending } There is no move to make.
review-start = This is the start. Try any number. Your game will not change.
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
