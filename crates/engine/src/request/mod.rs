//! From what a person gives to a question: sizes, files and options, under the command's names.
//!
//! The command, the Python package and the page all fill in a [`Request`], so that the same words
//! ask the same question in each, and get the same messages.

mod board;
mod inputs;
mod notes;
mod options;
mod problems;
mod refusal;
mod shapes;
mod source;

pub use inputs::Inputs;
pub use notes::Notes;
pub use options::{switch, time_limit};
pub use problems::Levels;
pub use refusal::Refusal;
pub use source::Source;

use crate::{GridProblem, question::Goal};
use tilewright_core::{Cell, Rect, Size};
use tilewright_formats::read;

/// A board and options. Each problem has a method that makes its question, and takes no notice of
/// the options of other problems. `tilewright help` says what each option means.
///
/// ```
/// use tilewright_engine::request::{Notes, Request, Source};
/// use tilewright_engine::{solve, Limits};
///
/// let mut request = Request::default();
/// request.board = Some(Source::named("4x4"));
/// request.set("hole", "1,2")?;
/// let answer = solve(request.tromino(&mut Notes::default())?, &Limits::none())?;
/// assert_eq!(answer.count(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Request {
    /// A size or a file.
    pub board: Option<Source>,
    /// How to read that file. Its `flag_prefix` also goes for the messages here.
    pub read: read::Options,
    /// Whether to exchange cells and gaps.
    pub invert: bool,
    /// Cells to leave out after that.
    pub holes: Vec<Cell>,
    /// The method's name.
    pub method: Option<String>,
    /// For trominoes, the one cell whose piece is wanted.
    pub at: Option<Cell>,
    /// For trominoes, the part that is wanted.
    pub window: Option<Rect>,
    /// For a sample, and for shapes.
    pub seed: Option<u64>,
    /// For rectangles.
    pub max_size: Option<Size>,
    /// For rectangles and shapes.
    pub no_crosses: bool,
    /// For rectangles and shapes.
    pub by_value: bool,
    /// For shapes, a built-in set or a file.
    pub pieces: Option<Source>,
    /// For shapes.
    pub goal: Option<Goal>,
    /// For shapes, whether symmetric covers are one.
    pub distinct: bool,
    /// For shapes, whether the question is meant for [`crate::list`].
    pub is_list: bool,
    /// For shapes, the length of a cell.
    pub cell_size: Option<u32>,
    /// For shapes, whether each pixel of an image takes the nearest of the pieces' colours.
    pub nearest_colour: bool,
    /// For shapes, whether cells may stay bare.
    pub gaps: bool,
    /// For shapes, a drawing of the pieces that are already down.
    pub placed: Option<Source>,
    /// For shapes.
    pub max_joint: Option<u64>,
    /// For shapes, whether pieces may overhang.
    pub cut: bool,
    /// For shapes, whether they may then be cut to any size.
    pub slivers: bool,
    /// For verifying, what a grid is a cover by.
    pub problem: Option<GridProblem>,
}

impl Request {
    /// Adds the way out to an error from solving, in the words of this request's user.
    pub fn refusal(&self, error: impl Into<crate::Error>) -> Refusal {
        Refusal::new(error, self.read.flag_prefix)
    }

    fn spell(&self, option: &str) -> String {
        refusal::spell(option, self.read.flag_prefix)
    }
}
