use crate::Case;
use rayon::prelude::*;
use tilewright_core::{Cell, Error};
use tilewright_tromino::{Grid, cover, parallel, recursive, stamped};

type Method = fn(u32, Cell, &mut [u32]) -> Result<(), Error>;

const HOLE: Cell = Cell::new(37, 11);

/// The limit for all the others: the same bytes written, with no thought.
fn fill(_: u32, _: Cell, board: &mut [u32]) -> Result<(), Error> {
    board.par_chunks_mut(1 << 19).for_each(|part| part.fill(std::hint::black_box(7)));
    Ok(())
}

fn check(name: &str, k: u32, board: &[u32]) -> Option<&'static str> {
    if name == "fill" {
        assert!(board.iter().all(|&number| number == 7));
    } else {
        let expected = cover(1 << k, 1 << k, Some(HOLE)).unwrap().covered().unwrap();
        // A sample of rows, so that the check does not outlast the benchmark.
        for (row, expected) in board.chunks(1 << k).zip(expected.rows()).step_by(37) {
            assert!(expected.eq(row.iter().map(|&number| u64::from(number))));
        }
    }
    None
}

/// `method` on a buffer whose pages are already there.
fn reused(name: &'static str, method: Method, k: u32, threads: usize) -> Case {
    let strategy = format!("{name} t{threads}");
    let solve = move |board: &mut Vec<u32>, _: &_| method(k, HOLE, board).unwrap();
    let id = ("tromino", &*strategy, &*format!("k{k}"));
    Case {
        threads,
        ..Case::new(
            id,
            1 << (2 * k),
            move || vec![1; 1 << (2 * k)],
            solve,
            move |board, ()| check(name, k, board),
        )
    }
}

/// `method` with the allocation and its page faults included.
pub(super) fn fresh<B: std::ops::DerefMut<Target = [u32]> + 'static>(
    (group, strategy): (&'static str, &str),
    (name, method): (&'static str, Method),
    k: u32,
    allocate: fn(u32) -> B,
) -> Case {
    let solve = move |(): &mut (), _: &_| {
        let mut board = allocate(k);
        method(k, HOLE, &mut board).unwrap();
        board
    };
    Case::new(
        (group, strategy, &format!("k{k}")),
        1 << (2 * k),
        || (),
        solve,
        move |(), board| check(name, k, &board),
    )
}

pub(super) fn methods(k: u32) -> Vec<Case> {
    vec![
        reused("recursive", recursive, k, 1),
        reused("parallel", parallel, k, 1),
        reused("stamped", stamped, k, 1),
    ]
}

pub(super) fn cases() -> Vec<Case> {
    // Every count up to 4, then doubling, so that a large machine does not take hours.
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let counts = (2..=cores)
        .filter(|&threads| threads <= 4 || threads.is_power_of_two() || threads == cores);
    let mut cases = Vec::new();
    for k in 8..=14 {
        cases.extend(methods(k));
        cases.push(reused("fill", fill, k, 1));
        for threads in counts.clone() {
            let threaded: [(_, Method); 3] =
                [("parallel", parallel), ("stamped", stamped), ("fill", fill)];
            cases.extend(threaded.map(|(name, method)| reused(name, method, k, threads)));
        }
    }
    for (k, (name, method)) in [13, 14]
        .into_iter()
        .flat_map(|k| [(k, ("stamped", stamped as Method)), (k, ("fill", fill))])
    {
        cases.push(fresh(("tromino-fresh", &format!("{name} Vec")), (name, method), k, |k| {
            vec![0; 1 << (2 * k)]
        }));
        cases.push(fresh(("tromino-fresh", &format!("{name} Grid")), (name, method), k, |k| {
            Grid::new(k).unwrap()
        }));
    }
    cases
}
