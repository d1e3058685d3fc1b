//! Listing the covers of a question about shapes.

use crate::Answer;
use crate::error::{Error, refuse};
use crate::finding::{Finding, Pieces, Quality, Why};
use crate::question::{Goal, Shapes};
use crate::solve::grid;
use crate::solve::shapes::{Method, ensure_combinable};
use std::fmt;
use tilewright_core::{Clock, Error as CoreError, Limits, Reason, Tiling};
use tilewright_shapes::{CoversWithin, covers_within, distinct_covers, obstacle};

/// Lists the covers of `question` as they are found, each as a checked answer. For
/// [`Goal::CountDistinct`] that is one cover of each class. `limits` bound the whole list.
///
/// Fails on a seed, on a goal that asks for the best, and otherwise as [`crate::solve`] does.
///
/// ```
/// use tilewright_engine::{list, question::Shapes, Board, Catalogue, Limits};
///
/// let question = Shapes::new(Board::full(2, 3)?, Catalogue::built_in("dominoes").unwrap());
/// let limits = Limits::none();
/// let mut covers = list(&question, &limits)?;
/// assert_eq!(covers.by_ref().take(2).count(), 2);
/// assert_eq!(covers.ending().to_string(), "at least 2 covers");
/// assert_eq!(covers.by_ref().count(), 1);
/// assert_eq!(covers.ending().to_string(), "exactly 3 covers");
/// # Ok::<(), tilewright_engine::Error>(())
/// ```
pub fn list<'a>(question: &'a Shapes, limits: &'a Limits) -> Result<Listing<'a>, Error> {
    refuse(question.seed.is_some(), "a list has its own order, so it takes no seed")?;
    refuse(
        question.goal != Goal::Any && !question.goal.is_count(),
        "a list shows every cover, not only the best; leave the goal out",
    )?;
    ensure_combinable(question)?;
    let (clock, is_distinct) = (limits.start(), question.goal == Goal::CountDistinct);
    let noun = if question.rules.gaps { "layout" } else { "cover" };
    let ending = Ending { count: 0, is_complete: false, why: None, is_distinct, noun };
    let lister = if is_distinct { distinct_covers } else { covers_within };
    let (method, limits) = Method::reported_to(&clock.remaining());
    let mut listing = Listing { question, covers: None, method, clock, ending };
    match lister(&question.puzzle(), &limits) {
        Ok(covers) => listing.covers = Some(covers),
        Err(error) => listing.end_on(error)?,
    }
    Ok(listing)
}

/// The iterator that [`list`] returns. A limit ends it without an error: see [`Self::ending`].
#[derive(Debug)]
pub struct Listing<'a> {
    question: &'a Shapes,
    /// `None` once it has ended.
    covers: Option<CoversWithin<'a>>,
    method: Method,
    clock: Clock<'a>,
    ending: Ending,
}

impl Listing<'_> {
    /// What is known of the number of covers by now.
    pub fn ending(&self) -> &Ending {
        &self.ending
    }

    fn answer(&mut self, cover: Tiling) -> Result<Answer, Error> {
        let question = self.question.clone().with_goal(Goal::Any);
        let finding = Finding::Covered { pieces: Pieces::new(cover), quality: Quality::default() };
        self.ending.count += 1;
        Answer::solved(question.into(), self.method.latest(), finding.placed_if_bare(self.question))
    }

    fn end_on(&mut self, error: CoreError) -> Result<(), Error> {
        self.covers = None;
        let CoreError::Stopped(stop) = error else { return Err(error.into()) };
        self.ending.why = Some(stop.into());
        Ok(())
    }

    fn complete(&mut self) {
        self.covers = None;
        self.ending.is_complete = grid::decides(self.question, self.ending.count > 0);
        if !self.ending.is_complete {
            self.ending.why = Some(grid::only_on_the_grid(self.question, "there are no more"));
        } else if self.ending.count == 0 {
            // The list stands whatever becomes of the search for a plainer reason.
            let reason = obstacle(&self.question.puzzle(), &self.clock.remaining()).ok().flatten();
            self.ending.why = Some(Why::stated(reason.unwrap_or(Reason::Exhausted)));
        }
    }
}

impl Iterator for Listing<'_> {
    type Item = Result<Answer, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.covers.as_mut()?.next() {
            Some(Ok(cover)) => Some(self.answer(cover)),
            Some(Err(error)) => self.end_on(error).err().map(Err),
            None => {
                self.complete();
                None
            }
        }
    }
}

/// How a list stands. It displays as `exactly N covers` or `at least N covers`, with any reason.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The number that were listed.
    pub count: u64,
    /// Whether it is proven that there are no more.
    pub is_complete: bool,
    /// Why there are none at all, or the limit that ended the search.
    pub why: Option<Why>,
    is_distinct: bool,
    noun: &'static str,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let certainty = if self.is_complete { "exactly" } else { "at least" };
        let distinct = if self.is_distinct { "distinct " } else { "" };
        let plural = if self.count == 1 { "" } else { "s" };
        write!(f, "{certainty} {} {distinct}{}{plural}", self.count, self.noun)?;
        self.why.as_ref().map_or(Ok(()), |why| write!(f, ": {why}"))
    }
}
