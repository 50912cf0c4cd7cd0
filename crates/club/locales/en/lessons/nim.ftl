## Why "nim"?

nim-title = Why “nim”?
nim-blurb = An older game hides inside this one. Find it, and find the rule that wins it.
nim-you-start = You start
nim-it-starts = It starts
nim-who-starts = Who starts
nim-heaps = Heaps
nim-the-rule = The rule
nim-task = Choose who starts, and beat the perfect computer. Can you find a rule?
nim-next-board = Next board
nim-see-rule = See the rule
nim-any-title = Parts of any board
nim-parts = Parts
nim-play = Play Nim
nim-any-task = Type a number, a list or a range. Make some moves, and watch the board fall into parts.
nim-rule-title = The Nim rule
nim-use-it = Use it on any board
nim-hide = Hide
nim-balance = Balance
nim-what-to-show = What to show
nim-busy = Working out the parts
nim-not-known = not known
nim-spoken = { $heaped ->
    [yes] Heaps: { $sizes }. { $remark }
   *[no] Nim-values: { $sizes }. { $remark }
}
heaps-too-many = Too many to draw
heaps-one = one
heaps-none = none
heaps-yes = yes
heaps-no = no
heaps-in-pairs = In pairs?
heaps-table = The parts as heaps
heaps-counters = Counters
heaps-tiles = Tiles
heaps-bundles-of = { $size }s
heaps-heap = Heap
heaps-nim-value = Nim-value
nim-rule-1 = The powers of each prime make a heap. A move takes as much as you like from one heap, and whoever takes the last counter wins. That is Nim, the old game that gives ours its name.
nim-rule-2 = With two equal heaps, let the other player start. Whatever they take from one heap, take the same from the other. You will always have a move, so you win.
nim-rule-3 = Three heaps are harder. Whoever moves loses on 1, 2, 3, and on 1, 4, 5, and on 2, 4, 6, and on 3, 5, 6. Can you see why? Think before you turn the page.
nim-rule-4 = Split each heap into bundles of 1, 2, 4, 8 and so on, always making the biggest that you can. Here the bundles of each size pair up. We say that the heaps are balanced.
nim-rule-5 = A move changes just one heap, so it always spoils the balance. Here they took 4, and a bundle of 2 has lost its partner.
nim-rule-6 = You can always mend it. Pick a heap with the biggest left-over bundle, and cut it until all pair up. Here, take 3. The end of the game is balanced, so the last move will be yours.
nim-rule-7 = Other parts play like heaps too. From 2, 3 and 6 you can leave one counter, or two equal heaps, which count as 0. The smallest size that you cannot leave is 2. That is the part's nim-value.
nim-rule-8 = To win on any board, balance the nim-values of its parts. Sprague and Grundy proved this in the 1930s. Bundles are binary digits, and what is left over is their exclusive or.
nim-rule-9 = So why is our game hard? The divisors of one number start as a single part, and nobody knows a quick way to find its nim-value. But take 6 here, and it falls into heaps.
heaps-unbalanced = { $count ->
    [one] Not balanced: a bundle of { $sizes } is left over. Whoever moves next can win.
   *[other] Not balanced: bundles of { $sizes } are left over. Whoever moves next can win.
}
heaps-then = { $earlier }, then { $later }
heaps-recalled = The winner left heaps of { $left }. What is special about those?
heaps-none-left = No heap is left.
heaps-about = A move takes from one heap, and leaves the others alone.
heaps-one-part = This is all one part. It plays like a heap the size of its nim-value.
heaps-parts = No move changes two parts. Each plays like a heap the size of its nim-value.
heaps-too-big = A part is too big to work out here. Make some moves, and look again.
heaps-balanced = Balanced: the bundles all pair up. Whoever moves next loses to best play.
