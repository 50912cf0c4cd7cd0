//! Sets of small numbers, held as bits in slices of words.

pub(crate) fn words_for(bits: usize) -> usize {
    bits.div_ceil(64)
}

#[inline(always)]
pub(crate) fn has(words: &[u64], bit: usize) -> bool {
    words[bit / 64] >> (bit % 64) & 1 == 1
}

#[inline(always)]
pub(crate) fn set(words: &mut [u64], bit: usize) {
    words[bit / 64] |= 1 << (bit % 64);
}

#[inline(always)]
pub(crate) fn clear(words: &mut [u64], bit: usize) {
    words[bit / 64] &= !(1 << (bit % 64));
}

pub(crate) fn clear_range(words: &mut [u64], range: std::ops::Range<usize>) {
    let mut bit = range.start;
    while bit < range.end {
        let count = (64 - bit % 64).min(range.end - bit);
        words[bit / 64] &= !(u64::MAX >> (64 - count) << (bit % 64));
        bit += count;
    }
}

/// The set of the first `bits` numbers.
pub(crate) fn full(bits: usize) -> Vec<u64> {
    let mut words = vec![u64::MAX; bits / 64];
    words.extend((!bits.is_multiple_of(64)).then(|| (1u64 << (bits % 64)) - 1));
    words
}

pub(crate) fn count(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

/// The least number from `from` on that is not a member, if the words have room for one.
#[inline(always)]
pub(crate) fn first_missing(words: &[u64], from: usize) -> Option<usize> {
    let mut below = (1u64 << (from % 64)) - 1;
    (from / 64..words.len()).find_map(|at| {
        let taken = words[at] | std::mem::take(&mut below);
        (taken != u64::MAX).then(|| 64 * at + taken.trailing_ones() as usize)
    })
}

/// The bits set in one word, ascending.
#[inline(always)]
pub(crate) fn ones_of(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// The members, ascending.
pub(crate) fn ones(words: &[u64]) -> impl Iterator<Item = usize> {
    (words.iter().enumerate()).flat_map(|(i, &word)| ones_of(word).map(move |bit| i * 64 + bit))
}
