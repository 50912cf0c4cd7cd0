## Sheets: week 3

week3-question = What is the board, really?
week3-own-boards = Your boards go on sheet A.
week3-a-title = Play on any numbers
week3-a-about = Boards such as 1 to 12, where going first may lose
week3-a-key = A. { week3-a-title }
week3-b-title = Draw the board
week3-b-about = Join numbers to their multiples, and meet the word poset
week3-b-key = B. { week3-b-title }
week3-c-title = Build a board
week3-c-about = Find numbers for a drawing, then invent one
week3-c-key = C. { week3-c-title }
week3-d-title = Play with heaps
week3-d-about = The game of Nim, inside 1, 2, 4, 8, 3, 9, 5
week3-d-key = D. { week3-d-title }
week3-e-title = Balance the heaps
week3-e-about = The rule that wins Nim, and five puzzles
week3-e-key = E. { week3-e-title }
week3-f-about = Six to a page, with heaps to find
week3-diamond = A diamond
week3-tree = A tree
week3-bow-tie = A bow tie
week3-cube = A cube
week3-games-task = Any numbers will do. Cross out a number and all its multiples; whoever must take
    1 loses. Play each board twice, and swap who starts.
week3-games-ask = On which boards would you rather go second? How would you win?
week3-key-reply = { $taken } with *{ $answer }*
week3-key-replies = On { $board }, answer { $replies }.
week3-lines-task = Draw a line from each number up to each of its multiples, but leave out the short
    cuts: if 2 is joined to 4 and 4 to 8, then 2 needs no line to 8.
week3-poset = You have drawn a *poset*, which is short for *partially ordered set*. It is ordered,
    because lines lead up from 2 to 12. It is only partially ordered, because no lines lead up from
    4 to 6, nor from 6 to 4.
week3-lines-question = *Cover up the numbers. Can you still tell what a move crosses out? How?*
week3-key-lines = A move crosses out a tile, and every tile that can be reached from it by going up
    lines. So the lines are the whole game, and the numbers are only names.
week3-build-task = Write a different number on each tile. One number must divide another *exactly
    when* lines lead up from it to the other. Then play: can the first player win?
week3-build-move = A winning first move, if there is one:
week3-own = Your own
week3-own-note = Start from 1. Then challenge another pair.
week3-key-build = Other numbers are right too, and the winning tiles are in the same places. This
    always works: give each tile the least common multiple of those that it sits on, times a prime
    not used before.
week3-key-second = Go second
week3-key-take = Take { $answer }
week3-heaps-task = The powers of each prime make a *heap*. How many heaps can one move change? Play
    each board twice, and swap who starts. Would you rather go first or second?
week3-balance-task = Each row is a heap, and 1 is left out of the picture. It is your turn. Can you
    win?
week3-balance-rule = Split each heap into bundles of *4*, *2* and *1*, with at most one of each, and
    mark them. The heaps are *balanced* if every column has an even number of
    marks.{ new-line }*Leave the heaps balanced after each of your moves, and you win.*
week3-balance-example = Column 4 is odd. Take *{ $answer }*, to leave { $sizes }.
week3-balance-move = Balanced already? If not, take
week3-key-heaps = Heaps
week3-key-bundles = In bundles
week3-key-balanced = *none*: the heaps are balanced
week3-exit-sizes = How big are the heaps?
week3-exit-poset = In your own words, what is a poset?
week3-key-exit = The heaps have { $sizes } tiles. *Take { $answer }*, which leaves { $left }. A
    poset is a set in which some things are above others, though two things may have neither above
    the other.
week3-play-do = Play on all the numbers from 1 to 12, by the usual rule. Let the class start.
week3-play-ask = How is this different from the divisors of 12? What does taking 7 cross out?
week3-play-listen = 7 crosses out only itself, and no number is a multiple of all the rest. Starting
    with *{ $answer }* wins.
week3-pairs-do = Pairs play each board of *sheet A* twice, and swap who starts.
week3-pairs-ask = Is it always better to go first?
week3-pairs-stuck = Start with 1, 2, 3, and try both first moves.
week3-pairs-quick = Ask for a board of their own on which the second player wins.
week3-lines-do = On *sheet B*, join each number to its multiples, with no short cuts: 2 to 4 to 8,
    but not 2 to 8. Begin together.
week3-lines-ask = Could we play on the drawing, with no numbers at all?
week3-lines-listen = Yes: a move crosses out a tile, and all that lines lead up to from it. Such a
    drawing is a *poset*. A family tree is another.
week3-lines-stuck = Take one number at a time. Ask what it makes when doubled, and when tripled.
week3-lines-quick = Ask what else is only partly in order. (Getting dressed: socks before shoes, but
    a hat at any time.)
week3-build-do = Pairs number the drawings on *sheet C*, then build a board for another pair.
week3-build-ask = Can every drawing be given numbers? Why can 6 and 12 not be the top of the bow
    tie?
week3-build-listen = 6 divides 12, but no line joins them. A new prime for each tile keeps it apart,
    so any poset with one bottom tile is a board.
week3-heaps-do = Pairs play *sheet D*, by the usual rule. Call each column a heap. End with
    { $board }, as a class.
week3-heaps-ask = How do you win with two heaps? Who wins with heaps of { $sizes }?
week3-heaps-listen = Make the two heaps equal, then copy. With these three, go second: after any
    move, you can leave two equal heaps.
week3-heaps-stuck = Use real counters. Start with two heaps of one, and then two heaps of two.
week3-heaps-quick = Ask for three other heaps on which the second player wins. (1, 4 and 5, or 2, 4
    and 6.)
week3-balance-do = Work through the example on *sheet E*. Pairs do the rest, and test by playing.
week3-balance-ask = Can one move keep the heaps balanced? Can you always balance them if they are
    not?
week3-balance-listen = A move changes one row, so some column turns odd. To balance, shrink a heap
    that has a mark in the biggest odd column.
week3-exit-ask = Which numbers belong in one heap? What do you take?
week3-exit-listen = The powers of one prime. Taking *{ $answer }* leaves { $sizes }.
week3-background = The drawings are called Hasse diagrams. The cube on sheet C is also the subsets
    of three things. The bundles on sheet E are the binary digits of a heap’s size.
week3-play = Play the class on 1 to 12
week3-play-stuck = Count up in steps of the number taken, and cross out each number that you land
    on.
week3-play-quick = Ask which numbers cross out only themselves. (7 to 12.)
week3-claim-equal = Two equal heaps are left. Prove that the player to move loses, however big they
    are.
week3-claim-balance = Prove the rule on sheet E, for three heaps of up to 7.
week3-claim-top = One number of a board, not 1, is a multiple of all the others. Prove that the
    first player can win. Why does your proof fail on 1, 2, 3?
week3-proof-equal = A move makes the heaps unequal. Take as many from the other heap, and they are
    equal again but smaller. So the second player always has a reply, and leaves 1 alone in the end.
week3-proof-balance = A move changes one row, so it spoils a balance. To restore it, pick a heap
    with a mark in the biggest odd column, and switch its marks in every odd column. That makes the
    heap smaller, so it is a move. No heaps at all is balanced, so whoever keeps balancing takes the
    last.
week3-proof-top = If taking that number loses to some reply, make the reply first. It crosses out
    that number too, so it leaves the same position. On 1, 2, 3, no number is crossed out by every
    move.
