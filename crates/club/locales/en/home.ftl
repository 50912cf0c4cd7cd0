## Picking a number

home-title = Pick a number
home-box-label = Your number, a list of numbers, or a game code
home-box-placeholder = Any number
home-is-code = That is a game code.
home-start = Start
home-question = Alone or with a friend?
home-alone = Alone
home-alone-means = Play the computer
home-friend = With a friend
home-friend-means = Take turns here
home-know-the-game = Know the game? Pick a number.
home-ladder = { $count ->
    [0] Start with { $next }, and work your way along.
   *[other] Well done so far! Next is { $next }.
}
home-ladder-done = You have done them all! Now try a number of your own.
home-ticked = { $won ->
    [yes] { $n }, won
   *[no] { $n }, played with a friend
}
home-for-leaders = For leaders:
home-how-to-play = How to play
home-rule-list = List every divisor of your number.
home-rule-turns = { $mirrored ->
    [yes] Take turns. Cross out a number and all its divisors.
   *[no] Take turns. Cross out a number and all its multiples.
}
home-rule-end = { $mirrored ->
    [yes] Whoever must take the biggest number loses.
   *[no] Whoever must take 1 loses.
}
home-example = { $mirrored ->
    [yes] An example on 28. Taking 2 crossed out 1 too. Taking 14 crossed out 7 too.
   *[no] An example on 28. Taking 14 crossed out 28 too. Taking 2 crossed out 4 too.
}
home-class-link = Class link
home-about = About
home-download = Download the offline file

## A number too large to play on

too-big-title = { $n } is too big to play here
too-big-some = Here are the first { $shown } of { $count }.
too-big-all = Here are all { $count }.
too-big-more = Show more
too-big-another = Pick another number
too-big-list = List its divisors
too-big-solve = Ask the solver
too-big-solving = Solving

## About the game

about-title = About the game
about-rules = The rules
about-rules-usual =
    Pick a number, and list all its divisors together: the numbers that go into it with nothing left over.
    Then take turns. Choose a number that is left, and cross it out with all its multiples. Whoever must take
    1 loses.
about-rules-mirrored =
    Under the mirrored rule a move crosses out a number’s divisors, and whoever must take the biggest number
    loses.
about-names = What is it really called?
about-names-text =
    It is Schuh’s game of divisors. When the number has two prime factors, it is Gale’s Chomp, which is played
    on a bar of chocolate. Project Euler’s “Divisor Nim” is a different game.
about-keys = Keys
about-key-arrows = Tab, arrow keys
about-use-arrows = Move among the numbers, and see what each would cross out.
about-key-enter = Enter, Space
about-use-enter = Take the number that has the focus.
about-key-digits = Digits, then Enter
about-use-digits = Type a move. Backspace corrects it, and Escape drops it.
about-key-pages = Left, right, Page Up, Page Down
about-use-pages = Step through a review or a lesson.
about-key-undo = Ctrl+Z, Ctrl+Y
about-use-undo = Undo and redo.
about-key-letters = Letters
about-use-letters = In projector mode, each button shows the letter that presses it.
about-key-escape = Escape
about-use-escape = In projector mode, leave a text box so that the letters work.
about-data = Your data
about-data-text =
    There are no accounts, and nothing is sent to anyone else. A game lives in its link. Names and progress
    stay on this device.
