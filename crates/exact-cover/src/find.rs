//! Any one solution.
//!
//! A depth-first search can spend very long below one bad early choice. So it is started again and
//! again, in new random orders and with ever more work. Little is lost by that, since each attempt
//! passes over the dead ends that earlier ones remember.

use crate::search::{Each, Search};
use crate::{index::Index, partial::Partial, problem::Problem};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use std::sync::Arc;
use tilewright_core::{Error, Limits, Meter, Outcome, Reason, Stop};

/// The work of the first attempt, for each item. Each later attempt has half as much again.
const FIRST_WORK_PER_ITEM: u64 = 1 << 15;

/// Finds a solution, or proves that there is none. The result is the same in every run.
///
/// ```
/// use tilewright_exact_cover::{find, Limits, Problem};
///
/// let mut problem = Problem::new();
/// problem.add_primary(3);
/// problem.add_option([0, 1])?;
/// problem.add_option([1, 2])?;
/// assert!(find(&problem, &Limits::none())?.is_impossible());
/// problem.add_option([0])?;
/// assert_eq!(find(&problem, &Limits::none())?.covered(), Some(vec![1, 2]));
/// # Ok::<(), tilewright_exact_cover::Error>(())
/// ```
pub fn find(problem: &Problem, limits: &Limits) -> Result<Outcome<Vec<usize>>, Error> {
    outcome(problem, None, limits)
}

/// Finds a solution as [`find`] does, but tries the options in a random order. The same `seed` gives
/// the same solution. The solutions are not equally likely.
pub fn find_random(
    problem: &Problem,
    seed: u64,
    limits: &Limits,
) -> Result<Outcome<Vec<usize>>, Error> {
    outcome(problem, Some(seed), limits)
}

fn outcome(
    problem: &Problem,
    seed: Option<u64>,
    limits: &Limits,
) -> Result<Outcome<Vec<usize>>, Error> {
    let meter = &mut limits.meter();
    let found = Finder::new(problem.clone(), seed, meter)
        .and_then(|mut finder| finder.advance(u64::MAX, meter));
    match found {
        Ok(Some(solution)) => Ok(Outcome::Covered(solution)),
        Ok(None) => Ok(Outcome::impossible(Reason::Exhausted, None)),
        Err(Error::Stopped(stop)) => Ok(Outcome::undecided(stop, None)),
        Err(error) => Err(error),
    }
}

/// The search of [`find`], for a caller that lets it take turns with other methods.
#[derive(Debug)]
pub struct Finder {
    search: Search,
    /// The work of the present attempt: in all, and what is left of it.
    attempt: u64,
    left: u64,
}

impl Finder {
    /// With a `seed`, it searches as [`find_random`] does. Fails at a limit, or for lack of memory.
    pub fn new(problem: Problem, seed: Option<u64>, meter: &mut Meter) -> Result<Self, Error> {
        let attempt = FIRST_WORK_PER_ITEM * (1 + problem.item_count() as u64);
        let partial = Partial::new(Arc::new(Index::new(problem, meter)?))?;
        let mut search = Search::new(partial, Arc::default());
        search.rng = seed.map(ChaCha8Rng::seed_from_u64);
        Ok(Self { search, attempt, left: attempt })
    }

    /// Searches on until it has a solution, or knows that there is none. Fails with
    /// [`Stop::Incomplete`] after about so much `work` on the meter, and can then go on.
    pub fn advance(&mut self, work: u64, meter: &mut Meter) -> Result<Option<Vec<usize>>, Error> {
        let end = meter.spent().saturating_add(work);
        while meter.spent() < end {
            if self.left == 0 {
                self.attempt = self.attempt.saturating_add(self.attempt / 2);
                self.left = self.attempt;
                self.search.rng.get_or_insert_with(|| ChaCha8Rng::seed_from_u64(0));
                self.search.restart(&[]);
            }
            let start = meter.spent();
            match self.search.advance(&mut Each, self.left.min(end - start), meter) {
                Err(Error::Stopped(Stop::Incomplete)) => {}
                result => return Ok(result?.then(|| self.search.solution())),
            }
            self.left = self.left.saturating_sub(meter.spent() - start);
        }
        Err(Stop::Incomplete.into())
    }
}
