## Listing: a nudge for each mistake, and what to tell when asked again

listing-unread-nudge = { $has_more ->
    [yes] { $first } That and { $more } more were left out, and the rest kept.
   *[no] { $first } That was left out, and the rest kept.
}
listing-unread-tell = Type it again, in digits.
listing-wrong-pair-nudge = A pair must multiply to { $n }. What is { $a } × { $b }?
listing-wrong-pair-tell = { $a } × { $b } is { $product }, not { $n }.
listing-multiple-nudge = Does { $multiple } go into { $n }, or does { $n } go into { $multiple }?
listing-multiple-tell = { $multiple } is a multiple of { $n }. A divisor goes into { $n }, so it is
    never bigger than { $n }.
listing-not-a-divisor-nudge = Look again at { $name }. Does it go into { $n } with nothing left
    over?
listing-prime-factors-nudge = Those are the prime factors of { $n }. Other numbers can be divisors
    too. What else goes into { $n }?
listing-prime-factors-tell = Multiply some of the prime factors together, in every way you can. Each
    answer is a divisor of { $n }.
listing-biggest-nudge = What is the very biggest divisor?
listing-biggest-tell = Every number goes into itself, so { $name } is on the list.
listing-ends-nudge = What is the very smallest divisor? And the very biggest?
listing-ends-tell = 1 × { $name } = { $name }, so 1 and { $name } are both on the list.
listing-smallest-nudge = What is the very smallest divisor?
listing-smallest-tell = 1 goes into every number, so it is on the list.
listing-no-partner-nudge = Divisors come in pairs. { $lonely } times what makes { $n }?
listing-no-partner-tell = { $lonely } × { $partner } = { $n }, so { $partner } is a divisor too.
listing-root-missed-nudge = Something is missing. Can a number times itself make { $n }?
listing-pair-missed-nudge = A whole pair is missing. Try each number in turn, smallest first. Did
    you skip any?
listing-pair-missed-tell = Try { $small }: { $small } × { $large } = { $n }.
listing-past-middle-nudge = Have you seen the pair { $large } × { $small } before? When could you
    have stopped?
listing-past-middle-tell = { $large } × { $small } is { $small } × { $large } turned round. Once the
    pairs meet in the middle, you have them all.
listing-root-twice-nudge = { $value } × { $value } = { $n }. How many different numbers is that?
listing-root-twice-tell = { $value } is its own partner, so it goes on the list just once.
listing-repeat-nudge = You have { $value } already.
listing-repeat-tell = Each divisor goes on the list just once, so one { $value } is enough.
listing-not-there = { $value } is not on the list.
listing-no-further = The page lists no further. The terminal program's divisors command lists more.

## Finding every divisor, step by step

pairs-ask-stop = Do we need to try { $tried }?
pairs-ask-range = Can { $n } squares make equal rows, with { $tried } to { $last } of them?
pairs-ask-one = { $is_one ->
    [yes] Can 1 square make 1 row?
   *[no] Can { $n } squares make 1 row?
}
pairs-ask = Can { $n } squares make { $tried } equal rows?
pairs-answer = { $divides ->
    [yes] Yes. { $working }
   *[no] No. { $working }
}
pairs-root = { $a } × { $a } = { $n }, a square! { $a } is its own partner, so we write it once.
pairs-found = { $a } × { $b } = { $n }, so { $a } and { $b } are both divisors.
pairs-miss = { $rows } × { $columns } leaves { $spare } over, so { $rows } is not a divisor.
pairs-misses = Each number from { $first } to { $last } leaves something over, so none is a divisor.
pairs-stop = { $next } × { $next } is more than { $n }, so we can stop. Any new pair would need a
    number below { $next }, and we have tried them all.
primes-row-start = Start
primes-row-so-far = So far
primes-first = { $count ->
    [one] Multiply by { $prime }. We may do that once.
   *[other] Multiply by { $prime }. We may do that up to { $times } times.
}
primes-next = Now use { $prime }. Multiply everything so far by { $prime }.
primes-again = { $n } has another { $prime } in it. Multiply the last row by { $prime } again.
primes-used-up = The primes are used up. { $counting } So none is missing.
primes-of-one = 1 has no prime factors, so it is its own only divisor.
primes-of-a-prime = { $n } is prime. Start the list with 1.
primes-build = Every divisor is built from some of these primes. Using none of them gives 1.
primes-as-typed = The number is { $n }. { primes-build }
primes-factored = { $n } = { $factors }. { primes-build }
primes-choices = { $choices } choices for how many { $prime }s
primes-count = There are { $choices }. That makes { $working }{ $count } divisors.

## Listing the divisors

listing-title = List the divisors of { $n }
listing-complete = { $count ->
    [one] Yes, that is all of them! { $n } has { $count } divisor.
   *[other] Yes, that is all of them! { $n } has { $count } divisors.
}
listing-task = A divisor goes into { $n } with nothing left over. Can you find them all?
listing-remove = { $fault ->
    [not_a_divisor] { $number }, not a divisor, remove
    [repeat] { $number }, repeated, remove
   *[none] { $number }, remove
}
listing-tap-to-remove = Tap to remove
listing-removed = Removed { $number }.
listing-added = Added { $numbers }.
listing-label = Your list
listing-box-label = Divisors to add
listing-box-placeholder = A divisor
listing-add = Add
listing-empty = Type a divisor first.
listing-more = Tell me more
listing-done = { $alone ->
    [yes] I have them all
   *[no] We have them all
}
listing-not-yet = Not yet! { $nudge }
listing-play = Play
listing-skip = Skip the list
