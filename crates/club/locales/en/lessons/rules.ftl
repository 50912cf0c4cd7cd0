## Test a rule

rules-invitation = Build a rule for the first move. The first line that fits N is the one used.
rules-mirrored = The mirrored rule is on. Rules are tested by the usual one.
rules-raised = Line { $old } is now line { $now }.
rules-line-removed = Removed line { $line }. Undo brings it back.
rules-best = { $headline } It is your best, so it is kept.
rules-not-kept = The rule was not kept. { $cause }
rules-to-beat = Score to beat: { $score }
rules-play = Play { $n }
rules-try = Try taking { $take }
rules-open-rule = Open the rule “{ $text }”
rules-remove-rule = Remove the rule “{ $text }”
rules-busy = Testing
rules-test = Test the rule
rules-add = Add a line
rules-last-test = The last test
rules-keep = Keep this rule
rules-put-back = Put back the rule
rules-back = The rule is back.
rules-ledger = Our rules
rules-score = Score
rules-rule = Rule
rules-added = The new line is line 1, so it is tried first.
rules-kept = The rule is kept.
rules-removed = Removed the rule.
rules-scoring = How far does your rule get before it breaks?
rules-unbroken = No number that was tested breaks your best rule
rules-changed = The rule has changed since this test.
rules-open = Open
rules-no-score = None
rules-your-rule = Your rule
rules-when = When N
rules-take = take
rules-when-menu = When N, line { $line }
rules-take-menu = Take, line { $line }
rules-raise = Move line { $line } up
rules-remove-line = Remove line { $line }
rules-too-long = A kept rule can have at most { $most } characters.
rules-full = The list can have at most { $most } rules. Remove some first.
when-primes = { $count ->
    [2] has two different primes
    [3] has three different primes
    [4] has four different primes
    [5] has five different primes
   *[other] has { $count } different primes
}
when-shape = has the shape of { $least }
take-smallest = its smallest prime
take-largest = its largest prime
take-root = its square root
take-product = the product of its primes
take-over-smallest = N ÷ its smallest prime
take-over-largest = N ÷ its largest prime
take-over-product = N ÷ the product of its primes
take-like = what { $taken } is on { $least }
when-prime = is a prime
when-prime-power = is a prime power
when-square = is a square
when-no-repeats = has no prime twice
when-equal-powers = has each prime equally often
when-any = is any number
when-else = is anything else
rules-always = Always take { $take }.
rules-line = When N { $when }, take { $take }.
rules-no-line = No line says what to take on { $n }.
rules-no-root = Line { $line } asks for the square root of { $n }, which is not a whole number.
rules-takes-one = On { $n }, line { $line } takes 1, and whoever takes 1 loses.
rules-takes = { $wins ->
    [yes] On { $n }, line { $line } takes { $taken }, which wins.
   *[no] On { $n }, line { $line } takes { $taken }, which gives the win away.
}
rules-too-many-lines = A rule can have at most { $most } lines.
rules-bad-line = { $text } is not a line of a rule.
rules-left-out = The link's rule was left out. { $cause }
rules-no-proof = That is not yet a proof.
rules-never-fails = The rule works on every number from 2 to { $end }.
rules-first-failure = { $worked ->
    [0] The rule fails at once, at { $n }.
    [1] The rule works for { $last }, and first fails at { $n }.
   *[other] The rule works from 2 to { $last }, and first fails at { $n }.
}
rules-overall = It wins on { $won } of the { $tried } numbers from 2 to { $end }.
rules-later = { $count } It next fails at { $later }.
rules-unused = Never used: the lines above it cover its numbers.
rules-line-wins = { $count ->
    [one] Used on { $count } number, and wins.
   *[other] Used on { $count } numbers, and always wins.
}
rules-line-fails = { $count ->
    [one] Used on { $count } number. Fails at { $n }.
   *[other] Used on { $count } numbers. First fails at { $n }.
}
when-same-shape = has the same shape as
rules-shape-box = The number with that shape, line { $line }
rules-type-shape = Type any number in the box. The line is for all the numbers with its shape.
rules-shape-is = { $same ->
    [yes] The line is for all the numbers with the shape of { $n }.
   *[no] { $n } has the same shape as { $least }, the smallest number of that shape.
}
rules-shape-untested = Rules are not tested on the shape of { $n }. Try another number, such as 72.
rules-no-such-line = That line cannot be changed in that way.
rules-undone = You are back at the rule before.
rules-redone = You are at the next rule again.
rules-drafts = Other rules that we began
