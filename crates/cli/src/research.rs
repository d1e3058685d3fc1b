//! `sample --samples`, `probabilities` and `squares --table`.

use crate::args::{Format, OutputArgs, ProbabilitiesArgs};
use crate::input::load;
use crate::report::{Exit, advised, note};
use crate::{control::Control, output::Output, progress::Activity};
use anyhow::{Result, ensure};
use std::io;
use tilewright_engine::{self as engine, Chances, question::Sample, request::Request};

/// Each tiling is written as soon as it is drawn.
pub(crate) fn samples(
    question: &Sample,
    wanted: u64,
    control: &Control,
    output: &Output<'_>,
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
                    let has_blank_line = matches!(
                        output.format,
                        Format::Text | Format::Grid | Format::Csv | Format::Letters
                    );
                    if has_blank_line && drawn > 0 {
                        writeln!(out)?;
                    }
                    answer.write(output.format.into(), output.terminal(), out)?;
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

pub(crate) fn probabilities(args: &ProbabilitiesArgs, control: &Control) -> Result<Exit> {
    let output = Output::new(&args.output)?;
    ensure!(
        matches!(output.format, Format::Text | Format::Csv | Format::Svg | Format::Png),
        "probabilities are written as csv, or as a heat map in svg or png"
    );
    let (board, _) = load(args.board.request()?, &output, Request::board)?;
    let chances =
        control.search(Activity::WEIGHING, |limits| engine::probabilities(&board, limits));
    match chances.map_err(advised)? {
        Chances::Found(found) => {
            output.deliver(|out| engine::write_probabilities(&found, output.format.into(), out))?;
            Ok(Exit::Yes)
        }
        Chances::Lacking(answer) => {
            note(answer.summary()?);
            Ok(Exit::of(&answer))
        }
    }
}

pub(crate) fn table(longest: u32, output: &OutputArgs, control: &Control) -> Result<Exit> {
    let output = Output::new(output)?;
    ensure!(
        matches!(output.format, Format::Text | Format::Csv | Format::Summary),
        "a table is written as csv, or as a summary"
    );
    let table =
        control.search(Activity::TABULATING, |limits| engine::squares_table(longest, limits));
    let table = table.map_err(advised)?;
    if output.format == Format::Summary {
        output.deliver(|out| writeln!(out, "{table}"))?;
    } else {
        output.deliver(|out| table.write(out))?;
        note(&table);
    }
    Ok(Exit::Yes)
}
