//! The command line. The options of a question come from the engine's table. Those that are declared
//! here say only what to do with it, and where the result goes.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, value_parser};
use std::{path::PathBuf, time::Duration};
use tilewright_engine::request::{Command, Form, Setting, time_limit};
use tilewright_engine::{Choice, Content, Format};

const AFTER_HELP: &str = "\
Examples:
  tilewright tromino 8x8 --hole 2,5
  tilewright domino board.txt -o answer.svg
  tilewright rectangles world.ldtk --level all --layer Collisions --format colliders
  tilewright shapes 6x10 --pieces pentominoes --goal count --distinct
  tilewright shapes 4500x6000 --pieces pavers.csv --no-crosses --seed 1 -o patio.png

Sizes are ROWSxCOLS. Coordinates count from 0 at the top left, row first.
Exit codes: 0 covered, placed or valid, 1 impossible or invalid, 2 bad input, 3 undecided.";

pub(crate) fn command_line() -> clap::Command {
    let shell = Arg::new("shell").value_name("SHELL").required(true).help("The shell");
    let completions = clap::Command::new("completions")
        .about("Print a completion script for a shell")
        .arg(shell.value_parser(value_parser!(clap_complete::Shell)));
    clap::Command::new("tilewright")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Covers grid boards with pieces, and says why when it cannot")
        .after_help(AFTER_HELP)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(Command::ALL.iter().copied().map(subcommand))
        .subcommand(completions)
        .args(limits())
}

/// The value of an argument, if the subcommand has that and it was given.
pub(crate) fn value<T: Clone + Send + Sync + 'static>(args: &ArgMatches, name: &str) -> Option<T> {
    args.try_get_one(name).ok().flatten().cloned()
}

fn subcommand(command: Command) -> clap::Command {
    let subcommand = clap::Command::new(command.name())
        .about(command.about())
        .args(command.settings().map(|setting| option(setting, command)))
        .args(own_arguments(command))
        .args(output(command));
    match command {
        Command::Shapes => subcommand.mut_arg("pieces", |pieces| pieces.required(true)),
        _ => subcommand,
    }
}

fn option(setting: &Setting, command: Command) -> Arg {
    let again = if setting.is_repeatable() { " May be repeated." } else { "" };
    let arg =
        flag(setting.name, format!("{}{again}", setting.about).trim_end_matches('.').to_owned())
            .visible_aliases(setting.aliases)
            .help_heading(setting.group.name());
    let action = if setting.is_repeatable() { ArgAction::Append } else { ArgAction::Set };
    let with_value = arg.clone().value_name(setting.value_name).action(action);
    match setting.form {
        Form::Switch => arg.action(ArgAction::SetTrue),
        Form::File | Form::Grid => with_value.value_parser(value_parser!(PathBuf)),
        Form::Choice(choices) => with_value.value_parser(one_of(choices(command))),
        Form::Cell | Form::Values => with_value.allow_hyphen_values(true),
        _ => with_value,
    }
}

fn own_arguments(command: Command) -> Vec<Arg> {
    let board = Arg::new("board").value_name("BOARD").value_parser(value_parser!(PathBuf));
    let any_board = board.clone().required(true).help(
        "A size such as 8x8, aztec:N for the Aztec diamond of order N, a file, or - for standard input. \
         In a text file `.` is a cell and `#` a gap",
    );
    let steps = |about| flag("steps", about).action(ArgAction::SetTrue);
    match command {
        Command::Tromino => vec![any_board, steps(TROMINO_STEPS)],
        Command::Domino => vec![any_board, steps(DOMINO_STEPS)],
        Command::Sample => vec![
            any_board,
            flag(
                "samples",
                "Draw so many independent tilings; with --format jsonl, a line for each",
            )
            .value_name("N")
            .value_parser(value_parser!(u64).range(1..)),
        ],
        Command::Squares => vec![
            (board.value_name("SIZE").help("The rectangle, such as 13x11"))
                .allow_hyphen_values(true)
                .required_unless_present("table"),
            flag("table", TABLE)
                .value_name("N")
                .value_parser(value_parser!(u32).range(1..))
                .conflicts_with_all(["board", "method"]),
        ],
        Command::Shapes => {
            vec![any_board, flag("list", LIST).value_name("N|all").value_parser(how_many)]
        }
        Command::Verify => vec![
            (Arg::new("answers").value_name("ANSWER").help(ANSWERS).required(true))
                .action(ArgAction::Append)
                .value_parser(value_parser!(PathBuf)),
            (board.long("board").help_heading("Board")).help(
                "The board that it should cover: a size, aztec:N or a file. The default is its own",
            ),
        ],
        _ => vec![any_board],
    }
}

const TROMINO_STEPS: &str = "Show each step of the recursion, for sides of 2, 4, 8, 16 or 32: as text, \
                             on one sheet, or with -o step-%02d.png on a slide each";
const DOMINO_STEPS: &str = "Show the first 500 steps of hopcroft-karp or backtrack, for sides up to 32: \
                            as text, on one sheet, or with -o step-%02d.png on a slide each";
const TABLE: &str =
    "Prove the fewest for every size up to NxN instead, as CSV; has no default time limit";
const LIST: &str =
    "Show up to this many covers as they are found, and say whether that is all of them";
const ANSWERS: &str = "Answers in JSON or JSON Lines, or with --problem or --pieces grids of piece \
                       numbers or letters; - for standard input";

fn output(command: Command) -> [Arg; 2] {
    let is_verify = command == Command::Verify;
    let about = match is_verify {
        true => {
            "Write a line of marks for each answer as .csv, or draw one grid's faults as .txt, .svg or .png"
        }
        false => "Write to this file; its extension picks the format",
    };
    let is_offered =
        |it: &&Format| !is_verify || it.suits(Content::Faults) || it.suits(Content::Marks);
    let formats =
        Format::ALL.iter().filter(is_offered).map(|format| (format.name(), format.about()));
    [
        flag("output", about).short('o').value_name("FILE").value_parser(value_parser!(PathBuf)),
        flag("format", "What to write. The default is text")
            .value_name("FORMAT")
            .ignore_case(true)
            .value_parser(one_of(formats).try_map(|name| name.parse::<Format>())),
    ]
    .map(|arg| arg.help_heading("Output"))
}

fn limits() -> [Arg; 2] {
    let about_time = "Stop after this long; `inf` for never. The default is 10 for squares, the best \
                      shapes and rectangles with no crosses, up to 20 for verify, and otherwise none";
    [
        flag("time-limit", about_time)
            .value_name("SECONDS")
            .value_parser(seconds)
            .allow_negative_numbers(true),
        flag("threads", "How many threads to use. The default is all cores")
            .value_name("N")
            .value_parser(value_parser!(u16).range(1..=1024)),
    ]
    .map(|arg| arg.global(true).help_heading("Limits"))
}

fn flag(name: &'static str, about: impl Into<String>) -> Arg {
    Arg::new(name).long(name).help(about.into())
}

/// Each choice is a name, and a line about it.
fn one_of(choices: impl IntoIterator<Item = (&'static str, &'static str)>) -> PossibleValuesParser {
    PossibleValuesParser::new(
        choices.into_iter().map(|(name, about)| PossibleValue::new(name).help(about)),
    )
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse().ok().and_then(time_limit).ok_or("expected a number of seconds from 0, such as 2.5")
}

fn how_many(text: &str) -> Result<u64, &'static str> {
    if text.eq_ignore_ascii_case("all") {
        return Ok(u64::MAX);
    }
    text.parse().ok().filter(|&most| most > 0).ok_or("expected a whole number from 1, or all")
}
