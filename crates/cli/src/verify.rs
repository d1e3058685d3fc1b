//! `tilewright verify`.

use crate::input::{self, Values};
use crate::report::{Exit, advised, note};
use crate::{args::VerifyArgs, control::Control, deliver::deliver, progress::Activity};
use anyhow::{Context, Result};
use tilewright_engine::{Expected, Verdict, verify_file};

pub(crate) fn verify(args: &VerifyArgs, control: &Control) -> Result<Exit> {
    let bytes = input::bytes(&args.answer)?;
    let mut expected = Expected::default();
    expected.problem = args.problem;
    expected.holes.clone_from(&args.read.hole);
    if let Some(board) = &args.board {
        expected.board = Some(input::load(board, &args.read, Values::Ignored)?.board);
    }
    let verdict = control
        .search(Activity::VERIFYING, |limits| verify_file(&bytes, &expected, limits))
        .map_err(advised)
        .with_context(|| input::name(&args.answer))?;
    deliver(None, |out| writeln!(out, "{verdict}"))?;
    Ok(match verdict {
        Verdict::Valid(_) => Exit::Yes,
        Verdict::Invalid(_) => Exit::No,
        Verdict::Undecided(_) => {
            note("if time ran out, a longer --time-limit may settle it");
            Exit::Undecided
        }
    })
}
