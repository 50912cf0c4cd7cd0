## Sheets: week 2

week2-question = How do you find a winning move?
week2-own-boards = Your boards are played in the tournament, on sheet E.
week2-a-title = Work backwards on 12
week2-a-about = Every position, with an arrow for each move
week2-a-key = A. { week2-a-title }
week2-b-title = Work backwards on 30
week2-b-about = Three primes, and no arrows to help
week2-b-key = B. { week2-b-title }
week2-c-title = Work backwards on 36
week2-c-about = A square grid, where the winning move is a surprise
week2-c-key = C. { week2-c-title }
week2-d-about = Twelve new puzzles, from warm-up to fiendish
week2-e-title = Tournament
week2-e-about = Two games on each board, with a running score
week2-e-key = E. The tournament
week2-f-about = Six to a page, with one position to label
week2-alike-ask = Which cards are really the same game?
week2-lost-ask = What patterns do the L cards have?
week2-alike = Cards that differ only by swapping the primes 2, 3 and 5 are the same game.
week2-lost = Each L is two equal arms, or else two rows or two columns of which the one with the
    black tile is longer by one.
week2-tournament-task = Play each board twice, and swap who starts. Whoever must take the black tile
    loses.{ new-line }After each game, write how many games each of you has won so far.
week2-score = Score after game
week2-player = Player *{ $stroke }*
week2-exit-task = It is your turn. Circle a winning move.
week2-key-exit = *Take { $answer }.* That leaves { $left }: two rows, of which the one with the
    black tile is longer by one. The same shape is an L on sheet A.
week2-before = *Copy* sheets A to E for each pair, and cut up an exit slip (F) for each student. If
    they worked backwards on 12 last week, sheet A is only a reminder.
week2-after = *On a screen:* Explore has Work backwards, which checks each label, and more
    Puzzles.{ new-line }*If they ask:* working backwards solves any N in principle, and it is what
    the computer does. The trouble is how fast the number of positions grows.
week2-recall-do = Recall the rules by playing the class on 12. Let them start.
week2-recall-ask = Did that move win because it was good, or because I played badly? How could we be
    sure?
week2-recall-listen = One game proves nothing. We must have an answer to every reply.
week2-label-do = Label *sheet A* together, from the bottom. W and L are for the player about to
    move.
week2-label-ask = Which card can we label next? Why does W need one arrow, when L needs them all?
week2-label-listen = You choose your own move, so one good arrow is enough. { $summary }
week2-halves-do = Half the pairs take *sheet B*, and half *sheet C*. Quick pairs do both.
week2-halves-ask = Which earlier cards can this one become? Is there a quicker way than trying every
    move?
week2-halves-listen = Look only for a way to reach an L. { $thirty } { $thirty_six }
week2-share-do = A pair from each half draws its L cards for the class.
week2-share-ask = What do the L cards on 36 have in common? Why can no move lead from one L to
    another?
week2-share-listen = { week2-lost } A card with a move to an L is a W.
week2-puzzles-do = Start the puzzles on *sheet D*. The rest are homework.
week2-puzzles-ask = Which L could you leave? Could a second move win too?
week2-puzzles-listen = Aim for a shape that is known to lose. { $several }
week2-tournament-do = Pairs play the tournament on *sheet E*, and keep the score.
week2-tournament-ask = Have you met this board in disguise? Why is it fair to swap who starts?
week2-tournament-listen = { $twins } With best play, who starts decides who wins.
week2-exit-ask = Can you name the L that you leave?
week2-exit-listen = Taking *{ $answer }* leaves two rows that differ by one.
week2-summary = On { $n }, { $lost } of the { $cards } cards are L, and *{ $answer }* wins.
week2-one-answer = Here each puzzle has just one answer.
week2-several-answers = More than one move wins in { $numbers }.
week2-twin = { $twin } is like { $known }
week2-no-twins = Once few tiles are left, look for a card from today.
