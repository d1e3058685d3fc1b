//! Checking the answers of a contest against each other.

use crate::Verdict;

/// Whether both can be right.
pub(super) fn agree(first: &Verdict, second: &Verdict) -> bool {
    match (first, second) {
        (Verdict::Answer(first), Verdict::Answer(second)) => first == second,
        (Verdict::Cost { best, bound }, Verdict::Cost { best: other_best, bound: other_bound }) => {
            // No cover may cost less than anybody's bound.
            best.iter().chain(other_best).all(|cost| cost >= bound.max(other_bound))
        }
        _ => true,
    }
}
