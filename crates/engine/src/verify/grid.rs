//! Marking someone else's numbered grid.

use super::expected::{Expected, GridProblem};
use super::{faults::Faults, minimum::BOUND_TIME, verdict::Verdict};
use crate::error::Error;
use crate::question::{Question, Rectangles, Shapes, Squares};
use crate::{finding::Finding, solve::solve};
use std::io::{self, Write};
use tilewright_core::check::Rule;
use tilewright_core::{Board, Error as CoreError, Layout, Limits, Scale};
use tilewright_formats::read::{self, Numbered};
use tilewright_formats::write::{self, Format, Terminal};
use tilewright_formats::{Answer as View, Marks};

impl GridProblem {
    fn rule(self) -> Rule<'static> {
        match self {
            Self::Tromino => Rule::Tromino,
            Self::Domino => Rule::Domino,
            Self::Squares => Rule::Square,
            Self::Rectangles => Rule::Rectangle,
            Self::Shapes => Rule::AnyShape,
        }
    }

    /// How many empty positions are taken as holes when nothing says where the holes are.
    fn assumed_holes(self) -> usize {
        match self {
            Self::Squares => 0,
            Self::Tromino => 1,
            Self::Domino | Self::Rectangles | Self::Shapes => usize::MAX,
        }
    }

    /// The question of the fewest such pieces for `board`, if their number can vary and be found.
    fn fewest(self, board: Board) -> Option<Question> {
        match self {
            Self::Squares if board.cell_count() == board.area() => {
                Some(Squares::new(board.size()).into())
            }
            Self::Rectangles => Some(Rectangles::new(board).into()),
            Self::Squares | Self::Tromino | Self::Domino | Self::Shapes => None,
        }
    }
}

/// A grid of piece numbers or letters, with all that is wrong with it.
#[derive(Debug, Clone)]
pub struct Marking {
    grid: Numbered,
    problem: GridProblem,
    board: Board,
    faults: Faults,
    /// What to say if there is none.
    praise: String,
}

/// Checks the grid in `bytes` as a cover of the expected board, which by default is its own rectangle.
/// If a board is expected, the file may hold several grids of its size, and the first wrong one counts.
/// Fails if `expected` names no problem, or no pieces for shapes, if the file cannot be read, or if
/// `limits` end between two grids.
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
    let clock = limits.start();
    let problem = expected.problem.ok_or(Error::GridWithoutProblem)?;
    let shapes = match problem {
        GridProblem::Shapes => Some(expected.shapes.as_ref().ok_or(Error::GridWithoutPieces)?),
        GridProblem::Tromino
        | GridProblem::Domino
        | GridProblem::Squares
        | GridProblem::Rectangles => None,
    };
    let scale = expected.board.as_ref().map(|board| {
        shapes.and_then(|asked| asked.rules.scale).unwrap_or(Scale::of_cells(board.size()))
    });
    let grids = read::grids(bytes, scale, shapes.map(|asked| &asked.catalogue))?;
    let count = grids.len();
    let mut markings = grids.into_iter().map(|grid| Marking::new(grid, problem, shapes, expected));
    let (mut number, mut marking) = (1, markings.next().ok_or(Error::GridWithoutProblem)??);
    while marking.verdict().is_valid()
        && let Some(next) = markings.next()
    {
        clock.check().map_err(CoreError::Stopped)?;
        (number, marking) = (number + 1, next?);
    }

    if count > 1 {
        marking.praise = format!("each of the {count} grids is right");
        marking = marking.in_grid(number);
    } else if let Some(question) = problem.fewest(marking.board.clone())
        && marking.verdict().is_valid()
    {
        marking.praise +=
            &compared_with_fewest(marking.grid.count(), question, &clock.remaining())?;
    }
    Ok(marking)
}

impl Marking {
    fn new(
        grid: Numbered,
        problem: GridProblem,
        shapes: Option<&Shapes>,
        expected: &Expected,
    ) -> Result<Self, Error> {
        let has_gaps = shapes.is_some_and(|asked| asked.rules.gaps);
        let most_holes = if has_gaps { 0 } else { problem.assumed_holes() };
        let (board, assumed) = board_for(grid.covered(), most_holes, expected)?;
        let (own, size, count) = (grid.size(), board.size(), grid.count());
        let faults = match shapes {
            _ if own != size => Faults::only(format!("the grid is {own}, but the board is {size}")),
            Some(asked) => {
                Faults::of_shapes(&Shapes { board: board.clone(), ..asked.clone() }, &grid)
            }
            None => Faults::under(problem.rule(), &grid, &board),
        };
        let praise = match board.cell_count().saturating_sub(grid.covered().cell_count()) {
            0 => format!("{count} pieces cover the {size} board{assumed}"),
            bare => format!("{count} pieces lie on the {size} board, and leave {bare} bare"),
        };
        Ok(Self { grid, problem, board, faults, praise })
    }

    /// Says which of a file's grids the faults are in.
    fn in_grid(mut self, number: usize) -> Self {
        for fault in self.faults.sentences.iter_mut().chain(&mut self.faults.doubt) {
            *fault = format!("in grid {number}, {fault}");
        }
        self
    }

    /// A sentence for each wrong piece, for a broken rule, and for the cells that have no piece.
    pub fn faults(&self) -> &[String] {
        &self.faults.sentences
    }

    /// All of that on one line.
    pub fn verdict(&self) -> Verdict {
        match self.faults() {
            [] => self
                .faults
                .doubt
                .clone()
                .map_or(Verdict::Valid(self.praise.clone()), Verdict::Undecided),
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
        view.marks = Some(Marks { verdict: &verdict, wrong: &self.faults.wrong });
        write::answer(&view, format, terminal, out)
    }
}

/// The board that a grid should cover, and the words for any holes that had to be assumed.
fn board_for(
    covered: &Board,
    most_holes: usize,
    expected: &Expected,
) -> Result<(Board, String), Error> {
    let mut board = match &expected.board {
        Some(board) => board.clone(),
        None if expected.holes.is_empty() => {
            let board = with_assumed_holes(covered, most_holes)?;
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
