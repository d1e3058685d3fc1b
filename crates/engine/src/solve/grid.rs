//! What may be claimed of a search on a grid that nobody asked for.
//!
//! A job in lengths is laid on the coarsest grid that its pieces share. A layout on that grid is a
//! layout of the job. But a "no", a bound or a count is about all layouts, and some may lie off it.

use crate::finding::{Finding, Quality, Why};
use crate::question::{Goal, Shapes};
use tilewright_core::{Cost, Cut, Kind, Stated};

/// Whether what holds on the grid of `asked` is proven to hold without it. `counts` says whether each
/// layout matters, and not only the best.
///
/// In a cover by whole pieces, each starts where another ends, so all lie on the grid. Where cells stay
/// bare, moving each piece up and left to the nearest grid lines keeps them apart. That gives a layout of
/// the same pieces, but it may break a rule about where they lie, and it merges many layouts into one.
pub(crate) fn decides(asked: &Shapes, counts: bool) -> bool {
    let can_move = asked.lets_cells_stay_bare();
    let is_kept = |rule| match rule {
        Stated::Gaps => true,
        Stated::Placed(_) | Stated::NoCrosses | Stated::MaxJoint(_) => !can_move,
        Stated::Cut(_) => false,
    };
    !asked.is_grid_assumed || (asked.rules.stated().all(is_kept) && !(can_move && counts))
}

/// What to say of a claim that holds only on the grid.
pub(crate) fn only_on_the_grid(asked: &Shapes, claim: impl std::fmt::Display) -> Why {
    let unit = asked.rules.scale_of(&asked.board).unit();
    Why::stated(format!(
        "on a grid of {unit}, {claim}, but pieces may also lie off it; give a cell size to ask about \
         one grid"
    ))
}

/// `finding` with only those claims that hold off the grid too, because area alone proves them.
pub(super) fn weakened(finding: Finding, asked: &Shapes) -> Finding {
    let undecided =
        |claim: String| Finding::Undecided { why: only_on_the_grid(asked, claim), partial: None };
    match finding {
        Finding::Impossible { .. } | Finding::Counted { .. } if has_wrong_area(asked) => finding,
        Finding::Impossible { why, .. } => undecided(format!("there is no layout ({why})")),
        Finding::Counted { tilings, .. } => undecided(format!("the count is {tilings}")),
        Finding::Covered { pieces, quality } => {
            let value = asked.value_of(&*pieces);
            Finding::Covered { pieces, quality: bounded_by_area(quality, value, asked) }
        }
        Finding::Placed { pieces, quality, bare } => {
            Finding::Placed { pieces, quality: bounded_by_area(quality, bare.into(), asked), bare }
        }
        Finding::Undecided { .. } => finding,
    }
}

/// For a layout that comes to `value`.
fn bounded_by_area(quality: Quality, value: Cost, asked: &Shapes) -> Quality {
    let least = |price: fn(&Kind) -> Cost, step: u128| {
        let all_of = |kind| price(kind).millionths() * job_area(asked) / piece_area(kind, asked);
        let least = asked.catalogue.kinds().iter().map(all_of).min().unwrap_or(0);
        Cost::from_millionths(least.next_multiple_of(step))
    };
    let prices = asked.catalogue.kinds().iter().map(|kind| kind.cost.millionths());
    let bound = match asked.goal {
        Goal::Fewest => least(|_| 1.into(), Cost::from(1).millionths()),
        Goal::Cheapest => least(|kind| kind.cost, prices.fold(0, num_integer::gcd).max(1)),
        Goal::Most => Cost::default(),
        Goal::Any | Goal::Count | Goal::CountDistinct => return quality,
    };
    let why = quality.cut_short.unwrap_or_else(|| only_on_the_grid(asked, "this is the best"));
    Quality {
        optimal: value == bound,
        lower_bound: Some(bound),
        cut_short: (value != bound).then_some(why),
    }
}

/// Whether the stock is too little for the job, or the pieces that must be laid are too much.
fn has_wrong_area(asked: &Shapes) -> bool {
    let total = |copies: &dyn Fn(&Kind) -> u64| {
        let areas = asked.catalogue.kinds().iter();
        let areas = areas.map(|kind| piece_area(kind, asked).saturating_mul(copies(kind).into()));
        areas.fold(0, u128::saturating_add)
    };
    let in_stock = total(&|kind| kind.stock.unwrap_or(u64::MAX));
    let needed = total(&|kind| kind.stock.filter(|_| asked.rules.gaps).unwrap_or(kind.least));
    (in_stock < job_area(asked) && !asked.lets_cells_stay_bare())
        || (needed > job_area(asked) && asked.rules.cut == Cut::Never)
}

fn job_area(asked: &Shapes) -> u128 {
    asked.bare_area(std::iter::empty()).into()
}

fn piece_area(kind: &Kind, asked: &Shapes) -> u128 {
    asked.rules.scale_of(&asked.board).whole_area(&kind.shape).into()
}
