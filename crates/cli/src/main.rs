//! The `tilewright` command: arguments and files in, `tilewright-engine` in between, answers out.

mod args;
mod ask;
mod control;
mod deliver;
mod input;
mod list;
mod output;
mod progress;
mod rectangles;
mod report;
mod research;
mod signals;
mod steps;
mod verify;

use anyhow::{Context, Result};
use args::{command_line, value};
use clap::ArgMatches;
use report::{Exit, note};
use std::process::ExitCode;
use tilewright_engine::{Choice, request::Command};

fn main() -> ExitCode {
    let exit = run(&command_line().get_matches()).unwrap_or_else(|error| {
        note(format_args!("error: {error:#}"));
        Exit::Failed
    });
    ExitCode::from(exit as u8)
}

fn run(all: &ArgMatches) -> Result<Exit> {
    let (name, args) = all.subcommand().context("give a subcommand")?;
    let Some(command) = Command::named(name) else { return completions(args) };
    let control = &control::Control::new(args)?;
    let request = input::request(command, args)?;
    match (command, value(args, "table")) {
        (Command::Squares, Some(longest)) => research::table(longest, args, control),
        (Command::Probabilities, _) => research::probabilities(request, args, control),
        (Command::Rectangles, _) => rectangles::rectangles(request, args, control),
        (Command::Verify, _) => verify::verify(request, args, control),
        _ => ask::ask(command, request, args, control),
    }
}

fn completions(args: &ArgMatches) -> Result<Exit> {
    let (shell, mut script) = (value::<clap_complete::Shell>(args, "shell"), Vec::new());
    clap_complete::generate(
        shell.context("give a shell")?,
        &mut command_line(),
        "tilewright",
        &mut script,
    );
    deliver::deliver(None, |out| out.write_all(&script)).map(|()| Exit::Yes)
}
