//! Families of boards. The same side and seed always give the same board. Sides are even.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tilewright_core::{Board, Cell, Rect};

/// The families that the domino methods are compared on, easy ones first.
pub const FAMILIES: [&str; 8] =
    ["full", "mutilated", "aztec", "far", "snake", "holes", "planted", "caves"];

/// The board of a family, which is one of [`FAMILIES`] or `lattice`. Panics on any other name.
pub fn board(family: &str, n: u32, seed: u64) -> Board {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let of = |is_cell: &mut dyn FnMut(u32, u32) -> bool| {
        Board::from_fn(n, n, |cell| is_cell(cell.row, cell.col)).unwrap()
    };
    match family {
        "full" => of(&mut |_, _| true),
        // Two opposite corners are missing, so the colours are unequal.
        "mutilated" => of(&mut |r, c| r + c != 0 && r + c != 2 * n - 2),
        "aztec" => Board::aztec(n / 2).unwrap(),
        // Black gaps on the left and white ones on the right. Dominoes laid along each row pair them
        // up. Transposed, such a start leaves cells whose augmenting paths cross the whole board.
        "far" => of(&mut |r, c| r % 8 != 2 || r + 2 >= n || (c != 2 && c + 3 != n)),
        "snake" => of(&mut |r, c| snake(n, r, c)),
        "holes" => of(&mut |_, _| rng.random_bool(0.9)),
        "planted" => planted(n, &mut rng),
        "caves" => (0..3).fold(of(&mut |_, _| rng.random_bool(0.55)), |board, _| smoothed(&board)),
        // Notches all around the edge: every level chord crosses every upright one.
        "lattice" => {
            of(&mut |r, c| !((r % (n - 1) == 0 && c % 2 == 0) || (c % (n - 1) == 0 && r % 2 == 0)))
        }
        other => panic!("there is no family called {other}"),
    }
}

/// One winding corridor, two wide, less a black cell at one end and a white one at the other.
fn snake(n: u32, r: u32, c: u32) -> bool {
    let (turn, last) = (r / 3, (n - 2) / 3);
    let end = if last % 2 == 1 { 0 } else { n - 1 };
    let is_end = (r, c) == (0, 0) || (turn == last && c == end && (r + c) % 2 == 1);
    let bend = if turn % 2 == 1 { c < 2 } else { c + 2 >= n };
    turn <= last && !is_end && (r % 3 < 2 || (turn < last && bend))
}

/// A shuffled tiling with one domino in ten taken out, so it can always be covered.
fn planted(n: u32, rng: &mut impl Rng) -> Board {
    let mut mate: Vec<u32> = (0..n * n).map(|cell| cell ^ 1).collect();
    for _ in 0..4 * n * n {
        let a = rng.random_range(0..n - 1) * n + rng.random_range(0..n - 1);
        let (block, ends) =
            ([a, a + 1, a + n, a + n + 1], (mate[a as usize], mate[(a + n + 1) as usize]));
        let turn = if ends == (block[1], block[2]) {
            2
        } else if ends == (block[2], block[1]) {
            1
        } else {
            continue;
        };
        (0..4).for_each(|i| mate[block[i] as usize] = block[i ^ turn]);
    }
    let kept: Vec<bool> = mate.iter().map(|_| rng.random_bool(0.9)).collect();
    let index = |cell: Cell| cell.row * n + cell.col;
    Board::from_fn(n, n, |cell| kept[index(cell).min(mate[index(cell) as usize]) as usize]).unwrap()
}

/// Each position goes with the majority of its 3×3 block.
fn smoothed(board: &Board) -> Board {
    let votes = |cell: Cell| {
        let block = Rect::new(cell.row, cell.col, 3, 3).cells();
        block
            .filter(|at| board.contains(Cell::new(at.row.wrapping_sub(1), at.col.wrapping_sub(1))))
            .count()
    };
    Board::from_fn(board.rows(), board.cols(), |cell| votes(cell) >= 5).unwrap()
}
