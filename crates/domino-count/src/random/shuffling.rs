//! Domino shuffling: a random tiling of an Aztec diamond, grown from order 0 (Elkies, Kuperberg, Larsen
//! and Propp, 1992), in the local form of Propp's "Generalized domino-shuffling" (2003).
//!
//! The diamond of order n is an n×n array of 2×2 *squares*, turned by 45°, that overlap at their corners.
//! Each place for a domino is the top, bottom, left or right half of exactly one square. To grow, lay the
//! squares of the next order over the tiling. Then in each of those
//!
//! - one domino slides to the opposite half;
//! - two dominoes vanish;
//! - and if there is none, a coin is tossed for two across or two down.
//!
//! **It stays uniform.** Say a new tiling has k squares with two dominoes, and v with none. It takes k
//! coins, and can come from 2ᵛ old tilings, since the pairs that vanished may have lain either way. The
//! areas show that k − v is the new order. So every new tiling has the same chance.
//!
//! A square needs only its own four bits, so 64 of them are done at once: n³/192 steps in all.

use rand::RngCore;
use tilewright_core::Direction::{Across, Down};
use tilewright_core::{Cell, Dominoes, Error, Meter, ensure_memory};

/// Which halves of 64 squares in a line hold a domino. Square j of line i has its top left cell in
/// row i + j and column n − 1 + j − i.
#[derive(Clone, Copy, Default)]
struct Squares {
    top: u64,
    bottom: u64,
    left: u64,
    right: u64,
}

/// Adds to `tiling` a random one of the diamond whose bounds start at `corner`.
pub(super) fn draw(
    tiling: &mut Dominoes,
    corner: Cell,
    order: u32,
    coins: &mut impl RngCore,
    meter: &mut Meter,
) -> Result<(), Error> {
    let words = order.div_ceil(64) as usize;
    ensure_memory(u64::from(order + 1) * (words * size_of::<Squares>()) as u64)?;
    // Line i is at i + 1, after one that stays empty.
    let mut lines = vec![vec![Squares::default(); words]; order as usize + 1];
    for size in 1..=order as usize {
        meter.set_fraction((size as u64).pow(3), u64::from(order).pow(3));
        meter.spend(size * size.div_ceil(64))?;
        // From the last line up, so that the one before each is still of the old order.
        for line in (0..size).rev() {
            let (before, rest) = lines.split_at_mut(line + 1);
            grow(&mut rest[0], &before[line], size, coins);
        }
    }
    for (i, line) in (0..).zip(&lines[1..]) {
        meter.spend(order as usize)?;
        for j in 0..order {
            let (row, col) = (corner.row + i + j, corner.col + order - 1 + j - i);
            lay(tiling, Cell::new(row, col), line[j as usize / 64], j % 64);
        }
    }
    Ok(())
}

/// Takes `line` to the order `size`. `before` is the line before it, of the old order.
///
/// An old square is where four new ones meet. Its top half is the bottom half of the one above it, which
/// has the same i and j. Likewise its other halves go to (i + 1, j + 1), (i + 1, j) and (i, j + 1).
fn grow(line: &mut [Squares], before: &[Squares], size: usize, coins: &mut impl RngCore) {
    let (mut bottom_carry, mut right_carry) = (0, 0);
    for (first, (squares, before)) in (0..size).step_by(64).zip(line.iter_mut().zip(before)) {
        // The dominoes in these squares, each by the half that it would slide to.
        let (top, left) = (squares.top, before.left);
        let bottom = before.bottom << 1 | bottom_carry;
        let right = squares.right << 1 | right_carry;
        (bottom_carry, right_carry) = (before.bottom >> 63, squares.right >> 63);

        let in_diamond = u64::MAX >> 64usize.saturating_sub(size - first);
        let empty = in_diamond & !(top | bottom | left | right);
        let tosses = if empty == 0 { 0 } else { coins.next_u64() };
        let (new_across, new_down) = (empty & tosses, empty & !tosses);
        *squares = Squares {
            top: top & !bottom | new_across,
            bottom: bottom & !top | new_across,
            left: left & !right | new_down,
            right: right & !left | new_down,
        };
    }
}

/// Lays the dominoes of the square at `bit`, whose top left cell is `corner`.
fn lay(tiling: &mut Dominoes, corner: Cell, squares: Squares, bit: u32) {
    let has = |halves: u64| halves >> bit & 1;
    tiling.insert_word(Across, corner, has(squares.top));
    tiling.insert_word(Across, Cell::new(corner.row + 1, corner.col), has(squares.bottom));
    tiling.insert_word(Down, corner, has(squares.left) | has(squares.right) << 1);
}
