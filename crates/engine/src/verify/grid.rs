//! Marking someone else's numbered grid.

use super::{file::Expected, minimum::BOUND_TIME, verdict::Verdict};
use crate::error::Error;
use crate::question::{Question, Rectangles, Squares};
use crate::{choice::choices, finding::Finding, solve::solve};
use std::io::{self, Write};
use tilewright_core::check::{self, Fault, Rule};
use tilewright_core::{Board, Limits};
use tilewright_formats::read::{self, Numbered};
use tilewright_formats::write::{self, Format, Terminal};
use tilewright_formats::{Answer as View, Marks, Problem};

/// After the first bare cell, so many more are named.
const MOST_GAPS_NAMED: usize = 20;

choices! {
    /// The problems whose covers a grid of piece numbers can state.
    GridProblem {
        /// L-trominoes.
        Tromino = "tromino",
        /// Dominoes.
        Domino = "domino",
        /// Squares of any side.
        Squares = "squares",
        /// Rectangles of any size.
        Rectangles = "rectangles",
    }
}

impl GridProblem {
    pub(super) fn problem(self) -> Problem {
        match self {
            Self::Tromino => Problem::Tromino,
            Self::Domino => Problem::Domino,
            Self::Squares => Problem::Squares,
            Self::Rectangles => Problem::Rectangles,
        }
    }

    fn rule(self) -> Rule<'static> {
        match self {
            Self::Tromino => Rule::Tromino,
            Self::Domino => Rule::Domino,
            Self::Squares => Rule::Square,
            Self::Rectangles => Rule::Rectangle,
        }
    }

    /// How many empty positions are taken as holes when nothing says where the holes are.
    fn assumed_holes(self) -> usize {
        match self {
            Self::Squares => 0,
            Self::Tromino => 1,
            Self::Domino | Self::Rectangles => usize::MAX,
        }
    }

    /// The question of the fewest such pieces for `board`, if their number can vary and be found.
    fn fewest(self, board: Board) -> Option<Question> {
        match self {
            Self::Squares if board.cell_count() == board.area() => {
                Some(Squares::new(board.size()).into())
            }
            Self::Rectangles => Some(Rectangles::new(board).into()),
            Self::Squares | Self::Tromino | Self::Domino => None,
        }
    }
}

/// A grid of piece numbers or letters, with all that is wrong with it.
#[derive(Debug, Clone)]
pub struct Marking {
    grid: Numbered,
    problem: GridProblem,
    board: Board,
    faults: Vec<String>,
    /// The numbers of the pieces that have a fault, in order.
    wrong: Vec<u64>,
    /// What to say if there is none.
    praise: String,
}

/// Checks the grid in `bytes` as a cover of the expected board, which by default is its own rectangle.
/// Fails if `expected` names no problem, or the grid cannot be read.
///
/// ```
/// use tilewright_engine::{mark, Expected, GridProblem, Limits};
///
/// let mut expected = Expected::default();
/// expected.problem = Some(GridProblem::Domino);
/// let marking = mark(b"AAAB\nCCDB", &expected, &Limits::none())?;
/// assert_eq!(marking.faults(), ["piece A at (0, 0) has the wrong shape: it is not a domino",
///                               "piece D at (1, 2) has the wrong shape: it is not a domino"]);
/// # Ok::<(), tilewright_engine::Error>(())
/// ```
pub fn mark(bytes: &[u8], expected: &Expected, limits: &Limits) -> Result<Marking, Error> {
    let (problem, grid) =
        (expected.problem.ok_or(Error::GridWithoutProblem)?, read::numbered(bytes)?);
    let (board, assumed) = board_for(grid.covered(), problem, expected)?;
    let (faults, wrong, praise) = Default::default();
    let mut marking = Marking { grid, problem, board, faults, wrong, praise };
    marking.find_faults();
    if marking.faults.is_empty() {
        let (count, size) = (marking.grid.pieces().count() as u64, marking.board.size());
        let remark = match problem.fewest(marking.board.clone()) {
            Some(question) => compared_with_fewest(count, question, limits)?,
            None => String::new(),
        };
        marking.praise = format!("{count} pieces cover the {size} board{assumed}{remark}");
    }
    Ok(marking)
}

