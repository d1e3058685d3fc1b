//! The question that a stored answer states.

use crate::error::{Error, require};
use crate::question::{
    Cells, Count, CountMethod, CountModulo, Domino, DominoMethod, Goal, Question, Rectangles,
    RectanglesMethod, Sample, Shapes, Squares, SquaresMethod, Tromino, TrominoMethod,
};
use crate::{board::full_board, choice::Choice, solve::shapes::ensure_combinable};
use tilewright_core::{Board, Piece, Tiling, ensure_memory};
use tilewright_domino_count::Modulus;
use tilewright_formats::read::{self, Stored};
use tilewright_formats::{self as formats, Problem};

/// Moves the parts of the question out of `stored`.
pub(super) fn take(stored: &mut Stored) -> Result<Question, Error> {
    let has = |field: &str| stored.fields.iter().any(|present| present == field);
    if (has("origin") || has("tile_size")) && stored.origin.is_none() {
        return Err(Error::MissingField(if has("origin") && !has("tile_size") {
            "tile_size"
        } else {
            "origin"
        }));
    }
    if has("seed") && stored.seed.is_none() {
        return Err(Error::MissingField("seed"));
    }
    if let Some(size) = stored.max_size.filter(|size| size.area() == 0) {
        return Err(Error::EmptyMaxSize(size));
    }
    let (origin, method) = (stored.origin, stored.method.clone().unwrap_or_default());
    Ok(match stored.problem {
        Problem::Tromino => {
            let method = Choice::named(&method).unwrap_or(TrominoMethod::Auto);
            tromino(stored)?.with_method(method).with_origin(origin).into()
        }
        Problem::Domino => match stored.seed {
            Some(seed) => Sample::new(board(stored)?, seed).with_origin(origin).into(),
            None => {
                let method = Choice::named(&method).unwrap_or(DominoMethod::Auto);
                Domino::new(board(stored)?).with_method(method).with_origin(origin).into()
            }
        },
        Problem::Count => {
            let method = Choice::named(&method).unwrap_or(CountMethod::Auto);
            match stored.modulo.map(Modulus::new).transpose()? {
                Some(modulus) => {
                    let cells =
                        stored.board.take().map_or(Cells::Rectangle(stored.size), Cells::Board);
                    CountModulo::new(cells, modulus).with_method(method).with_origin(origin).into()
                }
                None => Count::new(board(stored)?).with_method(method).with_origin(origin).into(),
            }
        }
        Problem::Squares => {
            let method = Choice::named(&method).unwrap_or(SquaresMethod::Auto);
            Squares::new(stored.size).with_method(method).into()
        }
        Problem::Rectangles => Rectangles::new(board(stored)?)
            .with_labels(stored.labels.take())
            .with_max_size(stored.max_size)
            .with_no_crosses(stored.rules.no_crosses)
            .with_level(stored.level.take())
            .with_method(Choice::named(&method).unwrap_or(RectanglesMethod::Auto))
            .with_origin(origin)
            .into(),
        Problem::Shapes => shapes(stored)?.with_origin(origin).into(),
        unknown => return Err(newer_than_this_engine(unknown)),
    })
}

/// The enums of `tilewright-formats` may grow, so the compiler insists on one more arm for them.
/// The crate's lints reject that arm as soon as it would match a variant that exists.
fn newer_than_this_engine(name: impl std::fmt::Debug) -> Error {
    read::Error::Invalid(format!("this release cannot verify {name:?}; use a newer one")).into()
}

fn board(stored: &mut Stored) -> Result<Board, Error> {
    Ok(stored.board.take().map_or_else(|| full_board(stored.size), Ok)?)
}

fn tromino(stored: &mut Stored) -> Result<Tromino, Error> {
    let size = stored.size;
    let (longer_side, advice) = (size.rows.max(size.cols), "use a smaller board");
    tilewright_core::Error::at_most(
        "the longer side",
        longer_side,
        tilewright_tromino::MAX_SIDE,
        advice,
    )?;
    stored.hole.map_or(Ok(()), |hole| size.ensure_contains(hole))?;
    let question = match stored.board.take() {
        Some(board) => {
            let hole_is_gap = stored.hole.is_none_or(|hole| !board.contains(hole));
            require(hole_is_gap, || "the hole is not a gap of the board".into())?;
            Tromino::with_any_gaps(board)
        }
        None => Tromino { holes: Vec::from_iter(stored.hole), ..Tromino::new(size) },
    };
    Ok(question.with_window(stored.window))
}

fn shapes(stored: &mut Stored) -> Result<Shapes, Error> {
    let (catalogue, goal) = stored.catalogue.take().ok_or(Error::MissingField("catalogue"))?;
    let goal = match goal {
        formats::Goal::Any => Goal::Any,
        formats::Goal::Fewest => Goal::Fewest,
        formats::Goal::Cheapest => Goal::Cheapest,
        formats::Goal::Most => Goal::Most,
        formats::Goal::Count if stored.distinct => Goal::CountDistinct,
        formats::Goal::Count => Goal::Count,
        unknown => return Err(newer_than_this_engine(unknown)),
    };
    if let Some(place) = stored.off_grid {
        let (size, corner) = (place.size(), place.corner());
        return Err(Error::Invalid(format!("the {size} at {corner} does not lie on the grid")));
    }
    let mut asked = Shapes::new(board(stored)?, catalogue)
        .with_goal(goal)
        .with_labels(stored.labels.take())
        .with_rules(stored.rules.clone())
        .with_length_unit(stored.length_unit)
        .with_seed(stored.seed.filter(|_| goal == Goal::Any));
    if let Some(placed) = stored.placed() {
        asked.rules.placed = Some(already_down(&asked, &Vec::from_iter(placed))?);
    }
    ensure_combinable(&asked)?;
    Ok(asked)
}

/// The checker goes first, since a [`Tiling`] cannot hold just any piece.
fn already_down(asked: &Shapes, pieces: &[Piece<'_>]) -> Result<Tiling, Error> {
    let fault = |fault| Error::Invalid(tilewright_core::Error::Placed(fault).to_string());
    ensure_memory(asked.board.area() / 8)?;
    asked.puzzle().checker().partial(pieces).map_err(fault)?;
    Ok(Tiling::from_pieces(asked.board.rows(), asked.board.cols(), pieces.iter().copied())?)
}
