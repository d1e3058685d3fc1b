//! The command line. The doc comments here are the `--help` text.

mod shapes;
mod verify;

pub(crate) use shapes::{RuleArgs, ShapesArgs};
pub(crate) use verify::VerifyArgs;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::{path::PathBuf, time::Duration};
use tilewright_engine::question::{
    CountMethod, DominoMethod, RectanglesMethod, SquaresMethod, TrominoMethod,
};
use tilewright_engine::{Cell, Choice, Rect, Size, read, request::time_limit};

const AFTER_HELP: &str = "\
Examples:
  tilewright tromino 8x8 --hole 2,5
  tilewright domino board.txt -o answer.svg
  tilewright rectangles world.ldtk --level all --layer Collisions --format colliders
  tilewright shapes 6x10 --pieces pentominoes --goal count --distinct
  tilewright shapes 4500x6000 --pieces pavers.csv --no-crosses --seed 1 -o patio.png

Sizes are ROWSxCOLS. Coordinates count from 0 at the top left, row first.
Exit codes: 0 covered or placed, 1 impossible, 2 bad input, 3 undecided.";

/// Covers grid boards with pieces, and says why when it cannot.
#[derive(Parser)]
#[command(name = "tilewright", version, after_help = AFTER_HELP)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[command(flatten)]
    pub(crate) limits: LimitArgs,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Cover a rectangle, whole or with one hole, with L-trominoes
    Tromino(TrominoArgs),
    /// Cover a board with dominoes, or show why it cannot be done
    Domino(DominoArgs),
    /// Count a board's domino tilings exactly
    Count(CountArgs),
    /// Draw a domino tiling uniformly at random
    Sample(SampleArgs),
    /// Work out the chance of each domino in a random tiling, as CSV or a heat map
    Probabilities(ProbabilitiesArgs),
    /// Cut a rectangle into the fewest squares
    Squares(SquaresArgs),
    /// Split a board into the fewest rectangles
    Rectangles(RectanglesArgs),
    /// Cover a board from a set of pieces: any cover, the best, how many, or all of them
    Shapes(ShapesArgs),
    /// Check an answer in JSON, or mark grids of pieces. Exits with 0 if it is right, 1 if not
    Verify(VerifyArgs),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct LimitArgs {
    /// Stop searching after this long; `inf` for never [default: 10 for squares, the best shapes
    /// and rectangles with no crosses; up to 20 for verify; otherwise none]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub(crate) time_limit: Option<Duration>,
    /// How many threads to use [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,
}

/// Offers every value of one of the engine's choices.
fn choice<C: Choice + Send + Sync>() -> impl TypedValueParser<Value = C> {
    one_of(C::ALL.iter().copied())
}

fn one_of<C: Choice + Send + Sync>(
    choices: impl Iterator<Item = C>,
) -> impl TypedValueParser<Value = C> {
    let values = choices.map(|choice| PossibleValue::new(choice.name()).help(choice.about()));
    PossibleValuesParser::new(values).try_map(|name| C::named(&name).ok_or("no such choice"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse().ok().and_then(time_limit).ok_or("expected a number of seconds from 0, such as 2.5")
}

#[derive(Args)]
pub(crate) struct BoardArgs {
    /// A size such as 8x8, a file, or - for standard input. In a text file `.` is a cell and `#` a gap
    pub(crate) board: PathBuf,
    #[command(flatten)]
    pub(crate) read: ReadArgs,
}

#[derive(Args)]
pub(crate) struct ReadArgs {
    /// Leave out this cell (repeatable)
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true, help_heading = "Board")]
    pub(crate) hole: Vec<Cell>,
    /// Exchange cells and gaps, before any --hole
    #[arg(long, help_heading = "Board")]
    pub(crate) invert: bool,
    /// The characters that are cells; in other formats, values such as 1-3,9 or walls or white
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help_heading = "Board")]
    pub(crate) cells: Option<String>,
    /// The characters or values that are gaps; everything else is a cell
    #[arg(
        long,
        value_name = "CHARS",
        allow_hyphen_values = true,
        conflicts_with = "cells",
        help_heading = "Board"
    )]
    pub(crate) empty: Option<String>,
    /// Only the Tiled tiles that have this property or class are cells (repeatable)
    #[arg(long, value_name = "NAME[=VALUE]", help_heading = "Board")]
    pub(crate) property: Vec<String>,
    /// The layer of a Tiled map or LDtk level; repeat it for the union of several
    #[arg(long, value_name = "NAME", help_heading = "Board")]
    pub(crate) layer: Vec<String>,
    /// The lines above the grid in a table [default: any titles and heading]
    #[arg(long, value_name = "N", help_heading = "Board")]
    pub(crate) skip_rows: Option<usize>,
    /// The columns to the left of the grid in a table [default: any index]
    #[arg(long, value_name = "N", help_heading = "Board")]
    pub(crate) skip_cols: Option<usize>,
    /// The level of an LDtk project; for rectangles also `all`
    #[arg(long, value_name = "NAME", help_heading = "Board")]
    pub(crate) level: Option<String>,
    /// Pixels darker than this, from 0 to 256, are cells [default: 128]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(0..=256), help_heading = "Board")]
    pub(crate) threshold: Option<u16>,
    /// Scale an image to this many cells
    #[arg(long, value_name = "ROWSxCOLS", help_heading = "Board")]
    pub(crate) resize: Option<Size>,
    /// text, csv, tsv, map, tmx, tmj, ldtk, npy, png, jpeg, pbm or pgm [default: by signature, then extension]
    #[arg(long, value_name = "FORMAT", help_heading = "Board")]
    pub(crate) input_format: Option<read::Format>,
}

