//! The three plain algorithms, step by step. They report what they do, and here that becomes frames.

mod backtrack;
mod matching;
mod recursion;

use crate::error::{Error, refuse};
use crate::question::{DominoMethod, Question};
use crate::{Answer, Frame};
use std::io::{self, Write};
use tilewright_core::{Board, Error as CoreError, Limits};
use tilewright_formats::write::{self, Format, MAX_STEPS_SIDE, Terminal};

/// The most steps that are kept.
pub const MAX_STEPS: usize = 500;

const ONLY_THREE: &str = "only three methods show their steps: recursive for trominoes, and \
                          backtrack and hopcroft-karp for dominoes";

/// Answers `question` by a plain algorithm, and keeps its first [`MAX_STEPS`] steps.
///
/// The method must be the tromino recursion, domino backtracking or Hopcroft–Karp; `Auto` means the
/// first or the last. Fails on any other, and on a side above [`MAX_STEPS_SIDE`].
///
/// ```
/// use tilewright_engine::{question::Domino, steps, Limits};
///
/// let steps = steps(Domino::new("...
///                                .##".parse()?), &Limits::none())?;
/// let last = &steps.frames()[2];
/// assert_eq!(last.sentence, "Flip the path: 2 dominoes take the place of 1, which makes 2 in all.");
/// assert!(steps.is_whole() && steps.answer().is_covered());
/// # Ok::<(), tilewright_engine::Error>(())
/// ```
pub fn steps(question: impl Into<Question>, limits: &Limits) -> Result<Steps, Error> {
    let question = question.into();
    let longest = question.size().rows.max(question.size().cols);
    let advice = "steps are for small boards";
    CoreError::at_most("the board's longer side", longest, MAX_STEPS_SIDE, advice)?;
    let (board, mut film) = (question.board()?.into_owned(), Film::default());
    let answer = match question {
        Question::Tromino(asked) => recursion::record(asked, &mut film),
        Question::Domino(asked) if asked.method == DominoMethod::Backtrack => {
            backtrack::record(asked, &mut film, limits)
        }
        Question::Domino(asked) => {
            let is_plain = matches!(asked.method, DominoMethod::Auto | DominoMethod::HopcroftKarp);
            refuse(!is_plain, ONLY_THREE)?;
            matching::record(asked, &mut film, limits)
        }
        Question::Sample(_)
        | Question::Count(_)
        | Question::Squares(_)
        | Question::Rectangles(_)
        | Question::Shapes(_) => Err(CoreError::Conflict(ONLY_THREE).into()),
    }?;
    Ok(Steps { board, film, answer })
}

/// Frames, up to the cap.
#[derive(Debug, Clone, Default)]
struct Film {
    frames: Vec<Frame>,
    /// Whether a frame came after the cap.
    is_cut: bool,
}

impl Film {
    fn add(&mut self, frame: Frame) {
        if self.frames.len() < MAX_STEPS {
            self.frames.push(frame);
        } else {
            self.is_cut = true;
        }
    }
}

/// What [`steps`] returns.
#[derive(Debug, Clone)]
pub struct Steps {
    board: Board,
    film: Film,
    answer: Answer,
}

impl Steps {
    /// The board after each step.
    pub fn frames(&self) -> &[Frame] {
        &self.film.frames
    }

    /// Whether the algorithm ended within the cap.
    pub fn is_whole(&self) -> bool {
        !self.film.is_cut
    }

    /// What the algorithm came to in the end, also if that was after the cap.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// One line, which says how many steps there are and whether those are all.
    pub fn extent(&self) -> String {
        match self.frames().len() {
            _ if !self.is_whole() => {
                format!("only the first {MAX_STEPS} steps are shown, which is the cap")
            }
            1 => "1 step".into(),
            count => format!("{count} steps"),
        }
    }

    /// Writes the frames, their extent and the answer's summary: as text, or as one sheet in SVG
    /// or PNG. Fails on any other format.
    pub fn write(&self, format: Format, terminal: Terminal, out: &mut dyn Write) -> io::Result<()> {
        let ending = [self.extent(), self.answer.summary().map_err(io::Error::other)?];
        write::steps(&self.board, self.frames(), &ending, format, terminal, out)
    }

    /// Draws one of the frames by itself, as SVG.
    pub fn write_frame(&self, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
        write::step(&self.board, frame, out)
    }
}
