//! An answer does not depend on the number of threads. Each job here is large enough to be shared out.

use tilewright_bench::boards::board;
use tilewright_core::Limits;

#[track_caller]
fn is_the_same_on_any_threads<T: PartialEq + Send>(job: impl Fn(&Limits) -> T + Sync) {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| job(&Limits::none()))
    };
    let alone = on(1);
    assert!(alone == on(2) && alone == on(7));
}

#[test]
fn most_dominoes() {
    for family in ["holes", "planted", "caves"] {
        let board = board(family, 600, 1);
        is_the_same_on_any_threads(|limits| {
            tilewright_domino_matching::grid(&board, limits).unwrap()
        });
    }
}

#[test]
fn fewest_rectangles() {
    use tilewright_rectangles::{Options, exact};
    for family in ["holes", "caves", "lattice"] {
        let board = board(family, 700, 1);
        is_the_same_on_any_threads(|limits| exact(&board, &Options::new(), limits).unwrap());
    }
}

#[test]
fn counts_draws_and_chances() {
    use tilewright_domino_count::{count, probabilities, sample};
    let (small, large) = (board("planted", 48, 1), board("planted", 140, 1));
    is_the_same_on_any_threads(|limits| count(&small, limits).unwrap());
    is_the_same_on_any_threads(|limits| sample(&large, 1, limits).unwrap());
    is_the_same_on_any_threads(|limits| probabilities(&large, limits).unwrap());
}

#[test]
fn a_table_of_squares() {
    is_the_same_on_any_threads(|limits| {
        let minima = tilewright_squares::Minima::new(150, limits).unwrap();
        Vec::from_iter((1..150).map(|rows| minima.cover(rows, 150).unwrap()))
    });
}
