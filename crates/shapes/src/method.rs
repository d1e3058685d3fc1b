//! The names under which the methods are reported.

/// The search of `tilewright_exact_cover`, and the reasons that spare it.
pub(crate) const EXACT_COVER: &str = "exact-cover";
pub(crate) const MATCHING: &str = "matching";
pub(crate) const GREEDY: &str = "greedy";
pub(crate) const LAYING: &str = "laying";
pub(crate) const BLOCKS: &str = "blocks";
/// The sweep, when it keeps only the most promising partial covers.
pub(crate) const BEAM: &str = "beam";
pub(crate) const SWEEP: &str = "sweep";