impl Marking {
    fn find_faults(&mut self) {
        let (own, expected) = (self.grid.covered().size(), self.board.size());
        if own != expected {
            return self.faults.push(format!("the grid is {own}, but the board is {expected}"));
        }
        let (faults, bare) =
            check::every_fault(&self.board, self.grid.pieces(), self.problem.rule());
        for (number, fault) in faults {
            // Each such sentence starts with the piece, which the grid may call by a letter.
            self.faults.push(fault.to_string().replacen(
                &number.to_string(),
                &self.grid.name(number),
                1,
            ));
            self.wrong.push(number);
        }
        let mut cells = bare.cells();
        if let Some(cell) = cells.next() {
            let mut fault = Fault::Gap { cell }.to_string();
            fault.extend(cells.by_ref().take(MOST_GAPS_NAMED).map(|cell| format!(", nor {cell}")));
            if let more @ 1.. = cells.count() {
                fault += &format!(", nor {more} more");
            }
            self.faults.push(fault);
        }
    }

    /// A sentence for each wrong piece, and then one for the cells that have none.
    pub fn faults(&self) -> &[String] {
        &self.faults
    }

    /// All of that on one line.
    pub fn verdict(&self) -> Verdict {
        match &self.faults[..] {
            [] => Verdict::Valid(self.praise.clone()),
            [only] => Verdict::Invalid(only.clone()),
            all => Verdict::Invalid(format!("{} faults: {}", all.len(), all.join("; "))),
        }
    }

    /// Draws the grid as text, SVG or PNG, with dots on wrong pieces and crosses on bare cells.
    pub fn write(&self, format: Format, terminal: Terminal, out: &mut dyn Write) -> io::Result<()> {
        let (verdict, size) = (self.verdict().to_string(), self.grid.covered().size());
        let mut view = View::new(self.problem.problem(), "", size);
        view.board = Some(&self.board).filter(|board| board.size() == size);
        view.layout = Some(&self.grid);
        view.marks = Some(Marks { verdict: &verdict, wrong: &self.wrong });
        write::answer(&view, format, terminal, out)
    }
}

/// The board that a grid should cover, and the words for any holes that had to be assumed.
fn board_for(
    covered: &Board,
    problem: GridProblem,
    expected: &Expected,
) -> Result<(Board, String), Error> {
    let mut board = match &expected.board {
        Some(board) => board.clone(),
        None if expected.holes.is_empty() => {
            let board = with_assumed_holes(covered, problem.assumed_holes())?;
            let assumed = match board.area() - board.cell_count() {
                0 => String::new(),
                gaps => format!(
                    ", taking its {gaps} empty position(s) as holes since no board is given"
                ),
            };
            return Ok((board, assumed));
        }
        None => Board::full(covered.rows(), covered.cols())?,
    };
    expected.holes.iter().try_for_each(|&hole| board.set(hole, false))?;
    Ok((board, String::new()))
}

/// The grid's rectangle, less the first `most` positions that have no piece.
fn with_assumed_holes(covered: &Board, most: usize) -> Result<Board, Error> {
    let mut board = Board::full(covered.rows(), covered.cols())?;
    let mut empty = covered.clone();
    empty.invert();
    empty.cells().take(most).try_for_each(|hole| board.set(hole, false))?;
    Ok(board)
}

/// A grid does not claim to be the fewest, but whoever made it would like to know.
fn compared_with_fewest(count: u64, question: Question, limits: &Limits) -> Result<String, Error> {
    let best = solve(question, &limits.clone().or_time(BOUND_TIME))?;
    let Finding::Covered { quality, .. } = best.finding() else { return Ok(String::new()) };
    Ok(if quality.lower_bound == Some(count.into()) {
        "; that is the fewest".into()
    } else if best.count() < count {
        format!("; it can be done with {}", best.count())
    } else {
        String::new()
    })
}
