//! `tilewright verify`. Pieces and domino proofs go to the independent checker. Claims that carry no
//! certificate, such as a count or a minimum, are tested by solving again, and the verdict says so.

mod claims;
mod grid;
mod pieces;

use crate::{Exit, args::VerifyArgs, control::Control, input, output};
use anyhow::{Context, Result};
use tilewright_core::check::Fault;
use tilewright_formats::read;

/// Why an answer was not accepted.
enum Rejection {
    Wrong(String),
    /// Its main claim could be neither confirmed nor refuted.
    Unsure(String),
    Failed(anyhow::Error),
}

impl From<Fault> for Rejection {
    fn from(fault: Fault) -> Self {
        Self::Wrong(fault.to_string())
    }
}

impl From<tilewright_core::Error> for Rejection {
    fn from(error: tilewright_core::Error) -> Self {
        match error {
            tilewright_core::Error::Stopped(stop) => {
                Self::Unsure(format!("{stop} while solving again; raise --time-limit"))
            }
            error => Self::Failed(error.into()),
        }
    }
}

/// What was found to be right, in words.
type Verdict<T = String> = Result<T, Rejection>;

fn require(holds: bool, fault: impl FnOnce() -> String) -> Verdict<()> {
    if holds { Ok(()) } else { Err(Rejection::Wrong(fault())) }
}

pub(crate) fn verify(args: &VerifyArgs, control: &Control) -> Result<Exit> {
    let (bytes, name) = (input::bytes(&args.answer)?, || input::name(&args.answer));
    let board = args
        .board
        .as_ref()
        .map(|board| input::load(board, &args.read, false))
        .transpose()?
        .map(|input| input.board);
    let verdict = match args.problem.filter(|_| !bytes.trim_ascii_start().starts_with(b"{")) {
        Some(problem) => grid::verify(
            &read::numbered(&bytes).with_context(name)?,
            problem,
            board,
            &args.read.hole,
            control,
        ),
        None => {
            let stored = read::stored(&bytes).with_context(name)?;
            let asked =
                args.problem.is_none_or(|problem| grid::problem(problem).0 == stored.problem);
            require(asked, || "this is an answer to another problem".into())
                .and_then(|()| pieces::verify(&stored, board, control))
        }
    };
    let (exit, line) = match verdict {
        Ok(findings) => (Exit::Yes, format!("valid: {findings}\n")),
        Err(Rejection::Wrong(fault)) => (Exit::No, format!("invalid: {fault}\n")),
        Err(Rejection::Unsure(why)) => (Exit::Undecided, format!("undecided: {why}\n")),
        Err(Rejection::Failed(error)) => return Err(error),
    };
    output::deliver(None, |out| out.write_all(line.as_bytes())).map(|()| exit)
}
