//! The stock as one number, so that it can be part of a search's state.

use crate::model::{Model, Placement};

/// Where each kind that can run out has its field of bits.
pub(crate) struct Counters {
    /// For each kind, the bits of its field; none if it is unlimited, or has no copies at all.
    pub(crate) fields: Vec<u128>,
    /// Every field at its full stock.
    pub(crate) full: u128,
    /// The lowest bit that is above them all.
    pub(crate) end: u32,
}

/// What laying a placement takes from the stock.
#[derive(Clone, Copy)]
pub(crate) struct Draw {
    pub(crate) field: u128,
    pub(crate) amount: u128,
}

impl Counters {
    /// The fields start at bit `start`. `None` if they do not fit.
    pub(crate) fn new(model: &Model, start: u32) -> Option<Self> {
        let mut counters = Self { fields: vec![0; model.stock.len()], full: 0, end: start };
        for (field, &stock) in counters.fields.iter_mut().zip(&model.stock) {
            let Some(copies @ 1..) = stock else { continue };
            let bits = copies.ilog2() + 1;
            if counters.end + bits > u128::BITS {
                return None;
            }
            *field = ((1 << bits) - 1) << counters.end;
            counters.full |= u128::from(copies) << counters.end;
            counters.end += bits;
        }
        Some(counters)
    }

    /// A placement never takes more copies than its kind's full stock, so the amount fits its field.
    pub(crate) fn draw(&self, placement: &Placement) -> Draw {
        let field = self.fields[placement.kind as usize];
        let amount = u128::from(placement.copies).unbounded_shl(field.trailing_zeros());
        Draw { field, amount }
    }
}

impl Draw {
    /// The copies of its kind in `stock`; 0 for an unlimited kind.
    #[inline]
    pub(crate) fn left_in(self, stock: u128) -> u128 {
        (stock & self.field).unbounded_shr(self.field.trailing_zeros())
    }

    /// Whether `stock` has enough left.
    #[inline]
    pub(crate) fn is_in(self, stock: u128) -> bool {
        stock & self.field >= self.amount
    }
}
