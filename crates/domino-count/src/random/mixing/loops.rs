//! Mixing along loops.
//!
//! A random walk goes from each black cell to a white neighbour, and on to that cell's mate. Whenever
//! it closes a loop, the dominoes along the loop move on by one cell. Such loops come in all sizes.

use crate::kasteleyn::Block;
use rand::Rng;
use tilewright_core::{Meter, Stop};

/// In the list of each row's place on the path.
const OFF_PATH: u32 = u32::MAX;

/// Each of the `walks` starts anywhere, and has a step for each domino.
pub(super) fn mixed(
    block: Block,
    walks: u64,
    rng: &mut impl Rng,
    meter: &mut Meter,
) -> Result<Block, Stop> {
    let size = block.cells.len() as u32;
    let mut tiling = Tiling::of(&block);
    // The rows that the walk has left, each with the column that it went to.
    let (mut path, mut place) = (Vec::<(u32, u32)>::new(), vec![OFF_PATH; size as usize]);
    for _ in 0..walks {
        let mut row = rng.random_range(0..size);
        for _ in 0..size {
            meter.spend(1)?;
            let others = &tiling.others[row as usize];
            let col = others.cols[rng.random_range(0..others.count) as usize];
            place[row as usize] = path.len() as u32;
            path.push((row, col));
            row = tiling.row_of[col as usize];
            if place[row as usize] != OFF_PATH {
                for (row, col) in path.drain(place[row as usize] as usize..) {
                    place[row as usize] = OFF_PATH;
                    tiling.pair(row, col);
                }
                // The path still ends at the same white cell, but that has a new mate.
                row = path.last().map_or(row, |&(_, col)| tiling.row_of[col as usize]);
            }
        }
        path.drain(..).for_each(|(row, _)| place[row as usize] = OFF_PATH);
    }
    Ok(block.rematched(&tiling.row_of))
}

struct Tiling {
    col_of: Vec<u32>,
    row_of: Vec<u32>,
    others: Vec<Others>,
}

/// A row's neighbours, but for its mate. In a block there is at least one.
#[derive(Clone, Copy, Default)]
struct Others {
    cols: [u32; 3],
    count: u32,
}

impl Tiling {
    fn of(block: &Block) -> Self {
        let mut others = vec![Others::default(); block.cells.len()];
        for entry in block.entries.iter().filter(|entry| entry.row != entry.col) {
            let others = &mut others[entry.row];
            others.cols[others.count as usize] = entry.col as u32;
            others.count += 1;
        }
        let diagonal = Vec::from_iter(0..block.cells.len() as u32);
        Self { col_of: diagonal.clone(), row_of: diagonal, others }
    }

    fn pair(&mut self, row: u32, col: u32) {
        let others = &mut self.others[row as usize].cols;
        if let Some(other) = others.iter_mut().find(|other| **other == col) {
            std::mem::swap(other, &mut self.col_of[row as usize]);
        }
        self.row_of[col as usize] = row;
    }
}
