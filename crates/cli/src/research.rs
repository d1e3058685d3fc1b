//! `sample --samples`, `probabilities` and `squares --table`.

use crate::input::ask_aloud;
use crate::report::{Exit, advised, note};
use crate::{control::Control, output::Output, progress::Activity};
use anyhow::Result;
use clap::ArgMatches;
use std::io;
use tilewright_engine::request::{Inputs, Request};
use tilewright_engine::{self as engine, Chances, Content, Format, question::Sample};

/// Each tiling is written as soon as it is drawn.
pub(crate) fn samples(
    question: &Sample,
    wanted: u64,
    control: &Control,
    output: &Output,
) -> Result<Exit> {
    // A progress bar would be drawn into the tilings.
    let activity = (!output.is_terminal()).then_some(Activity::DRAWING);
    control.search_showing(activity, |limits| {
        let mut answers = engine::samples(question, limits).peekable();
        // A board that is refused is no failure to write.
        answers.next_if(Result::is_err).transpose().map_err(advised)?;
        let (mut drawn, mut without_cover) = (0, None);
        output.deliver(|out| {
            for (_, answer) in (0..wanted).zip(answers) {
                let answer = answer.map_err(io::Error::other)?;
                if answer.is_covered() || drawn == 0 {
                    let has_blank_line = output.format == Format::Text || output.format.is_grid();
                    if has_blank_line && drawn > 0 {
                        writeln!(out)?;
                    }
                    answer.write(output.format, output.terminal(), out)?;
                }
                if answer.is_covered() { drawn += 1 } else { without_cover = Some(answer) }
            }
            Ok(())
        })?;
        let Some(last) = without_cover else { return Ok(Exit::Yes) };
        match last.finding().why() {
            Some(why) if drawn > 0 => note(format_args!("drew {drawn} of {wanted}: {why}")),
            _ => output.pass_on_reason(&last)?,
        }
        Ok(Exit::of(&last))
    })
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
