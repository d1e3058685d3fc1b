//! Verifying a file, which holds an answer in JSON or a grid of piece numbers.

use super::grid::{GridProblem, Marking, mark};
use super::{claims::verify, verdict::Verdict};
use crate::error::{Error, refuse, require};
use crate::{answer::Answer, json::unknown_fields, question::Question, question::Shapes};
use std::collections::BTreeSet;
use tilewright_core::{Board, Cell, Limits, Tiling};
use tilewright_formats::{read, write::Mark};

/// What a file should be an answer to. By default, whatever it says that it is.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Expected {
    /// The problem. A grid of piece numbers needs this, since it does not say.
    pub problem: Option<GridProblem>,
    /// The board.
    pub board: Option<Board>,
    /// Positions that are gaps of the board.
    ///
    /// With neither these nor a board, a grid's empty positions count as holes: one for trominoes,
    /// none for squares, and any number otherwise.
    pub holes: Vec<Cell>,
    /// For shapes, the pieces and the rules, and with a `board` its values. The question's own board
    /// and goal are not used.
    pub shapes: Option<Shapes>,
}

/// The verdict on a file, with the marking if the file is a grid.
#[derive(Debug, Clone)]
pub struct Checked {
    verdict: Verdict,
    marking: Option<Marking>,
}

impl Checked {
    /// All of it on one line.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// `None` for an answer in JSON.
    pub fn marking(&self) -> Option<&Marking> {
        self.marking.as_ref()
    }

    /// Every fault of a grid, or the first of an answer in JSON.
    pub fn faults(&self) -> &[String] {
        match (&self.marking, &self.verdict) {
            (Some(marking), _) => marking.faults(),
            (None, Verdict::Invalid(fault)) => std::slice::from_ref(fault),
            (None, Verdict::Valid(_) | Verdict::Undecided(_)) => &[],
        }
    }

    /// The line for `file` on a [sheet of marks](crate::write_mark_sheet).
    pub fn mark(&self, file: String) -> Mark {
        let (status, words) = (self.verdict.status(), self.verdict.words().clone());
        Mark::new(file, status, Some(self.faults().len()), words)
    }
}

/// Reads an answer in JSON, or one on each line, and [verifies](verify) it, or marks a grid of piece numbers.
///
/// What [`Answer::from_json`] rejects as [`Error::Invalid`] is a verdict here. Fails if the file is
/// in neither format, or has a field that is foreign to its problem.
///
/// ```
/// use tilewright_engine::{verify_file, Expected, GridProblem, Limits};
///
/// let mut expected = Expected::default();
/// expected.problem = Some(GridProblem::Squares);
/// let verdict = verify_file(b"1 2
///                             3 4", &expected, &Limits::none())?;
/// assert_eq!(verdict.to_string(), "valid: 4 pieces cover the 2x2 board; it can be done with 1");
/// # Ok::<(), tilewright_engine::Error>(())
/// ```
pub fn verify_file(bytes: &[u8], expected: &Expected, limits: &Limits) -> Result<Verdict, Error> {
    Ok(check_file(bytes, expected, limits)?.verdict)
}

/// As [`verify_file`], but a grid's faults are kept apart, and can be drawn.
pub fn check_file(bytes: &[u8], expected: &Expected, limits: &Limits) -> Result<Checked, Error> {
    let verdict = if is_json_lines(bytes) {
        json_lines(bytes, expected, limits)
    } else if read::is_stored(bytes)? {
        json(bytes, expected, limits)
    } else {
        let marking = mark(bytes, expected, limits)?;
        return Ok(Checked { verdict: marking.verdict(), marking: Some(marking) });
    };
    Ok(Checked { verdict: Verdict::catching_faults(verdict)?, marking: None })
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = (&[u8], u64)> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let all = bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    all.zip(1..).filter(|(line, _)| !line.is_empty())
}

/// No single answer has a second line that starts an object after a first that ends one.
fn is_json_lines(bytes: &[u8]) -> bool {
    let mut lines = lines(bytes).map(|(line, _)| line);
    lines.next().is_some_and(|first| first.starts_with(b"{") && first.ends_with(b"}"))
        && lines.next().is_some_and(|second| second.starts_with(b"{"))
}

