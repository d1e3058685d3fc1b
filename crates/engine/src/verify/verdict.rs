use crate::error::Error;
use std::fmt;
use tilewright_core::Error::Stopped;
use tilewright_formats::read;

/// Whether an answer is right. It displays as one line, such as `valid: 32 pieces cover …`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[must_use]
pub enum Verdict {
    /// It is right. The words say what was established, and how.
    Valid(String),
    /// It is wrong, for this reason.
    Invalid(String),
    /// A claim could be neither confirmed nor refuted within the limits.
    Undecided(String),
}

impl Verdict {
    /// Whether the answer is known to be right.
    pub fn is_valid(&self) -> bool {
        matches!(self, Self::Valid(_))
    }

    /// `valid`, `invalid` or `undecided`.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Valid(_) => "valid",
            Self::Invalid(_) => "invalid",
            Self::Undecided(_) => "undecided",
        }
    }

    pub(super) fn words(&self) -> &String {
        let (Self::Valid(words) | Self::Invalid(words) | Self::Undecided(words)) = self;
        words
    }

    /// Inside the engine a fault travels as [`Error::Invalid`], so that `?` can carry it out.
    /// So does a limit that ends reading or checking.
    pub(super) fn catching_faults(result: Result<Self, Error>) -> Result<Self, Error> {
        match result {
            Err(Error::Invalid(fault)) => Ok(Self::Invalid(fault)),
            Err(Error::Core(Stopped(stop)) | Error::Read(read::Error::Core(Stopped(stop)))) => {
                Ok(Self::Undecided(format!("{stop} before all of it was checked")))
            }
            result => result,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.status(), self.words())
    }
}
