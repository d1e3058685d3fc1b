//! The arguments of `tilewright verify`.

use super::shapes::RuleArgs;
use super::{Format, OutputArgs, ReadArgs, choice};
use clap::{Args, builder::PossibleValuesParser, builder::TypedValueParser};
use std::path::PathBuf;
use tilewright_engine::GridProblem;

#[derive(Args)]
#[command(mut_arg("output", |arg| arg.help(OUTPUT)))]
#[command(mut_arg("format", |arg| arg.help(FORMAT).value_parser(format())))]
pub(crate) struct VerifyArgs {
    /// Answers in JSON or JSON Lines, or with --problem or --pieces grids of piece numbers or
    /// letters; - for standard input
    #[arg(required = true, value_name = "ANSWER")]
    pub(crate) answers: Vec<PathBuf>,
    /// Read a grid of piece numbers or letters, and check it as a cover by these pieces
    #[arg(long, value_parser = choice::<GridProblem>())]
    pub(crate) problem: Option<GridProblem>,
    /// Check it as a layout by these shapes: a set or a file, as `shapes` takes them
    #[arg(long, value_name = "NAME|FILE")]
    pub(crate) pieces: Option<PathBuf>,
    /// The board that it should cover: a size or a file [default: the answer's own]
    #[arg(long, value_name = "BOARD")]
    pub(crate) board: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) read: ReadArgs,
    #[command(flatten)]
    pub(crate) rules: RuleArgs,
    #[command(flatten)]
    pub(crate) output: OutputArgs,
}

const OUTPUT: &str = "Write a line of marks for each answer as .csv, or draw one grid's faults as .txt, .svg or .png";
const FORMAT: &str = "What to write, in place of that extension";

fn format() -> impl TypedValueParser<Value = Format> {
    let names = PossibleValuesParser::new(["text", "csv", "svg", "png"]);
    names.try_map(|name| clap::ValueEnum::from_str(&name, true))
}
