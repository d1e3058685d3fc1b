//! Checking the answers of a contest against each other.

use crate::Verdict;

/// Whether both can be right.
pub(super) fn agree(first: &Verdict, second: &Verdict) -> bool {
    if let (Verdict::Answer(first), Verdict::Answer(second)) = (first, second) {
        return first == second;
    }
    // No cover may cost less than anybody's bound.
    first.cost().zip(second.cost()).is_none_or(|((best, bound), (other_best, other_bound))| {
        best.into_iter().chain(other_best).all(|cost| cost >= bound.max(other_bound))
    })
}
