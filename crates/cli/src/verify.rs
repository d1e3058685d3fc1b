//! `tilewright verify`.

use crate::input::{STANDARD_INPUT, ask_aloud, is_standard_input};
use crate::report::{Exit, advised, note};
use crate::{control::Control, deliver::deliver, output::Output, progress::Activity};
use anyhow::{Context, Result};
use clap::ArgMatches;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use tilewright_engine::request::{Request, Source};
use tilewright_engine::{
    Checked, Content, Expected, Format, Limits, Mark, Verdict, check_reader, printable,
    write_mark_sheet,
};

pub(crate) fn verify(request: Request, args: &ArgMatches, control: &Control) -> Result<Exit> {
    let paths = Vec::from_iter(args.get_many::<PathBuf>("answers").unwrap_or_default().cloned());
    let (expected, mut notes) = ask_aloud(request, Request::expected)?;
    paths.iter().for_each(|path| notes.inputs.add(&Source::named(path)));
    let output = Output::for_anything(args, &notes.inputs)?;
    control.quit_soon_after_ctrl_c();

    let is_plain = output.path.is_none() && output.format == Format::Text;
    let exit = match &paths[..] {
        [only] if !output.format.suits(Content::Marks) => {
            output.ensure_suits(Content::Faults)?;
            one(only, (!is_plain).then_some(&output), &expected, control)?
        }
        all if is_plain => lines(all, &expected, control)?,
        all => mark_sheet(all, &expected, control, &output)?,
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

fn name_of(path: &Path) -> String {
    if is_standard_input(path) { STANDARD_INPUT.into() } else { path.display().to_string() }
}

/// The outer error is that of a file which cannot be opened, and names it.
fn check(path: &Path, expected: &Expected, limits: &Limits) -> Result<Result<Checked>> {
    let source = Source::named(path);
    let file: Box<dyn Read> =
        if is_standard_input(path) { Box::new(io::stdin()) } else { source.open()? };
    Ok(check_reader(file, expected, limits).map_err(advised))
}

/// A grid's faults get a line each, and may be drawn.
fn one(
    path: &Path,
    drawing: Option<&Output>,
    expected: &Expected,
    control: &Control,
) -> Result<Exit> {
    let checked = control.search(Activity::VERIFYING, |limits| check(path, expected, limits))?;
    let checked = checked.context(name_of(path))?;
    if let Some(output) = drawing {
        output.ensure_suits(checked.content())?;
        output.deliver(|out| checked.write(output.format, output.terminal(), out))?;
    }
    // A drawing on standard output starts with the verdict.
    if drawing.is_none_or(|output| output.path.is_some()) {
        deliver(None, |out| match checked.faults() {
            [] | [_] => writeln!(out, "{}", printable(&checked.verdict().to_string())),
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
        deliver(None, |out| {
            writeln!(out, "{}", printable(&format!("{file}: {verdict}: {details}")))
        })
    })
}

fn mark_sheet(
    paths: &[PathBuf],
    expected: &Expected,
    control: &Control,
    output: &Output,
) -> Result<Exit> {
    output.ensure_suits(Content::Marks)?;
    let mut marks = Vec::new();
    let exit = mark_each(paths, expected, control, |mark| {
        marks.push(mark);
        Ok(())
    })?;
    output.deliver(|out| write_mark_sheet(&marks, out))?;
    Ok(exit)
}

/// A file that cannot be read gets a mark too, and so does one that a limit leaves unread.
fn mark_each(
    paths: &[PathBuf],
    expected: &Expected,
    control: &Control,
    mut take: impl FnMut(Mark) -> Result<()> + Send,
) -> Result<Exit> {
    control.search_showing(None, |limits| {
        let (clock, mut exits) = (limits.start(), Vec::new());
        for path in paths {
            let file = name_of(path);
            let checked = clock.check().map(|()| check(path, expected, &clock.remaining())?);
            let (exit, mark) = match checked {
                Ok(Ok(checked)) => (exit_for(checked.verdict()), checked.mark(file)),
                Ok(Err(error)) => {
                    (Exit::Failed, Mark::new(file, "error", None, format!("{error:#}")))
                }
                Err(stop) => {
                    (Exit::Undecided, Mark::new(file, "undecided", None, stop.to_string()))
                }
            };
            exits.push(exit);
            take(mark)?;
        }
        Ok(Exit::worst(exits.into_iter()))
    })
}
