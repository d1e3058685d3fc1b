use crate::solve::domino::{SAMPLE, finding};
use crate::{Answer, Error, question::Sample};
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tilewright_core::{Clock, Limits};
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
    fn draw(&mut self, seed: u64) -> Result<Answer, Error> {
        let outcome = self.sampler.draw(seed, &self.clock.remaining())?;
        if outcome.is_covered() {
            self.seed = Some(self.seeds.next_u64() >> (u64::BITS - SEED_BITS));
        }
        Answer::solved(Sample { seed, ..self.question.clone() }.into(), SAMPLE, finding(outcome))
    }
}

impl Iterator for Samples<'_> {
    type Item = Result<Answer, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.seed.take().map(|seed| self.draw(seed))
    }
}
