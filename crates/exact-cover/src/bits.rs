//! Sets of small numbers, as the bits of words.

/// The members of one word, from the lowest.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}

/// The same for two words.
#[inline(always)]
pub(crate) fn wide_ones(words: u128) -> impl Iterator<Item = usize> {
    let mut left = words;
    std::iter::from_fn(move || {
        let lowest = (left != 0).then(|| left.trailing_zeros() as usize)?;
        left &= left - 1;
        Some(lowest)
    })
}

/// The members of a set of several words, from the lowest.
#[inline(always)]
pub(crate) fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    set.iter().enumerate().flat_map(|(place, &word)| ones(word).map(move |bit| 64 * place + bit))
}

/// The numbers below `end` that are `wanted`.
pub(crate) fn set_of(end: usize, wanted: impl Fn(usize) -> bool) -> Vec<u64> {
    let mut set = vec![0; end.div_ceil(64)];
    (0..end).for_each(|number| set[number / 64] |= u64::from(wanted(number)) << (number % 64));
    set
}

#[inline(always)]
pub(crate) fn has(set: &[u64], number: usize) -> bool {
    (set[number / 64] >> (number % 64)) & 1 == 1
}

#[inline(always)]
pub(crate) fn put(set: &mut [u64], number: usize, is_member: bool) {
    let word = &mut set[number / 64];
    *word = (*word & !(1 << (number % 64))) | (u64::from(is_member) << (number % 64));
}
