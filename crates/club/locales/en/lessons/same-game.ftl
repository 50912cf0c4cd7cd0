## Same game?

same-title = Same game?
same-blurb = Play on three numbers at once, and see why they feel alike.
same-chocolate = Chocolate
same-chomp = Chomp
same-too-big = Three boards of that size do not fit. Pick a number with up to { $most } divisors.
same-won = Player { $player } wins on every board at once.
same-move-on = { $taken } on { $n }
same-moves = { $moves } are the same move.
same-reason = { $numbers } are all { $pattern }. Only the names of the primes change, so they are one game.
same-bar = { $mirrored ->
    [yes] Rub out the numbers and you have Chomp. Bite a square of chocolate, and everything below it and to its left. Do not eat the poisoned corner!
   *[no] Rub out the numbers and you have Chomp. Bite a square of chocolate, and everything above it and to its right. Do not eat the poisoned corner!
}
same-on-one = No other number plays like 1. Pick 2 or more.
same-opening = Take a number on any board, and watch the others.
