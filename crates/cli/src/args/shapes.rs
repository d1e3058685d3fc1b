//! The arguments of `tilewright shapes`.

use super::{BoardArgs, OutputArgs, one_of};
use clap::{Args, builder::TypedValueParser, value_parser};
use std::path::PathBuf;
use tilewright_engine::{Choice, question::Goal};

#[derive(Args)]
pub(crate) struct ShapesArgs {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    /// A piece file (TOML, CSV or a drawing); or dominoes, trominoes, tetrominoes, pentominoes,
    /// hexominoes, one-sided-tetrominoes or one-sided-pentominoes; or some of a set: tetrominoes:T,L
    /// without limit, and tetrominoes:T,T,L or tetrominoes:2T,L for just three pieces
    #[arg(long, value_name = "NAME|FILE")]
    pub(crate) pieces: PathBuf,
    /// What to look for [default: any, or count with --distinct]
    #[arg(long, value_parser = goal())]
    pub(crate) goal: Option<Goal>,
    /// Show up to this many covers as they are found, and say whether that is all of them
    #[arg(long, value_name = "N|all", value_parser = how_many)]
    pub(crate) list: Option<u64>,
    /// Count or list covers as one if turning or mirroring the board makes them alike
    #[arg(long)]
    pub(crate) distinct: bool,
    /// Lay a cover that looks random; the covers are not equally likely
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    #[command(flatten)]
    pub(crate) rules: RuleArgs,
    #[command(flatten)]
    pub(crate) output: OutputArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RuleArgs {
    /// How long a cell is, in the unit of the pieces' sizes [default: 1, or for sizes such as
    /// 900x600 their common divisor]
    #[arg(long, value_name = "LENGTH", value_parser = value_parser!(u32).range(1..), help_heading = "Board")]
    pub(crate) cell_size: Option<u32>,
    /// Keep each piece on one tile value or colour
    #[arg(long)]
    pub(crate) by_value: bool,
    /// Give each pixel of an image the nearest colour that the pieces offer
    #[arg(long, visible_alias = "nearest-color")]
    pub(crate) nearest_colour: bool,
    /// Let cells stay bare, and use every piece that has a stock in full
    #[arg(long)]
    pub(crate) gaps: bool,
    /// A grid of the board whose letters or numbers are pieces that are already down
    #[arg(long, value_name = "FILE")]
    pub(crate) placed: Option<PathBuf>,
    /// No four pieces meet at a point
    #[arg(long)]
    pub(crate) no_crosses: bool,
    /// No straight joint between pieces is longer than this
    #[arg(long, value_name = "LENGTH")]
    pub(crate) max_joint: Option<u64>,
    /// Let pieces overhang the edge and be cut, to no less than a third of a side
    #[arg(long)]
    pub(crate) cut: bool,
    /// Let them be cut to any size
    #[arg(long, requires = "cut")]
    pub(crate) slivers: bool,
}

/// Offers every goal but the one that is asked for with `--distinct`.
fn goal() -> impl TypedValueParser<Value = Goal> {
    one_of(Goal::ALL.iter().copied().filter(|&goal| goal != Goal::CountDistinct))
}

fn how_many(text: &str) -> Result<u64, &'static str> {
    if text.eq_ignore_ascii_case("all") {
        return Ok(u64::MAX);
    }
    text.parse().ok().filter(|&most| most > 0).ok_or("expected a whole number from 1, or all")
}
