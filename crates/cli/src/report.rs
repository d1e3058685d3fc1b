//! Exit codes, and what goes to standard error.

use anyhow::anyhow;
use std::io::{self, Write};
use tilewright_engine::{Error, read};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Yes = 0,
    No = 1,
    Failed = 2,
    Undecided = 3,
}

/// Writes one line to standard error. Control characters from a file's text are spelled out.
pub(crate) fn note(message: impl std::fmt::Display) {
    let spelled =
        |c: char| if c.is_control() { c.escape_default().collect() } else { String::from(c) };
    let line: String = message.to_string().chars().map(spelled).collect();
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{line}");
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
