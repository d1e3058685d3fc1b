//! What a layout is charged. Every goal is a price for each form: 1 for the fewest pieces, its
//! kind's cost for the cheapest, and for the most covered, the area of a bare cell.

use crate::model::Model;
use crate::model::form::{Form, Placed};
use num_integer::gcd;

pub(super) struct Prices {
    of_forms: Vec<u64>,
    /// The costs of two covers of the same cells differ by a multiple of this.
    step: u64,
}

impl Prices {
    pub(super) fn new(model: &Model<'_>, price: impl Fn(&Form) -> u64) -> Self {
        let offers = model.layable_forms().map(|(_, form)| (form.cells.len() as u64, price(form)));
        Self { step: step(offers), of_forms: model.forms.iter().map(price).collect() }
    }

    #[inline]
    pub(super) fn of_form(&self, number: usize) -> u64 {
        self.of_forms[number]
    }

    #[inline]
    pub(super) fn of(&self, piece: Placed) -> u64 {
        self.of_forms[piece.form as usize]
    }

    pub(super) fn cost(&self, pieces: &[Placed]) -> u64 {
        pieces.iter().map(|&piece| self.of(piece)).sum()
    }

    /// The least cost from `bound` up that a cover can have, if another of the same cells has `cost`.
    pub(super) fn round_up(&self, bound: u64, cost: u64) -> u64 {
        let steps = cost.saturating_sub(bound).checked_div(self.step).unwrap_or(0);
        cost - steps * self.step
    }

    /// The most that a cover can cost if it is cheaper than one that has `cost`.
    pub(super) fn next_below(&self, cost: u64) -> u64 {
        cost.saturating_sub(self.step)
    }
}

/// The least change in cost that comes of swapping some `offers`, which are cells at a price, for
/// others with as many cells in all. It is 0 if all have the same price per cell.
///
/// This is Euclid's algorithm on the cells, with the prices carried along. Each time that it ends,
/// what is left over is a swap of no cells, and all swaps are sums of those.
fn step(offers: impl Iterator<Item = (u64, u64)>) -> u64 {
    let (mut kept, mut step) = ((0i128, 0i128), 0);
    for (cells, price) in offers {
        let mut other = (i128::from(cells), i128::from(price));
        while other.0 != 0 {
            let times = kept.0 / other.0;
            (kept, other) = (other, (kept.0 - times * other.0, kept.1 - times * other.1));
        }
        step = gcd(step, other.1);
        kept.1 = kept.1.checked_rem(step).unwrap_or(kept.1);
    }
    step.try_into().unwrap_or(u64::MAX)
}

#[cfg(test)]
mod tests {
    use super::step;

    #[test]
    fn the_step_is_that_of_the_cheapest_swap() {
        // Five bare cells for a pentomino; three dominoes for two trominoes.
        assert_eq!(step([(5, 0), (1, 1)].into_iter()), 5);
        assert_eq!(step([(2, 1), (3, 1)].into_iter()), 1);
        assert_eq!(step([(4, 1), (1, 1), (16, 1)].into_iter()), 3);
        assert_eq!(step([(2, 6), (3, 9)].into_iter()), 0);
    }
}
