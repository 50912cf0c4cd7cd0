## The computer, and its hints

computer-not-sure = This position is too big to work out, so the computer is not sure of its move.
computer-looked-up = It looked that up in its atlas of first moves.
computer-bad-seed = The seed must be a whole number.
hint-from-atlas = { $answer } This comes from the atlas of solved numbers.
hint-no-move-left = There is no move left to look for.
hint-too-big = This position is too big to work out.
hint-win-unknown = You can win, since one number is on top of all the rest, but the winning move is
    not known.
hint-ask-later = Ask again when fewer numbers are left.
hint-lost = No move wins here against the best play.
hint-play-small = Cross out as little as you can, and watch for a slip.
hint-take = { $count ->
    [0] Take { $taken }. { $plan }
   *[other] Take { $taken }. { $plan } You could also win with { $others }.
}
hint-can-win = { $count ->
    [one] You can win from here. Look for a move that crosses out { $count } number.
   *[other] You can win from here. Look for a move that crosses out { $count } numbers.
}

## Plans: how to go on winning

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