#[derive(Args)]
pub(crate) struct OutputArgs {
    /// Write to this file; its extension picks the format
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub(crate) output: Option<PathBuf>,
    /// What to write [default: text]
    #[arg(long, value_enum, ignore_case = true, help_heading = "Output")]
    pub(crate) format: Option<Format>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Format {
    /// A summary, and a drawing if it fits
    Text,
    /// One line
    Summary,
    /// Piece numbers in columns
    Grid,
    /// Piece numbers with commas
    Csv,
    /// A letter for each cell, which differs between neighbours
    Letters,
    /// The full answer, which verify can check
    Json,
    /// The same on one line; for a list, a line for each answer
    Jsonl,
    /// The parts list of shapes, as CSV
    Parts,
    /// Rectangles in pixels within their levels, as a JSON list
    Colliders,
    /// The Tiled map in XML that was read, with the rectangles as an object layer
    Tmx,
    /// The same for a Tiled map in JSON
    Tmj,
    /// A picture that scales
    Svg,
    /// A picture in pixels
    Png,
}

#[derive(Args)]
pub(crate) struct TrominoArgs {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    /// How to solve it
    #[arg(long, value_parser = choice::<TrominoMethod>(), default_value = "auto")]
    pub(crate) method: TrominoMethod,
    /// Show only the piece over this cell
    #[arg(long, value_name = "ROW,COL", conflicts_with = "window")]
    pub(crate) at: Option<Cell>,
    /// Show only this part of the board
    #[arg(long, value_name = "ROW,COL,HEIGHTxWIDTH")]
    pub(crate) window: Option<Rect>,
    /// Show each step of the recursion, as text or on one sheet; for sides of 2, 4, 8, 16 or 32
    #[arg(long, conflicts_with_all = ["at", "window"])]
    pub(crate) steps: bool,
    #[command(flatten)]
    pub(crate) output: OutputArgs,
}

#[derive(Args)]
pub(crate) struct DominoArgs {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    /// How to solve it
    #[arg(long, value_parser = choice::<DominoMethod>(), default_value = "auto")]
    pub(crate) method: DominoMethod,
    /// Show the first 500 steps of hopcroft-karp or backtrack, as text or on one sheet; for sides up to 32
    #[arg(long)]
    pub(crate) steps: bool,
    #[command(flatten)]
    pub(crate) output: OutputArgs,
}

#[derive(Args)]
pub(crate) struct CountArgs {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    /// How to count
    #[arg(long, value_parser = choice::<CountMethod>(), default_value = "auto")]
    pub(crate) method: CountMethod,
    #[command(flatten)]
    pub(crate) output: OutputArgs,
}

#[derive(Args)]
pub(crate) struct SampleArgs {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    /// The same seed gives the same tiling [default: a new one, which is shown]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Draw so many independent tilings; with --format jsonl, a line for each
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub(crate) samples: u64,
    #[command(flatten)]
    pub(crate) output: OutputArgs,
}

#[derive(Args)]
pub(crate) struct ProbabilitiesArgs {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    #[command(flatten)]
    pub(crate) output: OutputArgs,
}

#[derive(Args)]
pub(crate) struct SquaresArgs {
    /// The rectangle, such as 13x11
    #[arg(allow_hyphen_values = true, required_unless_present = "table")]
    pub(crate) size: Option<Size>,
    /// Prove the fewest for every size up to NxN instead, as CSV; has no default time limit
    #[arg(long, value_name = "N", conflicts_with_all = ["size", "method"], value_parser = clap::value_parser!(u32).range(1..))]
    pub(crate) table: Option<u32>,
    /// How to solve it
    #[arg(long, value_parser = choice::<SquaresMethod>(), default_value = "auto")]
    pub(crate) method: SquaresMethod,
    #[command(flatten)]
    pub(crate) output: OutputArgs,
}

#[derive(Args)]
pub(crate) struct RectanglesArgs {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    /// How to solve it
    #[arg(long, value_parser = choice::<RectanglesMethod>(), default_value = "auto")]
    pub(crate) method: RectanglesMethod,
    /// No rectangle is higher or wider than this
    #[arg(long, value_name = "HEIGHTxWIDTH")]
    pub(crate) max_size: Option<Size>,
    /// No four rectangles meet at a point
    #[arg(long)]
    pub(crate) no_crosses: bool,
    /// Keep each rectangle on one tile value or colour
    #[arg(long)]
    pub(crate) by_value: bool,
    #[command(flatten)]
    pub(crate) output: OutputArgs,
}
