//! A list of states, each with a value.

use tilewright_core::{Error, ensure_room};

#[derive(Debug)]
pub(crate) struct Batch<V> {
    /// The length of each state.
    words: usize,
    /// One after another.
    states: Vec<u64>,
    values: Vec<V>,
}

impl<V> Batch<V> {
    pub(crate) fn new(words: usize) -> Self {
        Self { words, states: Vec::new(), values: Vec::new() }
    }

    /// It can take so many `states` before it has to grow.
    pub(crate) fn with_room(words: usize, states: usize) -> Result<Self, Error> {
        let mut batch = Self::new(words);
        ensure_room(&mut batch.states, words * states)?;
        ensure_room(&mut batch.values, states).map(|()| batch)
    }

    pub(crate) fn len(&self) -> usize {
        self.values.len()
    }

    /// The words of all its states together.
    pub(crate) fn word_count(&self) -> usize {
        self.states.len()
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, state: &[u64], value: V) -> Result<(), Error> {
        ensure_room(&mut self.states, self.words)?;
        ensure_room(&mut self.values, 1)?;
        // A state is too short to be worth a call to `memcpy`.
        state.iter().for_each(|&word| self.states.push(word));
        self.values.push(value);
        Ok(())
    }

    #[inline]
    pub(crate) fn get(&self, place: usize) -> (&[u64], &V) {
        (&self.states[place * self.words..][..self.words], &self.values[place])
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&[u64], &V)> {
        self.states.chunks_exact(self.words).zip(&self.values)
    }

    pub(crate) fn into_values(self) -> Vec<V> {
        self.values
    }
}
