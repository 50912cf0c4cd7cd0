## The computer, and its hints

computer-not-sure = The computer had to guess.
computer-bad-seed = The seed must be a whole number.
hint-no-move-left = There is no move left to look for.
hint-too-big = There are too many numbers left to work this out.
hint-win-unknown = You can win from here, but the winning move is too hard to find.
hint-ask-later = Ask again when fewer numbers are left.
hint-lost = No move wins here, unless the other player makes a mistake.
hint-play-small = Cross out as few numbers as you can, and wait for a mistake.
hint-take-with-plan = { $count ->
    [0] Take { $taken }. { $plan }
   *[other] Take { $taken }. { $plan } You could also win with { $others }.
}
hint-can-win = { $count ->
    [one] You can win! Look for a move that crosses out just one number.
   *[other] You can win! Look for a move that crosses out { $count } numbers.
}
hint-take = { $count ->
    [0] Take { $taken }.
   *[other] Take { $taken }. You could also win with { $others }.
}

## Plans in full, for the terminal: how to go on winning

plan-only-poison = That leaves only { $poison }, and whoever must take it loses.
plan-none = That leaves { $left }. Every move from there has a winning reply.
plan-none-counted = That leaves { $count } numbers. Every move from there has a winning reply.
# A hint speaks to the player, and a review of them.
plan-go-on = { $you ->
    [yes] Go on by
   *[no] Whoever took { $taken } can go on by
}
plan-mirror = That leaves two equal arms, { $arms }. { plan-go-on } mirroring each move on the other
    arm.
plan-two-rows = That leaves two rows, { $rows }. { plan-go-on } keeping the first row one longer
    than the second.
plan-balance-heaps = { plan-go-on } keeping the heaps balanced: split each heap's size into
    different powers of two (1, 2, 4…), and leave an even number of each.
plan-nim = That leaves a game of Nim, with the heaps { $heaps }. { plan-balance-heaps }
plan-nim-of-many = That leaves a game of Nim, with a heap for each of { $firsts }.
    { plan-balance-heaps }
plan-four-rows = { $is_notch ->
    [yes] That leaves four rows: A { $a }, B { $b }, C { $c } and D { $d }. Count them: { $counts }.
        That is a notch: three the same, and D one less. { plan-go-on } leaving a notch or a balance
        every time. In a balance, A is B + C + 1, and D is the smaller of B and C.
   *[no] That leaves four rows: A { $a }, B { $b }, C { $c } and D { $d }. Count them: { $counts }.
        That is a balance: A is B + C + 1, and D is the smaller of B and C. { plan-go-on } leaving a
        notch or a balance every time. In a notch, A, B and C are the same, and D is one less.
}
plan-one-pair = That leaves { $left }. { plan-go-on } answering { $a } with { $b }, or { $b } with
    { $a }.
plan-pairs = That leaves { $left }. { plan-go-on } pairing { $pairs }, and answering each move with
    its partner.
plan-pair = { $a } with { $b }

## "Why?": the same plans as captions to pictures. Each must fit in about 20 words

why-open = Why?
why-go-on = Go on
why-close = Got it
why-busy = Working out why
why-arms = That leaves two arms of the same length. Copy each move on the other arm.
why-two-rows = That leaves two rows. The top row has one more number than the bottom row.
why-pairs = That leaves { $poison }, and numbers with partners. If the other player takes one, take
    its partner.
why-heaps = That leaves { $count } heaps, one in each row. A move takes from only one heap.
why-bundles = Split each heap into bundles of 1, 2, 4…, biggest first. Bundles of the same size pair
    up.
why-bundles-again = The bundles pair up again. Keep it that way, and you win.
why-four-rows = That leaves four rows. Count the numbers in each row.
why-notch = A, B and C are the same length, and D is one shorter. Call that a notch.
why-balance = A is one longer than B and C together. D matches the shorter of those. Call that a
    balance.
why-notch-or-balance = Leave a notch or a balance after each of your moves, and you win.
why-no-plan = Whatever the other player takes now, you have a winning answer.
why-suppose = Say the other player takes { $taken }. What would you take?
why-answer = { $result ->
    [won] Take { $answer }. Only { $poison } is left, so you win!
    [arms] Take { $answer }. The arms are the same length again. Keep copying, and you win.
    [two-rows] Take { $answer }. The top row has one more again. Keep it that way, and you win.
    [pairs] Take its partner, { $answer }. Keep taking partners, and you win.
    [heaps] Take { $answer }. Now make the bundles again.
    [four-rows] Take { $answer }. Now count the rows again.
   *[winning] Take { $answer }, and you can still win.
}

## The labels of those pictures, and what a screen reader says of them

sketch-count = { $count ->
    [one] { $count } number
   *[other] { $count } numbers
}
sketch-lettered-count = { $name }: { sketch-count }
sketch-group = { $kind ->
    [arm] Arm { $name }: { $numbers }.
    [heap] Heap { $name }: { $numbers }.
    [pair] Pair { $name }: { $numbers }.
   *[row] Row { $name }: { $numbers }.
}
sketch-empty = empty
sketch-bundles = Heap { $name } is bundled as { $sizes }.
