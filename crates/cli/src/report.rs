//! Exit codes, and what goes to standard error.

use std::io::{self, Write};
use tilewright_engine::request::{Notes, Refusal};
use tilewright_engine::{Answer, Error, printable};

/// What comes before an option's name in a message.
pub(crate) const FLAG_PREFIX: Option<&str> = Some("--");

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

/// Writes one line to standard error. It may quote a file, so control characters are spelled out.
pub(crate) fn note(message: impl std::fmt::Display) {
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Says what `notes` have on a question that ended in `exit`, and returns that.
pub(crate) fn close(exit: Exit, notes: &Notes) -> Exit {
    match exit {
        Exit::Yes => notes.if_laid.iter().for_each(note),
        Exit::No => notes.if_impossible.iter().for_each(note),
        Exit::Failed | Exit::Undecided => {}
    }
    exit
}

/// `error`, with the flag that leads out of it.
pub(crate) fn advised(error: impl Into<Error>) -> anyhow::Error {
    Refusal::new(error, FLAG_PREFIX).into()
}
