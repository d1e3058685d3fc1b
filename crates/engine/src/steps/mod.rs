//! The three plain algorithms, step by step. They report what they do, and here that becomes frames.

mod backtrack;
mod matching;
mod recursion;

use crate::error::{Error, refuse};
use crate::question::{DominoMethod, Question};
use crate::{Answer, Frame, solve};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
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
            backtrack::record(&board, &mut film)?;
            // The pruned search finds the same tiling, and does not stop at the cap.
            solve(asked, limits)
        }
        Question::Domino(asked) => {
            let is_plain = matches!(asked.method, DominoMethod::Auto | DominoMethod::HopcroftKarp);
            refuse(!is_plain, ONLY_THREE)?;
            matching::record(asked, &mut film, limits)
        }
        Question::Sample(_)
        | Question::Count(_)
        | Question::CountModulo(_)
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
    /// The steps that led to `answer`, which [`steps`] gave. They follow from its question, so it is
    /// all that has to be stored.
    pub fn leading_to(answer: Answer) -> Result<Self, Error> {
        let question = answer.question().clone();
        // Only backtracking can take long, and its frames do not wait for its answer.
        let may_be_long =
            matches!(&question, Question::Domino(it) if it.method == DominoMethod::Backtrack);
        let time = if may_be_long { Duration::ZERO } else { Duration::MAX };
        Ok(Self { answer, ..steps(question, &Limits::none().with_time(time))? })
    }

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
    /// or PNG that ends with the answer's picture. Fails on any other format.
    pub fn write(&self, format: Format, terminal: Terminal, out: &mut dyn Write) -> io::Result<()> {
        let ending = [self.extent(), self.answer.summary().map_err(io::Error::other)?];
        if !format.is_picture() {
            return write::steps(&self.board, self.frames(), &ending, format, terminal, out);
        }
        let result = self.answer.view();
        write::steps_sheet(&self.board, self.frames(), Some(&result), &ending, format, out)
    }

    /// Draws step `number`, from 1, on a slide in SVG or PNG. All slides have one size.
    /// Fails if there is no such step.
    pub fn write_slide(
        &self,
        number: usize,
        format: Format,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let frame = number.checked_sub(1).and_then(|index| self.frames().get(index));
        let frame =
            frame.ok_or_else(|| io::Error::new(io::ErrorKind::InvalidInput, "no such step"))?;
        write::slide(&self.board, frame, number, format, out)
    }

    /// The file for each step in turn, if the name in `pattern` has a `%d`, or one with a width such
    /// as `%02d`. `None` if it has none, or `format` is no picture.
    pub fn slide_paths(&self, pattern: &Path, format: Format) -> Option<Vec<PathBuf>> {
        let name = pattern.file_name()?.to_str().filter(|_| format.is_picture())?;
        let (before, width, after) = name.match_indices('%').find_map(|(at, _)| {
            let (digits, after) = name[at + 1..].split_once('d')?;
            let is_width = digits.len() <= 2 && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_width.then(|| (&name[..at], digits.parse().unwrap_or(0), after))
        })?;
        let path = |number| pattern.with_file_name(format!("{before}{number:0width$}{after}"));
        Some((1..=self.frames().len()).map(path).collect())
    }

    /// Draws one of the frames by itself, as SVG.
    pub fn write_frame(&self, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
        write::step(&self.board, frame, out)
    }
}
