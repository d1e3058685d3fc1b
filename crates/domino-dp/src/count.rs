use crate::sweep::Sweep;
use num_bigint::BigUint;
use tilewright_core::{Board, Error, Limits};

/// Counts the tilings exactly, keeping for each profile the number of ways to reach it.
///
/// Fails at once past [`crate::MAX_WIDTH`] or [`crate::MAX_BYTES`], and with [`Error::Stopped`] if
/// a limit is reached.
pub fn count(board: &Board, limits: &Limits) -> Result<BigUint, Error> {
    let clock = limits.start();
    let sweep = Sweep::new(board, "use the kasteleyn method")?;
    // A count has less than one bit per two cells, and colour parity rules out most profiles.
    sweep.reserve((32 + board.cell_count() / 32) << sweep.width)?;
    let mut ways = vec![BigUint::ZERO; 1 << sweep.width];
    ways[0] = 1u8.into();
    for line in 0..sweep.lines {
        for column in 0..sweep.width {
            clock.check()?;
            let bit = 1 << column;
            if !sweep.is_cell(line, column) {
                ways.chunks_mut(2 * bit).for_each(|block| block[bit..].fill(BigUint::ZERO));
                continue;
            }
            // Moving on and going down both flip the bit.
            for block in ways.chunks_mut(2 * bit) {
                let (clear, set) = block.split_at_mut(bit);
                clear.swap_with_slice(set);
            }
            // Going across takes both bits clear (now in the second quarter) to the third quarter.
            for block in ways.chunks_exact_mut(4 * bit) {
                let (from, to) = block[bit..].split_at_mut(bit);
                from.iter()
                    .zip(to)
                    .filter(|(from, _)| from.bits() > 0)
                    .for_each(|(from, to)| *to += from);
            }
        }
        clock.report(line.into(), sweep.lines.into());
    }
    Ok(ways.swap_remove(0))
}
