//! `tilewright verify`.

use crate::args::{Format, VerifyArgs};
use crate::input;
use crate::report::{Exit, advised, note, printable};
use crate::{control::Control, deliver::deliver, output::Output, progress::Activity};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use tilewright_engine::request::{Request, Source};
use tilewright_engine::{Checked, Expected, Limits, Mark, Verdict, check_file, write_mark_sheet};

pub(crate) fn verify(args: &VerifyArgs, control: &Control) -> Result<Exit> {
    let output = Output::new(&args.output)?;
    let (expected, mut notes) = input::ask_aloud(args.request()?, Request::expected)?;
    args.answers.iter().for_each(|path| notes.inputs.add(&Source::named(path)));
    output.ensure_spares(&notes.inputs)?;

    let is_drawn = args.output.output.is_some() || output.format != Format::Text;
    let exit = match (&args.answers[..], output.format) {
        (all, Format::Csv) => mark_sheet(all, &expected, control, &output)?,
        ([only], Format::Text | Format::Svg | Format::Png) => {
            one(only, is_drawn.then_some(&output), &expected, control)?
        }
        (all, Format::Text) if !is_drawn => lines(all, &expected, control)?,
        _ => bail!(
            "marks are written as csv, and the faults of one grid are drawn as .txt, .svg or .png"
        ),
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
    drawing: Option<&Output<'_>>,
    expected: &Expected,
    control: &Control,
) -> Result<Exit> {
    let source = input::source(path)?;
    let bytes = source.bytes()?;
    let checked =
        control.search(Activity::VERIFYING, |limits| check_file(&bytes, expected, limits));
    let checked = checked.map_err(advised).context(source.name().into_owned())?;
    if let Some(output) = drawing {
        let marking = checked.marking();
        let marking =
            marking.context("only a grid of pieces is drawn, and this is an answer in JSON")?;
        output.deliver(|out| marking.write(output.format.into(), output.terminal(), out))?;
    }
    // A drawing on standard output starts with the verdict.
    if drawing.is_none_or(|output| output.path.is_some()) {
        deliver(None, |out| match checked.faults() {
            [] | [_] => writeln!(out, "{}", printable(checked.verdict())),
            faults => {
                writeln!(out, "invalid: {} faults", faults.len())?;
                faults.iter().try_for_each(|fault| writeln!(out, "  {}", printable(fault)))
            }
        })?;
    }
    Ok(exit_for(checked.verdict()))
}

/// Each file gets a line as soon as it is checked.
fn lines(paths: &[PathBuf], expected: &Expected, control: &Control) -> Result<Exit> {
    mark_each(paths, expected, control, |Mark { file, verdict, details, .. }| {
        deliver(None, |out| writeln!(out, "{}", printable(format!("{file}: {verdict}: {details}"))))
    })
}

fn mark_sheet(
    paths: &[PathBuf],
    expected: &Expected,
    control: &Control,
    output: &Output<'_>,
) -> Result<Exit> {
    let mut marks = Vec::new();
    let exit = mark_each(paths, expected, control, |mark| {
        marks.push(mark);
        Ok(())
    })?;
    output.deliver(|out| write_mark_sheet(&marks, out))?;
    Ok(exit)
}

/// A file that cannot be read gets a mark too.
fn mark_each(
    paths: &[PathBuf],
    expected: &Expected,
    control: &Control,
    mut take: impl FnMut(Mark) -> Result<()> + Send,
) -> Result<Exit> {
    let check = |source: &Source, limits: &Limits| -> Result<Checked> {
        check_file(&source.bytes()?, expected, limits).map_err(advised)
    };
    control.search_showing(None, |limits| {
        let (clock, mut exits) = (limits.start(), Vec::new());
        for path in paths {
            let source = input::source(path)?;
            let (file, checked) = (source.name().into_owned(), check(&source, &clock.remaining()));
            exits.push(checked.as_ref().map_or(Exit::Failed, |it| exit_for(it.verdict())));
            take(match checked {
                Ok(checked) => checked.mark(file),
                Err(error) => Mark::new(file, "error", None, format!("{error:#}")),
            })?;
        }
        Ok(Exit::worst(exits.into_iter()))
    })
}
