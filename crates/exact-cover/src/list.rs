//! All solutions, one after another.

use crate::search::{Each, Search};
use crate::{index::Index, partial::Partial, problem::Problem};
use std::sync::Arc;
use tilewright_core::{Error, Limits, Meter};

/// Lists the solutions, lazily, each as its options in order. The time of `limits` runs from this
/// call. If a limit is reached, this call or the last item fails with [`Error::Stopped`].
///
/// The crate's front page has an example.
pub fn solutions(problem: &Problem, limits: &Limits) -> Result<Solutions, Error> {
    let mut meter = limits.meter();
    Ok(Solutions { lister: Some(Lister::new(problem.clone(), &mut meter)?), meter })
}

/// The iterator that [`solutions`] returns.
#[derive(Debug)]
pub struct Solutions {
    /// `None` once the list has failed.
    lister: Option<Lister>,
    meter: Meter,
}

impl Iterator for Solutions {
    type Item = Result<Vec<usize>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.lister.as_mut()?.advance(u64::MAX, &mut self.meter);
        next.inspect_err(|_| self.lister = None).transpose()
    }
}

/// The search of [`solutions`], for a caller that lets it take turns with other methods.
#[derive(Debug)]
pub struct Lister(Search);

impl Lister {
    /// Fails at a limit, or for lack of memory.
    pub fn new(problem: Problem, meter: &mut Meter) -> Result<Self, Error> {
        let partial = Partial::new(Arc::new(Index::new(problem, meter)?))?;
        Ok(Self(Search::new(partial, Arc::default())))
    }

    /// The next solution, unless there are no more. Fails with [`crate::Stop::Incomplete`] after
    /// about so much `work` on the meter, and can then go on.
    pub fn advance(&mut self, work: u64, meter: &mut Meter) -> Result<Option<Vec<usize>>, Error> {
        Ok(self.0.advance(&mut Each, work, meter)?.then(|| self.0.solution()))
    }
}
