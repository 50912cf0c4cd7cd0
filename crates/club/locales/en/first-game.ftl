## The guided first game

guide-list = A divisor (or factor) goes into { $n } with nothing left over. Tap each divisor of { $n }.
guide-list-more = Does any other number go into { $n } with nothing left over?
guide-pad = Numbers to try
guide-first-move = Take a number. Its multiples go too: 6 goes with 2 or 3. Whoever must take 1 loses.
guide-multiple = { $others } is a multiple of { $taken }, so both are gone. Whoever must take 1 loses.
guide-computers-turn = You crossed out { $taken }. Now it is the computer’s turn.
guide-avoid-one = { $computer ->
    [yes] The computer took { $taken }. Whoever must take 1 loses, so take another number.
   *[no] { $taken } is gone. Now swap turns. Whoever must take 1 loses, so take another number.
}
guide-won = Only 1 is left, and the computer must take it. You win!
guide-lost = The computer took { $taken }. Only 1 is left for you, so the computer wins this time.
guide-friends = Only 1 is left, and whoever must take it loses. { $won }

## The next step after a game against the computer

finale-why = Show me the move that mattered
finale-try-again = Try again
finale-puzzle = Try a puzzle
