## Typing: what cannot be read

typed-not-on-board = { $name } is not on this board.
typed-divisor-zero = 0 is not a divisor of { $whole }: nothing can be divided by 0.
typed-divisor-too-big = { $name } is not a divisor of { $whole }: it is too big.
typed-divisor-sum = { $name } is not a divisor of { $whole }. It leaves { $over } over, because
    { $whole } = { $times } × { $name } + { $over }.
typed-divisor-leaves = { $name } is not a divisor of { $whole }: dividing leaves { $over } over.
typed-zero = Every number divides 0, so its list would never end. Pick 1 or more.
typed-empty = The number is empty. Type one, such as 12.
typed-unequal-sides = The two sides of = are not equal. Type just one of them.
typed-negative = { $either_sign ->
    [yes] { $text } includes a number that is not positive. The game uses the whole numbers from 1
        up.
   *[no] { $text } is not positive. The game uses the whole numbers from 1 up.
}
typed-not-whole = { $text } is not a whole number.
typed-several = { $text } looks like more than one number. Type just one, or put * between them to
    multiply.
typed-point-unclear = { $text } is ambiguous: it could mean { $small } or { $large }. Type it
    without the point.
typed-bad-thousands = { $text } is neither a whole number nor thousands, which come in threes, as in
    5,040.
typed-too-deep = There are too many brackets or powers inside one another.
typed-double-factorial = !! is ambiguous. For a factorial of a factorial, type (3!)!
typed-negative-power = A negative power is not a whole number.
typed-unfinished = { $text } is unfinished: a number or a closing bracket is missing.
typed-bad-sign = { $text } has a sign that cannot be used here. Work it out first, or use only *, ^
    and !
typed-lone-sign = { $text } has a sign or a bracket with no number to go with it.
typed-unreadable = { $text } cannot be read as a number. Use digits, such as 12 or 2^2*3.
typed-item-unreadable = { $item } cannot be read as a number. Use digits, such as 1, 2, 3.
typed-one-or-many = Does { $typed } mean one number, or more? Type { $one } for one, or { $many }
    with a space after each comma.
typed-loose-sign = The list has a { $tie } that needs a number on each side.
typed-bad-signs = The list has signs that cannot be read. Type single numbers, or pairs such as 3x4.
typed-shape-family = { $text } is a family of shapes, which only a table takes.
typed-not-a-shape = { $text } is not a shape. Give the length of each chain, from 1 to a million or
    so, as in 10x42.
typed-shapes-backwards = The range { $first }..{ $last } runs backwards. Type { $last }..{ $first }.
typed-not-rows = { $text } is not a list of rows. Give the length of each, as in 9,6,2.
typed-exponents-outside = { typed-not-on-board } Its exponents run from { $least } to { $top }.
typed-list-empty = The list is empty. Type some numbers, such as 1, 2, 3, 4, 6, 9, or a range, such
    as 1 to 20.
typed-list-mirrored = The mirrored rule needs all the divisors of one number. Turn it off to play on
    a list of numbers.
typed-range-open = A range needs a number at each end, as in 1 to 20.
typed-dots-unclear = { $start }, … could reach { $last } by adding or by multiplying. Type one more
    number before the dots.
typed-dots-no-pattern = { $start }, … does not reach { $last } in equal steps. Check the numbers, or
    list them all.
typed-range-backwards = The range { $first } to { $last } runs backwards. Put the smaller number
    first: { $last } to { $first }.
typed-twice = { $name } is in the list twice. List each number once.
typed-zero-on-board = { $text } cannot be on a board, because every number divides 0. Start from 1.
# These list the words that can be typed in "from 1 to 20" and in "the divisors of 6 are 1, 2, 3, 6".
# A phrase comes before any word that it starts with.
typed-words-from = from
typed-words-to = up to, through, to
typed-words-are = are
# And these in "2, 3 and 6" and "3 times 4".
typed-words-and = and
typed-words-times = times, by
# What people put between thousands. With a point here, 1.200 is 1200 and is not asked about.
typed-thousands-marks = ,

## Limits

limit-passed = That is past the size limit:
limit-common-multiple = { limit-passed } the least common multiple of a board's numbers can have at
    most { $most } digits.
limit-range = { limit-passed } a range must end below 2^64.
limit-chosen-numbers = { limit-passed } a board can have at most { $most } chosen numbers, with 1.
limit-numbers-characters = { limit-passed } a list of numbers can have at most { $most } characters.
limit-list-hard-numbers = { limit-passed } a list can have at most { $most } long numbers that are
    hard to factor.
limit-list-characters = { limit-passed } a list can have at most { $most } characters.
limit-list-digits = { limit-passed } a list can have at most { $most } digits.
limit-number-digits = { limit-passed } a number can have at most { $most } digits.
limit-number-characters = { limit-passed } a number can have at most { $most } characters.
limit-product = { limit-passed } a product can have at most { $most } numbers past 2^64.
limit-game-characters = { limit-passed } a game in the page can have at most { $most } characters.
limit-link-digits = { limit-passed } a game in a link can have at most { $most } digits.
limit-divisors-digits = { limit-passed } a list of divisors can have at most { $most } digits.
limit-game-moves = { limit-passed } a game on this number can have at most { $most } moves.
limit-drawing = { limit-passed } a drawing can have at most { $most } divisors.
limit-lattice = { limit-passed } a lattice can have at most { $most } divisors.
limit-pack = { limit-passed } a pack can have at most { $most } boards.
limit-table-rows = { limit-passed } a table can have at most { $most } rows.
limit-line-bytes = { limit-passed } a line can have at most { $most } bytes.
limit-playable = This number has { $count } divisors. A game can have up to { $most } divisors.
number-zero = Every number divides 0, so its list of divisors never ends.
number-too-long = The number is past the size limit of { $most } digits.
number-too-hard = The number is too hard to factor; type it as a product, with no prime past 2^64.
number-too-many-divisors = The number is past the limit of { $millions } million divisors.
