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
mod steps;
mod verify;

use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use report::{Exit, note};
use std::process::ExitCode;

fn main() -> ExitCode {
    let exit = run(Cli::parse()).unwrap_or_else(|error| {
        note(format_args!("error: {error:#}"));
        Exit::Failed
    });
    ExitCode::from(exit as u8)
}

fn run(cli: Cli) -> anyhow::Result<Exit> {
    let control = control::Control::new(&cli.limits)?;
    match cli.command {
        Command::Tromino(args) => ask::tromino(&args, &control),
        Command::Domino(args) => ask::domino(&args, &control),
        Command::Count(args) => ask::count(&args, &control),
        Command::Sample(args) => ask::sample(&args, &control),
        Command::Probabilities(args) => research::probabilities(&args, &control),
        Command::Squares(args) => ask::squares(&args, &control),
        Command::Rectangles(args) => rectangles::rectangles(&args, &control),
        Command::Shapes(args) => ask::shapes(&args, &control),
        Command::Verify(args) => verify::verify(&args, &control),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tilewright", &mut script);
            deliver::deliver(None, |out| out.write_all(&script)).map(|()| Exit::Yes)
        }
    }
}
