//! Seeded puzzles: tiny ones under any mix of rules, and larger ones under each pair of rules.

use crate::brute::{Case, Laying};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tilewright_shapes::*;

const SMALL_SHAPES: [&str; 9] =
    [".", "..", "..", "...", "..\n.#", "..\n..", "...\n#.#", "...\n.##", "...\n...\n..."];
const LARGER_SHAPES: [&str; 8] =
    ["..", "...", "..\n.#", "..\n..", "...\n.##", "...\n#.#", "...\n..#", "...\n..."];

/// Changes a case so that it has one more rule.
pub(crate) type Rule = fn(&mut Case, &mut ChaCha8Rng);

/// Each rule, and the odds that a mix has it. Pieces are put down last, so that they obey the others.
pub(crate) const RULES: [(Rule, f64); 10] = [
    (stock, 0.7),
    (least, 0.2),
    (shares, 0.2),
    (values, 0.2),
    (|case, _| case.rules.gaps = true, 0.25),
    (|case, _| case.rules.no_crosses = true, 0.4),
    (|case, rng| case.rules.cut = *[Cut::NoSlivers, Cut::Freely].choose(rng).unwrap(), 0.4),
    (scale, 0.25),
    (max_joint, 0.35),
    (placed, 0.2),
];

/// At most 4×4, under any of the rules.
pub(crate) fn mixed(seed: u64) -> Case {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let size = (rng.random_range(2..=4), rng.random_range(2..=4));
    let mut case = plain(size, *[0.0, 0.0, 0.15].choose(rng).unwrap(), &SMALL_SHAPES, rng);
    for (rule, odds) in RULES {
        if rng.random_bool(odds) {
            rule(&mut case, rng);
        }
    }
    case
}

/// Boards of this `size` under just these `rules`. Later ones have more gaps, and so fewer layouts.
pub(crate) fn under(rules: [Rule; 2], size: (u32, u32), seed: u64) -> impl Iterator<Item = Case> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    (0..).map(move |tries| {
        let gaps = 0.1 + 0.05 * f64::from(tries % 8);
        let mut case = plain(size, gaps, &LARGER_SHAPES, &mut rng);
        rules.iter().for_each(|rule| rule(&mut case, &mut rng));
        case
    })
}

fn plain((rows, cols): (u32, u32), gaps: f64, shapes: &[&str], rng: &mut ChaCha8Rng) -> Case {
    let board = Board::from_fn(rows, cols, |_| !rng.random_bool(gaps)).unwrap();
    let kinds = (0..rng.random_range(1..=3)).map(|number| {
        Kind::new(number.to_string(), shapes.choose(rng).unwrap().parse().unwrap())
            .with_cost(rng.random_range(0..5))
            .with_turn(*[Turn::None, Turn::Rotate, Turn::Rotate, Turn::Flip].choose(rng).unwrap())
    });
    let (catalogue, names) = (Catalogue::new(kinds).unwrap(), vec!["red".into(), "blue".into()]);
    Case { board, catalogue, values: None, names, rules: Rules::new() }
}

fn change_kinds(case: &mut Case, change: impl FnMut(&mut Kind)) {
    let mut kinds = case.catalogue.kinds().to_vec();
    kinds.iter_mut().for_each(change);
    case.catalogue = Catalogue::new(kinds).unwrap();
}

fn stock(case: &mut Case, rng: &mut ChaCha8Rng) {
    change_kinds(case, |kind| kind.stock = *[None, Some(1), Some(2), Some(4)].choose(rng).unwrap());
}

fn least(case: &mut Case, rng: &mut ChaCha8Rng) {
    change_kinds(case, |kind| kind.least = rng.random_range(0..=kind.stock.unwrap_or(2)));
}

fn shares(case: &mut Case, rng: &mut ChaCha8Rng) {
    change_kinds(case, |kind| kind.share = rng.random_bool(0.8).then(|| rng.random_range(1..=2)));
}

fn values(case: &mut Case, rng: &mut ChaCha8Rng) {
    let (rows, cols) = (case.board.rows(), case.board.cols());
    let split = rng.random_range(1..cols);
    let values = Rect::new(0, 0, rows, cols).cells().map(|cell| u32::from(cell.col < split));
    case.values = Some(Values::new(rows, cols, values.collect()).unwrap());
    // The first kind lies anywhere, so that every value has an offer.
    change_kinds(case, |kind| {
        let value = ["red", "blue", "green"].choose(rng).unwrap().to_string();
        kind.value = (kind.name != "0").then_some(value);
    });
}

fn scale(case: &mut Case, rng: &mut ChaCha8Rng) {
    let mut short = || *[0, 0, 0, 3, 4].choose(rng).unwrap();
    let offset = Cell::new(short(), short());
    let rows = case.board.rows() * 10 - offset.row - 2 * short();
    let cols = case.board.cols() * 10 - offset.col - short();
    case.rules.scale = Some(Scale::new(10, (rows, cols).into(), offset).unwrap());
}

fn max_joint(case: &mut Case, rng: &mut ChaCha8Rng) {
    let unit = case.rules.scale_of(&case.board).unit();
    case.rules.max_joint = Some(rng.random_range(unit..4 * unit).into());
}

fn placed(case: &mut Case, rng: &mut ChaCha8Rng) {
    let allowed = case.placements().into_iter().filter(|&(_, is_allowed)| is_allowed);
    let placed = Laying::from_iter(allowed.map(|(laid, _)| laid).choose(rng));
    case.rules.placed = Some(case.tiling(&placed));
}
