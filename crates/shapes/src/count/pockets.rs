//! Seeing that an outline has closed off a pocket of bare cells that cannot be filled.
//!
//! The sweep would find that out when it comes to the pocket, but by then most of its states would
//! be of that kind.

use crate::model::{Model, index_of};
use tilewright_core::{Error, Meter, ensure_memory};

pub(super) struct Pockets {
    /// For each cell, how far on in the list its later neighbours are; 0 where it has none.
    steps: Vec<[u32; 2]>,
    seams: Vec<bool>,
    divisor: u32,
}

/// The cells of an outline, as bits.
pub(super) struct Window {
    cells: u128,
    /// Those that are not part of a pocket if they are bare: they have a neighbour beyond the
    /// window, or lie on a seam.
    exits: u128,
    /// Each distance between neighbours, with the cells that have a neighbour so far on.
    links: Vec<(u32, u128)>,
    divisor: u32,
}

impl Pockets {
    pub(super) fn new(model: &Model, meter: &mut Meter) -> Result<Self, Error> {
        let index = index_of(&model.cells, meter)?;
        ensure_memory(16 * model.cells.len() as u64)?;
        let mut steps = vec![[0; 2]; model.cells.len()];
        for ((place, cell), steps) in (0..).zip(&model.cells).zip(&mut steps) {
            let later = cell.neighbours().filter_map(|other| index.get(&other)?.checked_sub(place));
            steps.iter_mut().zip(later).for_each(|(step, distance)| *step = distance);
        }
        Ok(Self { steps, seams: model.seams.clone(), divisor: model.divisor })
    }

    /// The `length` cells from `at` on. It is empty if areas tell nothing.
    pub(super) fn window(&self, at: usize, length: u32) -> Window {
        let mut window =
            Window { cells: 0, exits: 0, links: Vec::new(), divisor: self.divisor.max(1) };
        let length = if self.divisor > 1 { length } else { 0 };
        for (bit, cell) in (0..length).zip(at..self.steps.len()) {
            window.cells |= 1 << bit;
            window.exits |= u128::from(self.seams[cell]) << bit;
            for step in self.steps[cell].into_iter().filter(|&step| step > 0) {
                if bit + step >= length {
                    window.exits |= 1 << bit;
                } else if let Some((_, cells)) = window.links.iter_mut().find(|link| link.0 == step)
                {
                    *cells |= 1 << bit;
                } else {
                    window.links.push((step, 1 << bit));
                }
            }
        }
        window
    }
}

impl Window {
    /// Whether the bare cells that cannot be reached from an exit have an area that no pieces do.
    #[inline]
    pub(super) fn has_dead_pocket(&self, outline: u128) -> bool {
        let bare = self.cells & !outline;
        let (mut reached, mut before) = (bare & self.exits, 0);
        while reached != before && reached != bare {
            before = reached;
            for &(step, linked) in &self.links {
                let (back, on) = ((reached >> step) & linked, (reached & linked) << step);
                reached |= bare & (back | on);
            }
        }
        reached != bare && !(bare & !reached).count_ones().is_multiple_of(self.divisor)
    }
}
