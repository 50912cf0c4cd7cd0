## Sheets: week 2

week2-question = How do you find a winning move?
week2-own-boards = Your boards are played in the tournaments, on sheets E and G.
week2-a-title = Work backwards on 12
week2-a-about = Every position, with an arrow for each move
week2-a-key = A. { week2-a-title }
week2-b-title = Work backwards on 30
week2-b-about = Three primes, and no arrows to help
week2-b-key = B. { week2-b-title }
week2-c-title = Work backwards on 36
week2-c-about = A square grid, where the winning move is a surprise
week2-c-key = C. { week2-c-title }
week2-d-about = Twelve more puzzles, the easiest first
week2-e-title = Tournament
week2-e-about = Two games on each board, with a running score
week2-e-key = E and G. The tournaments
week2-f-about = Six to a page, with one position to label
week2-alike-ask = Which cards are really the same game?
week2-lost-ask = What patterns do the L cards have?
week2-alike = Cards that differ only by swapping the primes 2, 3 and 5 are the same game.
week2-lost = Each L is two equal arms, or else two rows or two columns of which the one with the
    losing tile is longer by one.
week2-tournament-task = Play each board twice, and swap who starts. Whoever must take the black tile
    loses.{ new-line }After each game, write how many games each of you has won so far.
week2-score = Score after game
week2-player = Player *{ $stroke }*
week2-exit-task = It is your turn. Circle a winning move.
week2-key-exit = *Take { $answer }.* That leaves { $left }: two rows, of which the one with the
    black tile is longer by one. The same shape is an L on sheet A.
week2-recall-do = Recall the rules by playing the class on 12. Let them start.
week2-recall-ask = Was that a good move, or just a lucky one? How could we be sure?
week2-recall-listen = One game proves nothing. We must have an answer to every reply.
week2-recall-stuck = Take back the loser’s last move, and try a different one.
week2-recall-quick = Ask how many different positions the game on 12 has. (Nine.)
week2-label-do = Label *sheet A* together, from the end of the game. Write W if the player about to
    move can win, and L if not.
week2-label-ask = Which position can we label next? Is it winning or losing?
week2-label-listen = One arrow to an L makes a W, since you choose your own move. An L has only
    arrows to W. { $summary }
week2-label-stuck = Say “It is your turn, and this is what is left.” Follow each arrow with a
    finger.
week2-label-quick = Ask them to beat you on 12, using only the sheet.
week2-share-do = Pairs draw their L cards for everyone. Then the class starts on 36, against the
    computer or you.
week2-share-ask = What do the losing positions have in common? Can you win with them?
week2-tournament-do = Pairs play the tournament on *sheet E*, and keep the score.
week2-tournament-ask = Have you met this board in disguise? Why is it fair to swap who starts?
week2-tournament-listen = { $twins } With best play, who starts decides who wins.
week2-exit-ask = What do you take? Which losing position does that leave?
week2-exit-listen = Taking *{ $answer }* leaves two rows that differ by one.
week2-summary = On { $n }, { $lost } of the { $cards } cards are L, and *{ $answer }* wins.
week2-twin = { $twin } is like { $known }
week2-no-twins = Once few tiles are left, look for a card from today.
week2-g-title = Class ladder
week2-g-about = A tournament for up to 32, in which nobody is knocked out
week2-background = Working backwards solves any N in principle, and it is what the computer does.
    The trouble is how fast the number of positions grows.
week2-square-do = Pairs label *sheet C*, in order. Check the first few together.
week2-square-ask = Which first move wins on 36? Must you try every move to find out?
week2-square-listen = Look only for a way to reach an L. { $summary }
week2-square-stuck = Cover the tiles that a move crosses out. Find the earlier card that matches
    what is left.
week2-square-quick = Ask them to guess the winning move on 100, and to test it on a partner.
week2-share = Use the losing positions
week2-share-stuck = Look at the shapes, and not the numbers. Count the tiles in each row and column.
week2-share-quick = Ask why no move leads from one L to another. (A card with a move to an L is a
    W.)
week2-cube-do = Pairs label *sheet B*, in order.
week2-ladder-do = Number the tables, and seat two at each. Pin up *sheet G*, read out its rule, and
    play four rounds.
week2-ladder-ask = Who can climb to table 1? Which first moves win?
week2-ladder-task = Sit two at each table. If one student is left over, make a team of two. In each
    round, write both names and circle the winner.
week2-ladder-rule = List the round’s numbers on scrap paper, and play one game. *The winner moves
    one table towards table 1, and the loser one table away.* Where there is no table to go to,
    stay. A player who has just moved away starts the next game. Otherwise, toss a coin.
week2-ladder-table = Table
week2-ladder-round = Round { $round }{ new-line }{ $board }
week2-claim-rows = Two rows are left. The one with the losing tile is longer by one. Prove that the
    player to move loses.
week2-claim-labels = Prove that working backwards gives every position a label, W or L, on any N.
week2-claim-count = The grid of 12 has two rows of 3, and 9 positions. How many positions have two
    rows of k? Prove it.
week2-proof-rows = If they cut the short row, cut the long row until it is one longer. If they cut
    the long row, the rows become equal: take the last tile of the other. So they get the same shape
    back each time, down to the losing tile alone.
week2-proof-labels = Suppose not, and take an unlabelled position with the fewest tiles. Every move
    leaves fewer tiles, so it leads to a label. If one of those is L, this position is W. Otherwise
    it is L. So it has a label after all.
week2-proof-count = The row with the losing tile keeps a tiles, from 1 to k. The other keeps from 0
    to a, which is a + 1 choices. The sum 2 + 3 + … + (k + 1) is k(k + 3) ÷ 2.
