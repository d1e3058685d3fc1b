//! What the solving of every problem shares.

use crate::finding::{Finding, Why};
use num_bigint::BigUint;
use std::time::Duration;
use tilewright_core::{Error, Reason};

/// The default time for a search that can always go on improving.
pub(super) const IMPROVING_TIME: Duration = Duration::from_secs(10);

/// A finding that the checker has yet to see.
pub(super) struct Solved {
    pub(super) method: &'static str,
    pub(super) finding: Finding,
}

impl Solved {
    /// A limit that left no result makes the finding undecided. Any other failure stays one.
    pub(super) fn new(
        method: &'static str,
        result: Result<Finding, Error>,
    ) -> Result<Self, crate::error::Error> {
        let finding = match result {
            Err(Error::Stopped(stop)) => Finding::stopped(stop),
            result => result?,
        };
        Ok(Self { method, finding })
    }
}

/// The finding for a count. If it is 0, `explain` may know a plainer reason than the count itself.
/// The count stands whatever becomes of that.
pub(super) fn counted(
    tilings: BigUint,
    explain: impl FnOnce() -> Result<Option<Reason>, Error>,
) -> Finding {
    let has_cover = tilings != BigUint::ZERO;
    let why =
        (!has_cover).then(|| Why::stated(explain().ok().flatten().unwrap_or(Reason::Exhausted)));
    Finding::Counted { tilings, has_cover, why }
}
