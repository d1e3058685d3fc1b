//! Walking through the covers of a puzzle, one search at a time.

use crate::host;
use self_cell::self_cell;
use std::collections::BTreeSet;
use std::time::Duration;
use tilewright_engine::question::{Goal, Shapes};
use tilewright_engine::{
    Answer, BigUint, Cell, Ending, Error, Limits, Listing, Question, Why, list, solve,
};

/// So long is spent on finding out how many covers there are.
const TIME_TO_COUNT: Duration = Duration::from_secs(2);

self_cell!(
    /// A list together with what it borrows, so that it can wait for the next call.
    struct Search {
        owner: (Shapes, Limits),
        #[not_covariant]
        dependent: Listing,
    }
);

/// An answer, and the other covers of its question as far as they have been asked for.
pub(crate) struct Covers {
    /// The first is the answer itself, which may be a count.
    answers: Vec<Answer>,
    total: Option<BigUint>,
    time: Option<Duration>,
    search: Option<Search>,
    /// Why the list ended before it was complete.
    cut_short: Option<Why>,
}

impl Covers {
    /// `time` bounds all the further searches together.
    pub(crate) fn new(answer: Answer, time: Option<Duration>) -> Self {
        let total = answer.tilings().cloned();
        Self { answers: vec![answer], total, time, search: None, cut_short: None }
    }

    /// The answers so far.
    pub(crate) fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// The question, if it has covers that are all equally good answers.
    pub(crate) fn puzzle(&self) -> Option<&Shapes> {
        let first = &self.answers[0];
        let Question::Shapes(asked) = first.question() else { return None };
        let has_any = match first.tilings() {
            Some(count) => *count != BigUint::ZERO,
            None => asked.goal == Goal::Any && first.has_layout(),
        };
        has_any.then_some(asked)
    }

    /// Which cover the answer at `index` is, from 1. A count is number 0.
    pub(crate) fn number(&self, index: usize) -> usize {
        index + usize::from(self.answers[0].tilings().is_none())
    }

    pub(crate) fn total(&self) -> Option<&BigUint> {
        self.total.as_ref()
    }

    pub(crate) fn cut_short(&self) -> Option<&Why> {
        self.cut_short.as_ref()
    }

    /// Whether another cover may follow those found so far.
    pub(crate) fn may_go_on(&self) -> bool {
        self.puzzle().is_some() && self.cut_short.is_none() && self.total != Some(self.found())
    }

    fn found(&self) -> BigUint {
        self.number(self.answers.len() - 1).into()
    }

    /// Adds the next cover, or else notes how the list ended.
    pub(crate) fn find_next(&mut self) -> Result<(), Error> {
        let mut search = self.search.take().map_or_else(|| self.start(), Ok)?;
        // The list has its own order, so the first answer comes up in it somewhere.
        let first = placements(&self.answers[0]);
        let is_new = |found: &Result<Answer, Error>| {
            self.number(0) == 0 || !found.as_ref().is_ok_and(|it| placements(it) == first)
        };
        match search.with_dependent_mut(|_, listing| listing.find(is_new)) {
            Some(found) => self.answers.push(found?),
            None => match search.with_dependent(|_, listing| listing.ending().clone()) {
                Ending { why: Some(why), is_complete: false, .. } => self.cut_short = Some(why),
                _ => self.total = Some(self.found()),
            },
        }
        self.search = Some(search);
        Ok(())
    }

    fn start(&mut self) -> Result<Search, Error> {
        let puzzle = self.puzzle().ok_or(Error::Bug("there is nothing to list".into()))?;
        let puzzle = puzzle.clone().with_seed(None);
        self.total = self.total.take().or_else(|| count(&puzzle, self.time));
        let owner = (puzzle, host::limits(self.time));
        Search::try_new(owner, |(puzzle, limits)| list(puzzle, limits))
    }
}

/// The number of covers, if that is quick to find.
fn count(puzzle: &Shapes, time: Option<Duration>) -> Option<BigUint> {
    let limits = host::limits(Some(time.map_or(TIME_TO_COUNT, |time| time.min(TIME_TO_COUNT))));
    let counted = solve(puzzle.clone().with_goal(Goal::Count), &limits).ok()?;
    // A job in lengths may have been counted on a finer grid than the list is on.
    counted.tilings().filter(|_| counted.question().size() == puzzle.board.size()).cloned()
}

/// The kind and the cells of each piece, which say whether two covers are the same.
fn placements(answer: &Answer) -> BTreeSet<(Option<usize>, BTreeSet<Cell>)> {
    answer.pieces().map(|piece| (piece.kind(), piece.cells().collect())).collect()
}
