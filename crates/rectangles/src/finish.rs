//! The last step of every method: the cap is applied, and the best bound is found.

use crate::{capped, found::Found, joins::Joins, options::Cap};
use tilewright_core::{Error, Minimum, Tiling};

impl Found {
    pub(crate) fn finish(self, joins: &Joins<'_>, cap: Option<Cap>) -> Result<Minimum, Error> {
        let Self { mut rects, mut lower_bound, stop } = self;
        if lower_bound < rects.len() as u64 {
            // A rectangle has only one corner that points each way, so each count is a bound.
            lower_bound = joins.convex_corners().into_iter().fold(lower_bound, u64::max);
        }
        if let Some(cap) = cap {
            rects = capped::split(&rects, cap)?;
            lower_bound = lower_bound.max(capped::lower_bound(joins, cap)?);
        }
        let tiling = Tiling::from_rects(joins.board.rows(), joins.board.cols(), rects)?;
        Ok(Minimum::new(tiling, lower_bound, stop))
    }
}
