//! The question of each problem but shapes.

use super::board::{Input, Project, Values};
use super::{Command, Notes, Refusal, Request, quoted};
use crate::question::{Cells, Count, CountModulo, Domino, Rectangles, Sample, Squares, Tromino};
use crate::{Answer, Choice, Error, Expected, Format, GridProblem, Question, choice, solve};
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use tilewright_core::{Board, Cell, Limits, Rect, Size};
use tilewright_domino_count::Modulus;
use tilewright_formats::read;

/// New seeds are below this, so that they are easy to type again.
const SEEDS: u64 = 1_000_000_000;

/// What [`Request::rectangles`] returns.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Levels {
    /// One, unless all levels were asked for.
    pub questions: Vec<Rectangles>,
    /// The format and the contents of the board's file, if that is a Tiled map.
    pub map: Option<(read::Format, Vec<u8>)>,
}

impl Levels {
    /// Fails if `format` is a map, and the board's file is not one in that format.
    pub fn ensure_can_be(&self, format: Format) -> std::io::Result<()> {
        crate::write::map_for(format, self.map.as_ref()).map(drop)
    }

    /// Takes out the questions, and answers them all within `limits`. An answer keeps its map, so
    /// [`Answer::write`] can write that back.
    pub fn solve(&mut self, limits: &Limits) -> Result<Vec<Answer>, Error> {
        let (clock, map) = (limits.start(), self.map.clone().map(Arc::new));
        let answer = |question| Ok(solve(question, &clock.remaining())?.on_map(map.clone()));
        self.questions.drain(..).map(answer).collect()
    }
}

impl Request {
    /// The question of the command that is called `problem`, on one board.
    pub fn question(&self, problem: &str, notes: &mut Notes) -> Result<Question, Refusal> {
        Ok(match Command::named(problem) {
            Some(Command::Tromino) => self.tromino(notes)?.into(),
            Some(Command::Domino) => self.domino(notes)?.into(),
            Some(Command::Count) => match self.modulo {
                Some(modulus) => self.count_modulo(modulus, notes)?.into(),
                None => self.count(notes)?.into(),
            },
            Some(Command::Sample) => self.sample(notes)?.into(),
            Some(Command::Squares) => self.squares_noting(notes)?.into(),
            Some(Command::Rectangles) => {
                self.ensure_taken_by(Command::Rectangles, notes)?;
                let input = self.load(Values::kept_if(self.by_value), notes)?;
                self.rectangles_on(input)?.into()
            }
            Some(Command::Shapes) => self.shapes(notes)?.into(),
            Some(Command::Probabilities | Command::Verify) | None => {
                let name = quoted(problem);
                return Err(Refusal::plain(format!("there is no problem called {name}")));
            }
        })
    }

    /// A size is never turned into a board here, since it may be far too large for memory.
    pub fn tromino(&self, notes: &mut Notes) -> Result<Tromino, Refusal> {
        self.ensure_taken_by(Command::Tromino, notes)?;
        let question = if let Some(size) = self.size()?.filter(|_| !self.invert) {
            self.holes.iter().try_for_each(|&hole| self.ensure_inside(size, hole, "hole"))?;
            self.holes.iter().copied().fold(Tromino::new(size), Tromino::with_hole)
        } else {
            let Input { board, origin, .. } = self.load(Values::Ignored, notes)?;
            Tromino::on(&board).map_err(|error| self.refusal(error))?.with_origin(origin)
        };
        self.ensure_not_both(("at", self.at.is_some()), ("window", self.window.is_some()))?;
        self.at.map_or(Ok(()), |cell| self.ensure_inside(question.size, cell, "at"))?;
        if question.lacks_hole() {
            notes.if_impossible =
                Some(format!("{} ROW,COL leaves one cell out", self.spell("hole")));
        }
        let window = self.at.map(|cell| Rect::new(cell.row, cell.col, 1, 1)).or(self.window);
        Ok(question.with_window(window).with_method(self.chosen_method()?))
    }

    /// A cover by dominoes.
    pub fn domino(&self, notes: &mut Notes) -> Result<Domino, Refusal> {
        self.ensure_taken_by(Command::Domino, notes)?;
        let Input { board, origin, .. } = self.load(Values::Ignored, notes)?;
        Ok(Domino::new(board).with_method(self.chosen_method()?).with_origin(origin))
    }

    /// The number of covers by dominoes, in full. For `modulo`, use [`Self::question`].
    pub fn count(&self, notes: &mut Notes) -> Result<Count, Refusal> {
        self.ensure_taken_by(Command::Count, notes)?;
        if self.modulo.is_some() {
            return Err(Refusal::plain("a count in full has no modulus").at(self.spell("modulo")));
        }
        if let Some(Err(error)) = self.full_size()?.map(Board::ensure_size) {
            return Err(self.refusal(error).or_else(format_args!("add {}", self.spell("modulo"))));
        }
        let Input { board, origin, .. } = self.load(Values::Ignored, notes)?;
        Ok(Count::new(board).with_method(self.chosen_method()?).with_origin(origin))
    }

