//! `tilewright verify`.

use crate::args::{Format, OutputArgs, VerifyArgs};
use crate::input;
use crate::report::{Exit, advised, note, printable};
use crate::{control::Control, deliver::deliver, output::Output, progress::Activity};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use tilewright_engine::{
    Expected, Limits, Verdict, mark, read,
    request::{Request, Source},
    verify_file,
};

pub(crate) fn verify(args: &VerifyArgs, control: &Control) -> Result<Exit> {
    let mut request = input::request(args.board.as_deref(), &args.read)?;
    request.problem = args.problem;
    let (expected, mut notes) = input::ask_aloud(request, Request::expected)?;
    args.answers.iter().for_each(|path| notes.inputs.add(&Source::named(path)));
    args.output.as_ref().map_or(Ok(()), |path| notes.inputs.ensure_spared(path, false))?;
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
    let source = input::source(path)?;
    let (bytes, name) = (source.bytes()?, || source.name().into_owned());
    let in_file = |error| advised(error).context(name());
    if expected.problem.is_none() || read::is_stored(&bytes).with_context(name)? {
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
    let verdict_on = |source: &Source, limits: &Limits| {
        verify_file(&source.bytes()?, expected, limits).map_err(advised)
    };
    control.search_showing(None, |limits| {
        let (clock, mut exits) = (limits.start(), Vec::new());
        for path in paths {
            let source = input::source(path)?;
            let (line, exit) = match verdict_on(&source, &clock.remaining()) {
                Ok(verdict) => (verdict.to_string(), exit_for(&verdict)),
                Err(error) => (format!("error: {error:#}"), Exit::Failed),
            };
            deliver(None, |out| {
                writeln!(out, "{}", printable(format!("{}: {line}", source.name())))
            })?;
            exits.push(exit);
        }
        Ok(Exit::worst(exits.into_iter()))
    })
}
