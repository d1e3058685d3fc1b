use super::solved::Solved;
use crate::finding::{Finding, Pieces, Quality};
use crate::question::{Tromino, TrominoMethod};
use crate::{choice::Choice, error::Error};
use tilewright_core::{Cell, Outcome};
use tilewright_tromino::{Cover, Grid, is_classic, method_for};

/// This takes no limits, since it never searches more than a few dozen cells.
pub(super) fn cover(asked: &mut Tromino) -> Result<Solved, Error> {
    let Tromino { size, .. } = *asked;
    asked.holes.iter().try_for_each(|&hole| size.ensure_contains(hole))?;
    asked.holes.dedup();
    if asked.holes.len() > 1 {
        return Err(Error::TooManyHoles);
    }
    let outcome = tilewright_tromino::cover(size.rows, size.cols, asked.holes.first().copied())?;

    if !is_classic(size) && asked.method != TrominoMethod::Auto {
        return Err(Error::NotPowerOfTwo(asked.method.name()));
    }
    let is_left_to_solver = asked.method == TrominoMethod::Auto || asked.window.is_some();
    let method = if is_left_to_solver { method_for(size) } else { asked.method.name() };
    // Strips cannot be asked for, so that question keeps `Auto`.
    asked.method = TrominoMethod::named(method).unwrap_or(TrominoMethod::Auto);
    let finding = match outcome {
        Outcome::Covered(cover) => {
            Finding::Covered { pieces: pieces(asked, cover)?, quality: Quality::ALL_EQUAL }
        }
        Outcome::Impossible(_) | Outcome::Undecided(_) => {
            Finding::from_outcome(outcome, |cover| (Pieces::new(cover), Quality::default()))
        }
    };
    Ok(Solved { method, finding })
}

/// The part of `cover` that is wanted, by the method that is wanted.
fn pieces(asked: &Tromino, cover: Cover) -> Result<Pieces, Error> {
    if let Some(window) = asked.window {
        if window.area() == 0 {
            return Err(Error::EmptyWindow);
        }
        return Ok(Pieces::new(cover.window(window)?));
    }
    type Fill = fn(u32, Cell, &mut [u32]) -> Result<(), tilewright_core::Error>;
    let in_memory: Option<Fill> = match asked.method {
        TrominoMethod::Recursive => Some(tilewright_tromino::recursive),
        TrominoMethod::Parallel => Some(tilewright_tromino::parallel),
        TrominoMethod::Auto | TrominoMethod::Stamped => None,
    };
    let (Some(fill), Some(hole)) = (in_memory, cover.hole()) else { return Ok(Pieces::new(cover)) };
    let k = asked.size.rows.ilog2();
    let mut grid = Grid::new(k)?;
    fill(k, hole, &mut grid)?;
    Ok(Pieces::new(grid))
}
