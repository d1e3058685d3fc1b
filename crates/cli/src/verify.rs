//! `tilewright verify`.

use crate::args::{Format, OutputArgs, VerifyArgs};
use crate::input::{self, Values};
use crate::report::{Exit, advised, note, printable};
use crate::{control::Control, deliver::deliver, output::Output, progress::Activity};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use tilewright_engine::{Expected, Limits, Verdict, mark, read, verify_file};

pub(crate) fn verify(args: &VerifyArgs, control: &Control) -> Result<Exit> {
    let mut expected = Expected::default();
    expected.problem = args.problem;
    expected.holes.clone_from(&args.read.hole);
    if let Some(board) = &args.board {
        expected.board = Some(input::load(board, &args.read, Values::Ignored)?.board);
    }
    let exit = match &args.answers[..] {
        [only] => one(only, args.output.clone(), &expected, control)?,
        all => {
            ensure!(args.output.is_none(), "-o draws one grid; give one file");
            several(all, &expected, control)?
        }
    };
    if exit == Exit::Undecided {
        note("if time ran out, a longer --time-limit may settle it");
    }
    Ok(exit)
}

fn exit_for(verdict: &Verdict) -> Exit {
    match verdict {
        Verdict::Valid(_) => Exit::Yes,
        Verdict::Invalid(_) => Exit::No,
        Verdict::Undecided(_) => Exit::Undecided,
    }
}

/// A grid's faults get a line each, and may be drawn.
fn one(
    path: &Path,
    drawing: Option<PathBuf>,
    expected: &Expected,
    control: &Control,
) -> Result<Exit> {
    let drawing = OutputArgs { output: drawing, format: None };
    let output = Output::new(&drawing)?;
    ensure!(
        matches!(output.format, Format::Text | Format::Svg | Format::Png),
        "faults are drawn as .txt, .svg or .png"
    );
    let bytes = input::bytes(path)?;
    let in_file = |error| advised(error).context(input::name(path));
    if expected.problem.is_none() || read::is_stored(&bytes).with_context(|| input::name(path))? {
        ensure!(
            drawing.output.is_none(),
            "-o draws a grid of pieces, and this is an answer in JSON"
        );
        let verdict =
            control.search(Activity::VERIFYING, |limits| verify_file(&bytes, expected, limits));
        let verdict = verdict.map_err(in_file)?;
        deliver(None, |out| writeln!(out, "{}", printable(&verdict)))?;
        return Ok(exit_for(&verdict));
    }

    let marking = control.search(Activity::VERIFYING, |limits| mark(&bytes, expected, limits));
    let marking = marking.map_err(in_file)?;
    if drawing.output.is_some() {
        output.deliver(|out| marking.write(output.format.into(), output.terminal(), out))?;
    }
    // A drawing on standard output starts with the verdict.
    if drawing.output.is_none() || output.path.is_some() {
        deliver(None, |out| match marking.faults() {
            [] | [_] => writeln!(out, "{}", printable(marking.verdict())),
            faults => {
                writeln!(out, "invalid: {} faults", faults.len())?;
                faults.iter().try_for_each(|fault| writeln!(out, "  {}", printable(fault)))
            }
        })?;
    }
    Ok(exit_for(&marking.verdict()))
}

/// Each file gets one line, also if it cannot be read.
fn several(paths: &[PathBuf], expected: &Expected, control: &Control) -> Result<Exit> {
    let verdict_on = |path: &Path, limits: &Limits| {
        verify_file(&input::bytes(path)?, expected, limits).map_err(advised)
    };
    control.search_showing(None, |limits| {
        let (clock, mut exits) = (limits.start(), Vec::new());
        for path in paths {
            let (line, exit) = match verdict_on(path, &clock.remaining()) {
                Ok(verdict) => (verdict.to_string(), exit_for(&verdict)),
                Err(error) => (format!("error: {error:#}"), Exit::Failed),
            };
            deliver(None, |out| {
                writeln!(out, "{}", printable(format!("{}: {line}", input::name(path))))
            })?;
            exits.push(exit);
        }
        Ok(Exit::worst(exits.into_iter()))
    })
}
