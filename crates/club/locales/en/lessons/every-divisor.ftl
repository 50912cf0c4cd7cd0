## Find every divisor

class-list-title = Find every divisor
class-list-blurb = Three ways to list them all, and to be sure that none is missing.
class-list-pairs = Pairs
class-list-primes = Primes
class-list-taps = Tap
class-list-play = Play on { $n }
class-list-which-primes = Which primes make { $n }?
class-list-method = Method
class-list-show-me = Show me
class-list-so-far = Divisors so far
class-list-rectangles = Each rectangle that we can make gives a pair of divisors.
class-list-built = Every divisor is built from primes.
class-list-what-next = What comes next?
lesson-undo = Undo
taps-done = I have them all
lesson-play = Play
taps-opening = Which numbers go into { $n } with nothing left over? Tap one to try it.
taps-taken-back = { $number } is taken back. Tap a number to try it.
taps-pad = Numbers to try
taps-tried = { $divides ->
    [yes] { $number }, a divisor
   *[no] { $number }, not a divisor
}
class-list-too-many = A list for the class can have at most { $most } divisors.
class-list-too-big = That rectangle is too big to draw. Pick a number up to { $most }.
taps-too-big = That would take too many taps. Pick a number up to { $most }.
taps-complete = { $count ->
    [one] Yes, that is all of them! { $n } has { $count } divisor.
   *[other] Yes, that is all of them! { $n } has { $count } divisors.
}
class-list-end = { $count ->
    [one] { $answer } The old rectangles just turn round. { $n } has { $count } divisor.
   *[other] { $answer } The old rectangles just turn round. { $n } has { $count } divisors.
}
taps-incomplete = Not yet. Try the numbers in order, from 1, and skip none.
