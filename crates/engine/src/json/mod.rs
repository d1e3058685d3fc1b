//! From a stored answer to the engine's own types.

mod finding;
mod listed;
mod question;
mod totals;

use crate::{answer::Answer, error::Error};
use listed::Listed;
use std::sync::Arc;
use tilewright_core::Limits;
use tilewright_formats::read::{self, Stored};

impl Answer {
    /// Reads an answer that was stored as JSON, by this or any earlier release, and has the checker
    /// look at its pieces and its proof. [`crate::verify`] tests its other claims.
    ///
    /// Fails with [`Error::ForeignField`] on a field that belongs to other problems, and with
    /// [`Error::Invalid`] if the checker rejects the answer or its fields contradict each other.
    /// Fields that the format does not define are passed over.
    ///
    /// ```
    /// use tilewright_engine::{Answer, Error};
    ///
    /// let bare = br#"{"version": 1, "problem": "domino", "rows": 1, "cols": 2, "status": "covered"}"#;
    /// let Err(Error::Invalid(fault)) = Answer::from_json(bare) else { panic!() };
    /// assert!(fault.contains("no piece covers the cell at (0, 0)"));
    /// ```
    pub fn from_json(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_stored(read::stored(bytes)?, &Limits::none())
    }

    pub(crate) fn from_stored(mut stored: Stored, limits: &Limits) -> Result<Self, Error> {
        let question = question::take(&mut stored)?;
        if let Some((field, about)) = stored.foreign_field {
            return Err(Error::ForeignField { field: field.into(), about });
        }
        let stored = Arc::new(stored);
        let finding = finding::read(&question, &stored, Listed::new(stored.clone()))?;
        totals::ensure_count(&stored, finding.pieces().map_or(0, |pieces| pieces.count()))?;
        let answer =
            Self::checked(question, stored.method.as_deref().unwrap_or_default(), finding, limits)?;
        totals::ensure_details(answer.question(), &stored)?;
        totals::ensure_bare(&answer, &stored)?;
        Ok(answer)
    }
}
