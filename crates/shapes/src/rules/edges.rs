//! A job that is no whole number of cells has thin ones at its edges, and no whole piece lies on those.

use super::rule::Rule;
use crate::{found::Found, model::Model, symmetry::Mapping};
use tilewright_core::{Cut, Meter, Reason};

pub(super) struct ThinEdges;

impl Rule for ThinEdges {
    /// The model itself keeps whole forms off thin cells, so this has only a reason to give.
    fn constrain(&self, model: &mut Model<'_>, _: &mut Meter) -> Found<()> {
        let scale = model.puzzle.scale();
        let has_thin = || scale.has_thin_cells() && model.free.cells().any(|it| scale.is_thin(it));
        if model.puzzle.rules.cut == Cut::Never && has_thin() {
            return Err(Reason::Uneven { size: scale.size(), unit: scale.unit() }.into());
        }
        Ok(())
    }

    fn keeps(&self, _: &Mapping, model: &Model<'_>) -> bool {
        !model.puzzle.scale().has_thin_cells()
    }
}
