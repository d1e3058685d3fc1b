//! Seeing that an outline has closed off a pocket of bare cells that cannot be filled.
//!
//! The sweep would find that out when it comes to the pocket, but by then most of its states would
//! be of that kind.

use crate::table::Table;
use tilewright_core::{Error, Meter, ensure_memory};

#[derive(Debug)]
pub(super) struct Pockets {
    /// For each word of the line, the window that starts there. There are none if areas tell nothing.
    windows: Vec<Window>,
    divisor: u32,
}

/// Two words of the line.
#[derive(Debug, Clone, Default)]
struct Window {
    cells: u128,
    /// Those that are not part of a pocket if they are bare: they have a neighbour beyond the
    /// window, or lie on a seam.
    exits: u128,
    /// Each distance between neighbours, with the cells that have a neighbour so far on.
    links: Vec<(u32, u128)>,
}

impl Pockets {
    /// The line has this `length`, and the cells have these `bits` in it.
    pub(super) fn new(
        table: &Table,
        bits: &[usize],
        length: usize,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        if table.divisor == 1 {
            return Ok(Self { windows: Vec::new(), divisor: 1 });
        }
        ensure_memory(16 * length as u64)?;
        let mut windows = vec![Window::default(); length.div_ceil(64)];
        for (cell, &bit) in bits.iter().enumerate() {
            meter.spend(32)?;
            let first = (bit / 64).saturating_sub(1);
            for (word, window) in (first..).zip(&mut windows[first..=bit / 64]) {
                let own = 1 << (bit - 64 * word);
                window.cells |= own;
                window.exits |= if table.seams[cell] { own } else { 0 };
                for other in table.neighbours(cell).map(|it| bits[it]).filter(|&it| it > bit) {
                    let step = (other - bit) as u32;
                    match window.links.iter_mut().find(|link| link.0 == step) {
                        _ if other >= 64 * (word + 2) => window.exits |= own,
                        Some((_, cells)) => *cells |= own,
                        None => window.links.push((step, own)),
                    }
                }
            }
        }
        Ok(Self { windows, divisor: table.divisor })
    }

    /// Whether the bare cells that cannot be reached from an exit have an area that no pieces do.
    /// The `outline` starts with this `word` of the line.
    #[inline]
    pub(super) fn has_dead_one(&self, word: usize, outline: &[u64]) -> bool {
        let Some(window) = self.windows.get(word) else { return false };
        let covered = u128::from(outline[0]) | u128::from(*outline.get(1).unwrap_or(&0)) << 64;
        let bare = window.cells & !covered;
        // More exits can only hide a pocket, and with the open floor among them the search is short.
        let open_floor = !u128::MAX.unbounded_shr((covered & window.cells).leading_zeros());
        let (mut reached, mut before) = (bare & (window.exits | open_floor), 0);
        while reached != before && reached != bare {
            before = reached;
            for &(step, linked) in &window.links {
                let (back, on) = ((reached >> step) & linked, (reached & linked) << step);
                reached |= bare & (back | on);
            }
        }
        !(bare & !reached).count_ones().is_multiple_of(self.divisor)
    }
}
