//! Exit codes, and what goes to standard error.

use anyhow::anyhow;
use std::io::{self, Write};
use tilewright_engine::{Answer, Error, read};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Yes = 0,
    No = 1,
    Failed = 2,
    Undecided = 3,
}

impl Exit {
    pub(crate) fn of(answer: &Answer) -> Self {
        if answer.is_impossible() {
            Self::No
        } else if answer.is_undecided() {
            Self::Undecided
        } else {
            Self::Yes
        }
    }

    /// The one that speaks for several: a failure, else a "no", else an undecided one.
    pub(crate) fn worst(exits: impl Iterator<Item = Self>) -> Self {
        let exits = Vec::from_iter(exits);
        let by_weight = [Self::Failed, Self::No, Self::Undecided];
        by_weight.into_iter().find(|exit| exits.contains(exit)).unwrap_or(Self::Yes)
    }
}

/// `text` with its control characters spelled out, since it may come from a file.
pub(crate) fn printable(text: impl std::fmt::Display) -> String {
    let spelled =
        |c: char| if c.is_control() { c.escape_default().collect() } else { String::from(c) };
    text.to_string().chars().map(spelled).collect()
}

/// Writes one line to standard error.
pub(crate) fn note(message: impl std::fmt::Display) {
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

/// The libraries know nothing of flags, so the way out of their errors is added here.
pub(crate) fn advised(error: impl Into<Error>) -> anyhow::Error {
    match error.into() {
        error @ Error::TooManyHoles => {
            anyhow!(
                "{error}; for any other board, use `tilewright shapes BOARD --pieces trominoes`"
            )
        }
        error @ Error::GridWithoutProblem => anyhow!("{error}; add --problem"),
        error @ Error::NotPowerOfTwo(_) => anyhow!("--method: {error}"),
        error @ Error::UnknownCellSize => anyhow!("{error}; add --cell-size"),
        error @ Error::EmptyWindow => anyhow!("--window: {error}"),
        error @ Error::EmptyMaxSize(_) => anyhow!("--max-size: {error}"),
        Error::Read(read::Error::Choose { message, option, choices }) => {
            let choices: Vec<String> = choices.iter().map(|name| format!("{name:?}")).collect();
            anyhow!("{message}; choose with --{option}: {}", choices.join(", "))
        }
        error => error.into(),
    }
}
