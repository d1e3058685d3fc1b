use crate::solve::domino::{SAMPLE, finding};
use crate::{Answer, Error, question::Sample};
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::iter::{once, repeat_with};
use tilewright_core::{Clock, Limits, parallel::try_map_all};
use tilewright_domino_count::Sampler;

/// Later seeds have so many bits, which every reader of JSON keeps whole.
const SEED_BITS: u32 = 53;

/// Draws independent tilings, without end, and works out only once what they share. `limits` bound
/// them all together. An answer that has no cover is the last.
///
/// The first is what [`crate::solve`] gives for `question`. Each later one has a seed of its own, which
/// draws it again alone. Those are scattered, so that the draws for two nearby seeds do not overlap.
///
/// ```
/// use tilewright_engine::{question::Sample, samples, solve, Board, Limits};
///
/// let (question, limits) = (Sample::new(Board::full(6, 6)?, 1), Limits::none());
/// for answer in samples(&question, &limits).take(3) {
///     let answer = answer?;
///     assert_eq!(answer.to_json()?, solve(answer.question().clone(), &limits)?.to_json()?);
/// }
/// # Ok::<(), tilewright_engine::Error>(())
/// ```
pub fn samples<'a>(question: &'a Sample, limits: &'a Limits) -> Samples<'a> {
    let mut seeds = ChaCha8Rng::seed_from_u64(question.seed);
    // The sampler's own coins for this seed come from the lowest streams.
    seeds.set_stream(u64::MAX);
    let sampler = Sampler::new(&question.board);
    Samples { question, sampler, seed: Some(question.seed), seeds, clock: limits.start() }
}

/// The iterator that [`samples`] returns.
#[derive(Debug)]
pub struct Samples<'a> {
    question: &'a Sample,
    sampler: Sampler<'a>,
    /// `None` once it has ended.
    seed: Option<u64>,
    seeds: ChaCha8Rng,
    clock: Clock<'a>,
}

impl Samples<'_> {
    /// The next `wanted` answers, in batches that are each drawn in parallel. They are those that the
    /// iterator would give one at a time.
    pub fn batches(mut self, mut wanted: u64) -> impl Iterator<Item = Result<Vec<Answer>, Error>> {
        std::iter::from_fn(move || {
            let size = wanted.min(self.sampler.batch_size() as u64);
            wanted -= size;
            let first = self.seed.take().filter(|_| size > 0)?;
            Some(self.draw(first, size as usize))
        })
    }

    /// `size` answers, or fewer if one has no cover.
    fn draw(&mut self, first: u64, size: usize) -> Result<Vec<Answer>, Error> {
        let mut next_seed = || self.seeds.next_u64() >> (u64::BITS - SEED_BITS);
        let seeds = Vec::from_iter(once(first).chain(repeat_with(&mut next_seed)).take(size));
        let outcomes = self.sampler.draw_all(&seeds, &self.clock.remaining())?;
        let failed = outcomes.iter().position(|outcome| !outcome.is_covered());
        let drawn = seeds.into_iter().zip(outcomes).take(failed.map_or(size, |place| place + 1));
        let answers = try_map_all(drawn, |(seed, outcome)| {
            let question = Sample { seed, ..self.question.clone() };
            Answer::solved(question.into(), SAMPLE, finding(outcome))
        })?;
        self.seed = failed.is_none().then(next_seed);
        Ok(answers)
    }
}

impl Iterator for Samples<'_> {
    type Item = Result<Answer, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let seed = self.seed.take()?;
        Some(self.draw(seed, 1).map(|mut answers| answers.remove(0)))
    }
}
