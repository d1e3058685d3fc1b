//! What is kept only for programs that were written against a release.

/// A release let any problem be given these options, and passed over them. So a misplaced one is
/// only a warning. This list never grows.
pub(crate) const ONCE_IGNORED: &[&str] = &[
    "method",
    "at",
    "window",
    "problem",
    "pieces",
    "goal",
    "distinct",
    "seed",
    "max-size",
    "by-value",
    "no-crosses",
    "max-joint",
    "gaps",
    "placed",
    "cut",
    "slivers",
    "cell-size",
];