    /// A size is never turned into a board here, since it may be far too large for memory.
    fn count_modulo(&self, modulus: u64, notes: &mut Notes) -> Result<CountModulo, Refusal> {
        self.ensure_taken_by(Command::Count, notes)?;
        let modulus = Modulus::new(modulus).map_err(|error| self.refusal(error))?;
        let question = if let Some(size) = self.full_size()? {
            CountModulo::new(Cells::Rectangle(size), modulus)
        } else {
            let Input { board, origin, .. } = self.load(Values::Ignored, notes)?;
            CountModulo::new(Cells::Board(board), modulus).with_origin(origin)
        };
        Ok(question.with_method(self.chosen_method()?))
    }

    /// The size that stands for the board, if no option takes cells from it.
    fn full_size(&self) -> Result<Option<Size>, Refusal> {
        Ok(self.size()?.filter(|_| self.holes.is_empty() && !self.invert))
    }

    /// A random cover by dominoes. Without a seed, it takes a new one from the system.
    pub fn sample(&self, notes: &mut Notes) -> Result<Sample, Refusal> {
        self.ensure_taken_by(Command::Sample, notes)?;
        let Input { board, origin, .. } = self.load(Values::Ignored, notes)?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % SEEDS);
        Ok(Sample::new(board, seed).with_origin(origin))
    }

    /// The board must be a size. [`Self::question`] also gives the notes.
    pub fn squares(&self) -> Result<Squares, Refusal> {
        self.squares_noting(&mut Notes::default())
    }

    fn squares_noting(&self, notes: &mut Notes) -> Result<Squares, Refusal> {
        let size = self.full_size()?.ok_or_else(|| {
            Refusal::plain("squares fill a whole rectangle; give its size, such as 13x11")
        })?;
        self.ensure_taken_by(Command::Squares, notes)?;
        Ok(Squares::new(size).with_method(self.chosen_method()?))
    }

    /// The fewest rectangles, for one board or for each level of a project.
    pub fn rectangles(&self, notes: &mut Notes) -> Result<Levels, Refusal> {
        self.ensure_taken_by(Command::Rectangles, notes)?;
        let Project { levels, map } = self.load_project(Values::kept_if(self.by_value), notes)?;
        let questions = levels.into_iter().map(|level| self.rectangles_on(level));
        Ok(Levels { questions: questions.collect::<Result<_, _>>()?, map })
    }

    fn rectangles_on(&self, level: Input) -> Result<Rectangles, Refusal> {
        Ok(Rectangles::new(level.board)
            .with_labels(level.labels)
            .with_max_size(self.max_size)
            .with_no_crosses(self.no_crosses)
            .with_method(self.chosen_method()?)
            .with_origin(level.origin)
            .with_level(level.level))
    }

    /// What [`crate::verify_file`] should hold an answer to. Here the board may be left out.
    pub fn expected(&self, notes: &mut Notes) -> Result<Expected, Refusal> {
        self.ensure_taken_by(Command::Verify, notes)?;
        let (problem, holes) = (self.problem, self.holes.clone());
        if self.pieces.is_some() && problem.is_none_or(|it| it == GridProblem::Shapes) {
            let shapes = self.shapes_to_check(notes)?;
            let board = self.board.is_some().then(|| shapes.board.clone());
            return Ok(Expected {
                problem: Some(GridProblem::Shapes),
                board,
                holes,
                shapes: Some(shapes),
            });
        }
        for option in self.options_of_shapes() {
            let (option, pieces) = (self.spell(option), self.spell("pieces"));
            notes
                .warnings
                .push(format!("{option} is checked only for the problem shapes, with {pieces}"));
        }
        let board = self.board.is_some().then(|| self.board(notes)).transpose()?;
        Ok(Expected { problem, board, holes, shapes: None })
    }

    fn chosen_method<M: Choice>(&self) -> Result<M, Refusal> {
        let name = self.method.as_deref().unwrap_or("auto");
        choice::parse(name).map_err(|refusal| refusal.at(self.spell("method")))
    }

    fn ensure_inside(&self, size: Size, cell: Cell, option: &str) -> Result<(), Refusal> {
        size.ensure_contains(cell).map_err(|error| self.refusal(error).at(self.spell(option)))
    }

    /// Each option comes with whether it is given.
    pub(super) fn ensure_not_both(
        &self,
        one: (&str, bool),
        other: (&str, bool),
    ) -> Result<(), Refusal> {
        let ((one, true), (other, true)) = (one, other) else { return Ok(()) };
        Err(Refusal::plain(format!("give {} or {}, not both", self.spell(one), self.spell(other))))
    }
}
