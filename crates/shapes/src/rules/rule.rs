use crate::{found::Found, model::Model, symmetry::Mapping};
use tilewright_core::Meter;

/// All that the solver needs of a rule. Neither method has a default, so none can be forgotten.
pub(crate) trait Rule {
    /// Writes the rule into `model`, as forms that may be laid, or as quotas and bans. Those are
    /// what every search prunes by. A rule that can forbid nothing here must add none, and then it
    /// costs nothing. Fails if it is plain that no layout obeys.
    fn constrain(&self, model: &mut Model<'_>, meter: &mut Meter) -> Found<()>;

    /// Whether `mapping` takes every layout that obeys this rule to one that does.
    fn keeps(&self, mapping: &Mapping, model: &Model<'_>) -> bool;
}
