//! Tiny puzzles under a random mix of rules.

use crate::brute::{Case, Laying};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tilewright_shapes::*;

const SHAPES: [&str; 9] =
    [".", "..", "..", "...", "..\n.#", "..\n..", "...\n#.#", "...\n.##", "...\n...\n..."];

pub(crate) fn case(seed: u64) -> Case {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let (rows, cols) = (rng.random_range(2..=4), rng.random_range(2..=4));
    let holes = *[0.0, 0.0, 0.15].choose(rng).unwrap();
    let board = Board::from_fn(rows, cols, |_| !rng.random_bool(holes)).unwrap();
    let has_values = rng.random_bool(0.2);
    let split = rng.random_range(1..cols);
    let values = Rect::new(0, 0, rows, cols).cells().map(|cell| u32::from(cell.col < split));
    let mut case = Case {
        catalogue: catalogue(has_values, rng),
        values: has_values.then(|| Values::new(rows, cols, values.collect()).unwrap()),
        names: vec!["red".into(), "blue".into()],
        rules: rules(rows, cols, rng),
        board,
    };
    if rng.random_bool(0.2) {
        let allowed = case.placements().into_iter().filter(|&(_, is_allowed)| is_allowed);
        let placed = Laying::from_iter(allowed.map(|(laid, _)| laid).choose(rng));
        case.rules.placed = Some(case.tiling(&placed));
    }
    case
}

fn catalogue(has_values: bool, rng: &mut impl Rng) -> Catalogue {
    let (has_shares, has_least) = (rng.random_bool(0.2), rng.random_bool(0.2));
    let mut kinds = Vec::new();
    for number in 0..rng.random_range(1..=3) {
        let mut kind = Kind::new(number.to_string(), SHAPES.choose(rng).unwrap().parse().unwrap());
        kind.cost = rng.random_range(0..5).into();
        kind.stock = *[None, None, Some(1), Some(2), Some(4)].choose(rng).unwrap();
        kind.turn = *[Turn::None, Turn::Rotate, Turn::Rotate, Turn::Flip].choose(rng).unwrap();
        kind.share = (has_shares && rng.random_bool(0.8)).then(|| rng.random_range(1..=2));
        kind.least = if has_least { rng.random_range(0..=kind.stock.unwrap_or(2)) } else { 0 };
        // The first kind lies anywhere, so that every value has an offer.
        if has_values && number > 0 {
            kind.value = Some(["red", "blue", "green"].choose(rng).unwrap().to_string());
        }
        kinds.push(kind);
    }
    Catalogue::new(kinds).unwrap()
}

fn rules(rows: u32, cols: u32, rng: &mut impl Rng) -> Rules {
    let mut rules = Rules::new();
    rules.gaps = rng.random_bool(0.25);
    rules.no_crosses = rng.random_bool(0.4);
    rules.cut =
        *[Cut::Never, Cut::Never, Cut::Never, Cut::NoSlivers, Cut::Freely].choose(rng).unwrap();
    let unit = *[1, 1, 1, 10].choose(rng).unwrap();
    if unit > 1 {
        let mut short = || *[0, 0, 0, 3, 4].choose(rng).unwrap();
        let offset = Cell::new(short(), short());
        let size = (rows * unit - offset.row - 2 * short(), cols * unit - offset.col - short());
        rules.scale = Some(Scale::new(unit, size.into(), offset).unwrap());
    }
    rules.max_joint = rng.random_bool(0.35).then(|| rng.random_range(unit..4 * unit).into());
    rules
}
