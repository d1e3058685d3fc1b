//! `tilewright shapes --list`.

use crate::report::{Exit, advised, note};
use crate::{control::Control, output::Output, progress::Activity};
use anyhow::{Result, ensure};
use std::io::{self, Write};
use tilewright_engine::{self as engine, Answer, Format, Listing, MAX_SHEET, question::Shapes};

/// Writes up to `most` covers, and then how the list ended.
pub(crate) fn list(
    question: &Shapes,
    most: u64,
    control: &Control,
    output: &Output,
) -> Result<Exit> {
    let is_sheet = output.format.is_picture();
    ensure!(
        !is_sheet || !(MAX_SHEET + 1..u64::MAX).contains(&most),
        "a sheet holds at most {MAX_SHEET} covers; list fewer, or use --format jsonl"
    );
    // A progress bar would be drawn into the covers.
    let activity = (is_sheet || output.format == Format::Summary || !output.is_terminal())
        .then_some(Activity::LISTING);
    let ending = control.search_showing(activity, |limits| -> Result<_> {
        let mut listing = engine::list(question, limits).map_err(advised)?;
        if is_sheet {
            let answers = listing.by_ref().take(most.min(MAX_SHEET) as usize);
            let answers = answers.collect::<Result<Vec<_>, _>>()?;
            let heading = listing.ending().to_string();
            output.deliver(|out| Answer::write_sheet(&answers, &heading, output.format, out))?;
        } else {
            output.deliver(|out| stream(&mut listing, most, output, out))?;
        }
        Ok(listing.ending().clone())
    })?;
    if !output.shows_text() {
        note(&ending);
    }
    let is_sheet_full = is_sheet && ending.count == MAX_SHEET && most > MAX_SHEET;
    if is_sheet_full {
        note(format_args!("a sheet holds {MAX_SHEET}; --format jsonl has room for all"));
    }
    Ok(match (ending.is_complete, ending.count) {
        (true, 0) => Exit::No,
        (false, _) if ending.why.is_some() || is_sheet_full => Exit::Undecided,
        _ => Exit::Yes,
    })
}

/// Each cover is passed on as soon as it is found, since the next may take long.
fn stream(
    listing: &mut Listing<'_>,
    most: u64,
    output: &Output,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (format, terminal) = (output.format, output.terminal());
    for (number, answer) in (1..=most).zip(listing.by_ref()) {
        let answer = answer.map_err(io::Error::other)?;
        match format {
            Format::Summary => continue,
            Format::Text => write!(out, "{number}. ")?,
            _ if format.is_grid() && number > 1 => writeln!(out)?,
            _ => {}
        }
        answer.write(format, terminal, out)?;
        if format == Format::Text {
            writeln!(out)?;
        }
        out.flush()?;
    }
    if matches!(format, Format::Text | Format::Summary) {
        writeln!(out, "{}", listing.ending())?;
    }
    Ok(())
}
