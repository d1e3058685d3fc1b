//! The subcommands that ask one question: from their arguments to what is done with it.

use crate::report::{Exit, advised, close, note};
use crate::{args::value, control::Control, input::ask_aloud, output::Output, progress::Activity};
use crate::{list::list, research, steps::steps};
use anyhow::Result;
use clap::ArgMatches;
use tilewright_engine::request::{Command, Request};
use tilewright_engine::{Choice, Content, Limits, Question, solve};

pub(crate) fn ask(
    command: Command,
    request: Request,
    args: &ArgMatches,
    control: &Control,
) -> Result<Exit> {
    let is_seed_given = request.seed.is_some();
    let (question, notes) =
        ask_aloud(request, |request, notes| request.question(command.name(), notes))?;
    let output = |content| Output::new(args, content, &notes.inputs);
    let samples = value::<u64>(args, "samples").filter(|&wanted| wanted > 1);
    let new_seed = match &question {
        Question::Sample(asked) if !is_seed_given => Some(asked.seed),
        _ => None,
    };
    let exit = match (&question, value::<u64>(args, "list"), samples) {
        (Question::Shapes(asked), Some(most), _) => {
            list(asked, most, control, &output(Content::Covers)?)
        }
        (Question::Sample(asked), _, Some(wanted)) => {
            research::samples(asked, wanted, control, &output(Content::Samples)?)
        }
        _ if value(args, "steps") == Some(true) => {
            steps(question, control, &output(Content::Steps)?, &notes.inputs)
        }
        _ => {
            let output = output(question.content())?;
            answer(question, control, &output)
        }
    }?;
    if let Some(seed) = new_seed {
        let drawn = if samples.is_some() { "these tilings" } else { "this tiling" };
        note(format_args!("--seed {seed} draws {drawn} again"));
    }
    Ok(close(exit, &notes))
}

fn answer(question: Question, control: &Control, output: &Output) -> Result<Exit> {
    let answer = match question {
        // This is no search, so Ctrl-C quits at once.
        Question::Tromino(_) => solve(question, &Limits::none()),
        _ => control.search(Activity::of(&question), |limits| solve(question, limits)),
    };
    output.write(&[answer.map_err(advised)?])
}
