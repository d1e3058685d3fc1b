//! `sample --samples`, `probabilities` and `squares --table`.

use crate::input::ask_aloud;
use crate::report::{Exit, advised, note};
use crate::{control::Control, output::Output, progress::Activity};
use anyhow::Result;
use clap::ArgMatches;
use rayon::prelude::*;
use std::io::{self, Write};
use tilewright_engine::request::{Inputs, Request};
use tilewright_engine::{self as engine, Answer, Chances, Content, Format, question::Sample};

/// Each batch of tilings is written as soon as it is drawn.
pub(crate) fn samples(
    question: &Sample,
    wanted: u64,
    control: &Control,
    output: &Output,
) -> Result<Exit> {
    // A progress bar would be drawn into the tilings.
    let activity = (!output.is_terminal()).then_some(Activity::DRAWING);
    control.search_showing(activity, |limits| {
        let mut batches = engine::samples(question, limits).batches(wanted).peekable();
        // A board that is refused is no failure to write.
        batches.next_if(Result::is_err).transpose().map_err(advised)?;
        let (mut drawn, mut without_cover) = (0, None);
        output.deliver(|out| {
            for batch in batches {
                let mut answers = batch.map_err(io::Error::other)?;
                without_cover = answers.pop_if(|last| !last.is_covered());
                write_batch(&answers, drawn == 0, output, out)?;
                drawn += answers.len();
            }
            match &without_cover {
                Some(only) if drawn == 0 => only.write(output.format, output.terminal(), out),
                _ => Ok(()),
            }
        })?;
        let Some(last) = without_cover else { return Ok(Exit::Yes) };
        match last.finding().why() {
            Some(why) if drawn > 0 => note(format_args!("drew {drawn} of {wanted}: {why}")),
            _ => output.pass_on_reason(&last)?,
        }
        Ok(Exit::of(&last))
    })
}

/// Writing a tiling can take longer than drawing it, so a batch is put into words in parallel. A board
/// that is too large for that comes alone, and is streamed.
fn write_batch(
    answers: &[Answer],
    is_first: bool,
    output: &Output,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (format, terminal) = (output.format, output.terminal());
    let has_blank_lines = format == Format::Text || format.is_grid();
    let part = |place: usize, out: &mut dyn Write| {
        if has_blank_lines && !(is_first && place == 0) { writeln!(out) } else { Ok(()) }
    };
    if let [answer] = answers {
        part(0, out)?;
        return answer.write(format, terminal, out);
    }
    let texts = answers.par_iter().map(|answer| answer.to_bytes(format, terminal));
    for (place, text) in texts.collect::<io::Result<Vec<_>>>()?.iter().enumerate() {
        part(place, out)?;
        out.write_all(text)?;
    }
    Ok(())
}

pub(crate) fn probabilities(
    request: Request,
    args: &ArgMatches,
    control: &Control,
) -> Result<Exit> {
    let (board, notes) = ask_aloud(request, Request::board)?;
    let output = Output::new(args, Content::Chances, &notes.inputs)?;
    let chances =
        control.search(Activity::WEIGHING, |limits| engine::probabilities(&board, limits));
    match chances.map_err(advised)? {
        Chances::Found(found) => {
            output.deliver(|out| engine::write_probabilities(&found, output.format, out))?;
            Ok(Exit::Yes)
        }
        Chances::Lacking(answer) => {
            note(answer.summary()?);
            Ok(Exit::of(&answer))
        }
    }
}

pub(crate) fn table(longest: u32, args: &ArgMatches, control: &Control) -> Result<Exit> {
    let output = Output::new(args, Content::Table, &Inputs::default())?;
    let table =
        control.search(Activity::TABULATING, |limits| engine::squares_table(longest, limits));
    let table = table.map_err(advised)?;
    output.deliver(|out| table.write_as(output.format, out))?;
    if output.format != Format::Summary {
        note(&table);
    }
    Ok(Exit::Yes)
}