/// The verdict is that of the first line that is not valid.
fn json_lines(bytes: &[u8], expected: &Expected, limits: &Limits) -> Result<Verdict, Error> {
    let (clock, mut count) = (limits.start(), 0);
    for (line, number) in lines(bytes) {
        let on_line = |what: String| format!("line {number}: {what}");
        if let Err(stop) = clock.remaining().meter().look() {
            return Ok(Verdict::Undecided(on_line(stop.to_string())));
        }
        match Verdict::catching_faults(json(line, expected, &clock.remaining())) {
            Ok(Verdict::Valid(_)) => count += 1,
            Ok(Verdict::Invalid(fault)) => return Ok(Verdict::Invalid(on_line(fault))),
            Ok(Verdict::Undecided(why)) => return Ok(Verdict::Undecided(on_line(why))),
            Err(error) => {
                let message = format!("in the answer on line {number}: {error}");
                return Err(read::Error::Invalid(message).into());
            }
        }
    }
    Ok(Verdict::Valid(format!("each of the {count} answers is right")))
}

fn json(bytes: &[u8], expected: &Expected, limits: &Limits) -> Result<Verdict, Error> {
    let stored = read::stored(bytes)?;
    let is_asked = expected.problem.is_none_or(|asked| asked.problem() == stored.problem);
    require(is_asked, || "this is an answer to another problem".into())?;
    let unknown = unknown_fields(&stored.fields);
    let answer = Answer::from_stored(stored)?;
    ensure_asked(answer.question(), expected)?;
    Ok(match verify(&answer, limits)? {
        Verdict::Valid(findings) if !unknown.is_empty() => Verdict::Valid(format!(
            "{findings}; not checked, as the format has no such field: {unknown:?}"
        )),
        verdict @ (Verdict::Valid(_) | Verdict::Invalid(_) | Verdict::Undecided(_)) => verdict,
    })
}

fn ensure_asked(question: &Question, expected: &Expected) -> Result<(), Error> {
    let (Question::Shapes(own), Some(asked)) = (question, &expected.shapes) else {
        return ensure_board(question, expected);
    };
    // A job whose grid was assumed may have been solved without it.
    if let Some(fine) = asked.in_single_units().filter(|fine| fine.board == own.board) {
        return ensure_pieces(own, &fine, true);
    }
    ensure_board(question, expected)?;
    ensure_pieces(own, asked, expected.board.is_some())
}

fn ensure_pieces(own: &Shapes, asked: &Shapes, has_board: bool) -> Result<(), Error> {
    refuse(
        !has_board && (own.labels.is_some() || own.rules.scale.is_some()),
        "pieces with values or lengths can be compared only on a board; give the board too",
    )?;
    // The pieces that are down may be listed in any order.
    let rules = |question: &Shapes| {
        let mut rules = question.rules.clone();
        let placed = rules.placed.take();
        let down = placed.iter().flat_map(Tiling::pieces);
        (rules, BTreeSet::from_iter(down.map(|it| (it.kind(), BTreeSet::from_iter(it.cells())))))
    };
    let is_same = own.catalogue == asked.catalogue && rules(own) == rules(asked);
    require(is_same, || "the answer is for other pieces or rules than those given".into())
}

fn ensure_board(question: &Question, expected: &Expected) -> Result<(), Error> {
    let another = || "the answer is for a different board than the one given".to_owned();
    if let Some(board) = &expected.board {
        let mut board = board.clone();
        expected.holes.iter().try_for_each(|&hole| board.set(hole, false))?;
        let is_full = |board: &Board| board.cell_count() == board.area();
        // A rectangle may be given by its lengths, or as its grid.
        let is_same = if board.size() == question.size() {
            board == *question.board()?
        } else {
            board.size() == question.true_size() && is_full(&board) && is_full(&*question.board()?)
        };
        return require(is_same, another);
    }
    for &hole in &expected.holes {
        question.size().ensure_contains(hole)?;
        let is_gap = if let Question::Tromino(asked) = question {
            asked.holes.contains(&hole) // Its board may be too large to build.
        } else {
            !question.board()?.contains(hole)
        };
        require(is_gap, another)?;
    }
    Ok(())
}
