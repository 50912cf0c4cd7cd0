## Strategies

strategies-title = Strategies
strategies-blurb = Try to beat the perfect computer. Then see the idea that does it.
strategies-mirrored = The mirrored rule is on. These steps are played by the usual rule.
strategies-lead = The computer never makes a mistake. If you start, the right idea still beats it.
strategies-read = Done: { $idea }
strategies-all-won = Done: you won on { $won }
strategies-try = Try { $next }
strategies-some-won = You won on { $won }. Try { $next }
strategy-bad-moves = Some of this link’s moves cannot be made.
strategy-number = Number
strategy-again = Try again
strategy-show-idea = Show the idea
strategy-all = All steps
strategy-now-try = Now try { $n }
strategy-mirrored = { $task } Here the rule is not mirrored.
lesson-board-won = { $n }, won
strategy-next = Next step
strategy-hunt = Hunt for patterns
lesson-try-it = Try it

## Strategies: the steps

step-one-prime-title = One prime
step-one-prime-task = Each of these numbers is built from just one prime. Can you beat the perfect computer?
step-one-prime-idea = Take the prime
step-one-prime-1 = 16 = 2·2·2·2. Every number here, except 1, is a multiple of 2.
step-one-prime-2 = So take 2. Only 1 is left, and you have won in one move.
step-one-prime-3 = It works for every power of a prime. On 27, take 3.
step-two-rows-title = A second prime
step-two-rows-task = These numbers have a second prime, used just once. Find a plan that beats all three.
step-two-rows-idea = Keep the bottom row one longer
step-two-rows-1 = The divisors of 24 make two rows. The top row is the bottom row times 3.
step-two-rows-2 = Take 24. Now the bottom row is exactly one longer, like a step.
step-two-rows-3 = Any move spoils the step. Here they take 8, and the rows are equal.
step-two-rows-4 = You can always mend it. Take 12, and the bottom row is one longer again.
step-two-rows-5 = If they cut the top row, the bottom row is too long.
step-two-rows-6 = So cut the bottom row, and the step is back.
step-two-rows-7 = Keep going. The smallest step of all is 1 alone, and they get it.
step-mirror-title = Square boards
step-mirror-task = These numbers use two primes equally often. Is there one plan for all three?
step-mirror-idea = Make two arms, then mirror
step-mirror-1 = 100 = 2·2·5·5, so its divisors make a square.
step-mirror-2 = Take 2 × 5 = 10. That leaves two arms of the same length.
step-mirror-3 = A move can only shorten one arm. Here they take 4.
step-mirror-4 = Do the same on the other arm: take 25. The arms match again.
step-mirror-5 = Whenever they have a move, so do you. So they are the one left with 1.
step-take-n-title = Always take N?
step-take-n-task = A friend says: "Just start with the biggest number. It always wins." Test that on these.
step-take-n-idea = Often true is not always true
step-take-n-1 = Taking N wins on 24. It wins on 86 of the 99 numbers from 2 to 100.
step-take-n-2 = But try it on 36.
step-take-n-3 = They take 6, and mirror you from then on. On 36, only 6 wins.
step-take-n-4 = It fails on 72 too, where only 12 wins. One example is enough to break a rule.
step-stealing-title = Going second
step-stealing-task = This time the computer starts. Can you beat it on any of these?
step-stealing-idea = The first player can steal any plan
step-stealing-1 = It cannot be done! The first player can win on every number above 1. Here is why.
step-stealing-2 = Imagine taking only N. If that is a winning move, the first player wins.
step-stealing-3 = If it is not, the second player must have a winning answer. Here it is 6.
step-stealing-4 = Then steal it, and play it first! It crosses out N anyway, so the board is the same.
step-stealing-5 = Either way, the first player has a winning move. But this proof never says which!
step-three-primes-title = Three primes
step-three-primes-task = These numbers use 3 once, 5 once, and some 2s. One plan beats all three.
step-three-primes-idea = Count four rows
step-three-primes-1 = 60 has four rows. They start with 1, 3, 5 and 15, and each step doubles.
step-three-primes-2 = Take N. The 15 row is one shorter than the other three, which are equal. Call that a notch.
step-three-primes-3 = If they cut the 15 row, the notch is too deep. Here they take 30.
step-three-primes-4 = Cut the 1 row until it is one longer than the 15 row. Take 4, and you have a notch again.
step-three-primes-5 = What if they had taken 6 instead? Now you need a second shape.
step-three-primes-6 = Take 10. The 1 row is one longer than the 3 and 5 rows together: 3 = 1 + 1 + 1.
step-three-primes-7 = And the 15 row is as long as the shorter of those two. With both, call it a balance.
step-three-primes-8 = From a notch or a balance, no move makes another. Here they take 3.
step-three-primes-9 = But then you can always make one. Take 4, and it balances: 2 = 0 + 1 + 1.
step-three-primes-10 = The smallest balance is 1 alone, and they get it. The same plan wins on 30 and 120.
step-open-title = Every number
step-open-task = You know that a winning move is there. Can you find it?
step-open-idea = Nobody knows
step-open-1 = On 360, only 6 wins. The computer knows that by working back through every position.
step-open-2 = On 720, both 15 and 20 win. For big enough numbers, no computer can check them all.
step-open-3 = Nobody has found a rule that works for every number. It is an open problem. Maybe you will!
