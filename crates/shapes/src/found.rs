//! The result of a search inside this crate, in a form that `?` can pass on.

use tilewright_core::{Error, Outcome, Reason, Stop};

pub(crate) type Found<T> = Result<T, Miss>;

/// Why a search has nothing to show.
#[derive(Debug)]
pub(crate) enum Miss {
    Impossible(Reason),
    Failed(Error),
}

impl From<Reason> for Miss {
    fn from(reason: Reason) -> Self {
        Self::Impossible(reason)
    }
}

impl From<Error> for Miss {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<Stop> for Miss {
    fn from(stop: Stop) -> Self {
        Self::Failed(stop.into())
    }
}

/// Passes unless there is a reason why there is no cover.
pub(crate) fn unless(obstacle: Option<Reason>) -> Found<()> {
    obstacle.map_or(Ok(()), |reason| Err(reason.into()))
}

/// `None` if there is no cover, for whatever reason.
pub(crate) fn if_possible<T>(found: Found<T>) -> Result<Option<T>, Error> {
    match found {
        Ok(found) => Ok(Some(found)),
        Err(Miss::Impossible(_)) => Ok(None),
        Err(Miss::Failed(error)) => Err(error),
    }
}

/// As a caller sees it.
pub(crate) fn outcome<T>(found: Found<T>) -> Result<Outcome<T>, Error> {
    match found {
        Ok(found) => Ok(Outcome::Covered(found)),
        Err(Miss::Impossible(reason)) => Ok(Outcome::impossible(reason, None)),
        Err(Miss::Failed(Error::Stopped(stop))) => Ok(Outcome::undecided(stop, None)),
        Err(Miss::Failed(error)) => Err(error),
    }
}
