//! The `tilewright` command.

mod args;
mod control;
mod input;
mod output;
mod solve;
mod verify;

use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use std::io::{self, Write};
use std::process::ExitCode;

/// The exit codes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Exit {
    Yes = 0,
    No = 1,
    Failed = 2,
    Undecided = 3,
}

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
        Command::Tromino(args) => solve::tromino(&args),
        Command::Domino(args) => solve::domino(&args, &control),
        Command::Count(args) => solve::count(&args, &control),
        Command::Sample(args) => solve::sample(&args, &control),
        Command::Squares(args) => solve::squares(&args, &control),
        Command::Rectangles(args) => solve::rectangles(&args, &control),
        Command::Shapes(args) => solve::shapes(&args, &control),
        Command::Verify(args) => verify::verify(&args, &control),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tilewright", &mut script);
            output::deliver(None, |out| out.write_all(&script)).map(|()| Exit::Yes)
        }
    }
}

/// Writes one line to standard error. Control characters from a file's text are spelled out.
fn note(message: impl std::fmt::Display) {
    let spelled =
        |c: char| if c.is_control() { c.escape_default().collect() } else { String::from(c) };
    let line: String = message.to_string().chars().map(spelled).collect();
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{line}");
}
