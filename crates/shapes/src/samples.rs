//! Small random puzzles, on which the tests run each method by itself.

use crate::{Puzzle, model::Model, search::Search, setup::Setup};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tilewright_core::{Board, Catalogue, Cell, Error, Kind, Limits, Meter, Rect, Symmetry, Turn};

const TROMINOES: &[&str] = &["...", "..\n.#"];
const TETROMINOES: &[&str] = &["....", "..\n..", "...\n#.#", "...\n.##", "#..\n..#"];
const MIXED: &[&str] = &["..", "..\n.#", "...\n.##", "...\n#..", "....\n#.##"];

/// A puzzle that takes the plain search more steps than this is passed over.
const MOST_STEPS: u64 = 10_000;

/// Calls `test` on each puzzle, with its model and the number of covers that the plain search finds.
pub(crate) fn for_each(mut test: impl FnMut(&Setup<'_>, Model, u64)) {
    let (mut rng, mut with_covers) = (ChaCha8Rng::seed_from_u64(1), 0);
    for _ in 0..1000 {
        let (board, catalogue) = (board(&mut rng), catalogue(&mut rng));
        let meter = &mut Limits::none().meter();
        let setup = Setup::new(&Puzzle::new(&board, &catalogue), meter).unwrap();
        let model =
            Model::new(&setup, board.cells().collect(), setup.stock.clone(), meter).unwrap();
        let Ok(covers) = plain_count(&model, meter) else { continue };
        with_covers += u32::from(covers > 0);
        test(&setup, model, covers);
    }
    assert!((100..900).contains(&with_covers), "{with_covers}");
}

fn plain_count(model: &Model, meter: &mut Meter) -> Result<u64, Error> {
    let (mut search, mut covers) = (Search::new(model.clone(), meter)?, 0);
    while search.advance(MOST_STEPS, meter)? {
        covers += 1;
    }
    Ok(covers)
}

/// A rectangle with a few holes, which often lie symmetrically.
fn board(rng: &mut impl Rng) -> Board {
    let frame = Rect::new(0, 0, rng.random_range(3..=5), rng.random_range(4..=6));
    let turn = *Symmetry::all().choose(rng).unwrap();
    let mut holes = Vec::new();
    for _ in 0..rng.random_range(0..3) {
        let hole = Cell::new(rng.random_range(0..frame.height), rng.random_range(0..frame.width));
        holes.extend([hole, turn.apply(hole, frame).unwrap()]);
    }
    Board::from_fn(frame.height, frame.width, |cell| !holes.contains(&cell)).unwrap()
}

/// Some pieces come as a one-sided pair, and some twice under different names.
fn catalogue(rng: &mut impl Rng) -> Catalogue {
    let family = [TROMINOES, TETROMINOES, MIXED].choose(rng).unwrap();
    let mut kinds = Vec::new();
    for _ in 0..rng.random_range(2..=4) {
        let mut kind =
            Kind::new(kinds.len().to_string(), family.choose(rng).unwrap().parse().unwrap());
        kind.stock = *[None, Some(1), Some(1), Some(2), Some(3)].choose(rng).unwrap();
        kind.turn = *[Turn::Rotate, Turn::Flip].choose(rng).unwrap();
        kinds.push(kind.clone());
        if kind.turn == Turn::Rotate && rng.random_bool(0.6) {
            (kind.name, kind.shape) =
                (kinds.len().to_string(), kind.shape.turned(Symmetry::all()[4]));
            kinds.push(kind);
        }
    }
    Catalogue::new(kinds).unwrap()
}
