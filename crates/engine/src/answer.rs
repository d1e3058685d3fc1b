use crate::finding::{Finding, Pieces};
use crate::{check, error::Error, question::Question};
use num_bigint::BigUint;
use std::sync::Arc;
use tilewright_core::{Cost, Limits, Piece};
use tilewright_formats::read;

/// A question and what it came to, from [`crate::solve`] or [`Answer::from_json`].
///
/// Its pieces and its proof have passed the checker, with one exception: a tromino cover of more
/// than 2²⁰ positions is streamed unchecked, until [`crate::verify`] is called. What has no
/// certificate, such as a count or a minimum, is proven if the answer was solved here, and only
/// claimed if it was read.
#[derive(Debug, Clone)]
pub struct Answer {
    question: Question,
    method: String,
    finding: Finding,
    checked: bool,
    /// The Tiled map that its board was read from.
    map: Option<Arc<Map>>,
}

/// The format and the contents of a map's file.
pub(crate) type Map = (read::Format, Vec<u8>);

impl Answer {
    /// Fails with [`Error::Invalid`] if the checker rejects the finding.
    pub(crate) fn checked(
        question: Question,
        method: &str,
        finding: Finding,
        limits: &Limits,
    ) -> Result<Self, Error> {
        check::finding(&question, &finding, limits)?;
        Ok(Self { checked: true, ..Self::streamed(question, method, finding) })
    }

    /// As [`Self::checked`], for a finding that a solver has just made. It may be the best that a
    /// limit left, so no limit ends its check, which is quick beside the making of it.
    pub(crate) fn solved(
        question: Question,
        method: &str,
        finding: Finding,
    ) -> Result<Self, Error> {
        match Self::checked(question, method, finding, &Limits::none()) {
            Err(Error::Invalid(fault)) => Err(Error::Bug(fault)),
            answer => answer,
        }
    }

    /// An answer whose pieces are too many to go through before they are written.
    pub(crate) fn streamed(question: Question, method: &str, finding: Finding) -> Self {
        Self { question, method: method.to_owned(), finding, checked: false, map: None }
    }

    pub(crate) fn on_map(self, map: Option<Arc<Map>>) -> Self {
        Self { map, ..self }
    }

    pub(crate) fn map(&self) -> Option<&Map> {
        self.map.as_deref()
    }

    /// Runs the checker, if that was put off.
    pub(crate) fn ensure_checked(&self, limits: &Limits) -> Result<(), Error> {
        if self.checked { Ok(()) } else { check::finding(&self.question, &self.finding, limits) }
    }

    /// What was asked. If the method was left to the engine, this names the one that it chose.
    pub fn question(&self) -> &Question {
        &self.question
    }

    /// The name of the method. A stored answer may give any name, or an empty one.
    pub fn method(&self) -> &str {
        &self.method
    }

    /// All that the answer says. The other methods here are short cuts into it.
    pub fn finding(&self) -> &Finding {
        &self.finding
    }

    /// Whether it has a cover.
    pub fn is_covered(&self) -> bool {
        matches!(self.finding, Finding::Covered { .. })
    }

    /// Whether it has what was asked for: a cover, or a layout with bare cells where those are allowed.
    pub fn has_layout(&self) -> bool {
        matches!(self.finding, Finding::Covered { .. } | Finding::Placed { .. })
    }

    /// The area that its layout leaves bare, if the question allows bare cells.
    pub fn bare(&self) -> Option<u64> {
        let Question::Shapes(asked) = &self.question else { return None };
        match self.finding {
            Finding::Placed { bare, .. } => Some(bare),
            Finding::Covered { .. } => asked.lets_cells_stay_bare().then_some(0),
            Finding::Impossible { .. } | Finding::Undecided { .. } | Finding::Counted { .. } => {
                None
            }
        }
    }

    /// Whether a cover was asked for and none exists. A count of 0 is a count.
    pub fn is_impossible(&self) -> bool {
        matches!(self.finding, Finding::Impossible { .. })
    }

    /// Whether a method or a limit gave up.
    pub fn is_undecided(&self) -> bool {
        matches!(self.finding, Finding::Undecided { .. })
    }

    /// Whether no cover, or no partial cover of a board that has none, is better.
    pub fn is_optimal(&self) -> bool {
        match &self.finding {
            Finding::Covered { quality, .. } | Finding::Placed { quality, .. } => quality.optimal,
            Finding::Impossible { optimal, .. } => *optimal,
            Finding::Undecided { .. } | Finding::Counted { .. } => false,
        }
    }

    /// The pieces of the cover or partial cover.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        self.finding.pieces().into_iter().flat_map(|pieces: &Pieces| pieces.pieces())
    }

    /// The number of those pieces.
    pub fn count(&self) -> u64 {
        self.finding.pieces().map_or(0, |pieces| pieces.count())
    }

    /// What those pieces cost, if they come from a catalogue.
    pub fn cost(&self) -> Option<Cost> {
        let Question::Shapes(shapes) = &self.question else { return None };
        Some(shapes.catalogue.cost(self.finding.pieces()?.pieces()))
    }

    /// The number of covers if they were counted, or its remainder if that was asked for.
    pub fn tilings(&self) -> Option<&BigUint> {
        if let Finding::Counted { tilings, .. } = &self.finding { Some(tilings) } else { None }
    }
}
