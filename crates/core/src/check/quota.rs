//! Checking how much of each kind a layout uses.

use super::{Fault, Job};
use crate::Piece;

/// For each kind, the sum of `amount` over its pieces.
fn totals(job: &Job<'_>, pieces: &[Piece<'_>], amount: impl Fn(&Piece<'_>) -> u64) -> Vec<u64> {
    let mut totals = vec![0; job.catalogue.kinds().len()];
    for piece in pieces {
        if let Some(total) = piece.kind().and_then(|kind| totals.get_mut(kind)) {
            *total += amount(piece);
        }
    }
    totals
}

pub(super) fn stock(job: &Job<'_>, pieces: &[Piece<'_>]) -> Result<(), Fault> {
    let kinds = job.catalogue.kinds();
    let mut used = vec![0; kinds.len()];
    for piece in pieces {
        let Some(index) = piece.kind().filter(|&index| index < kinds.len()) else { continue };
        used[index] += 1;
        if let Some(stock) = kinds[index].stock.filter(|&stock| used[index] > stock) {
            let name = kinds[index].name.clone();
            return Err(Fault::OverStock { piece: piece.number(), name, stock });
        }
    }
    Ok(())
}

/// Each kind's own least number, and under gaps its whole stock.
pub(super) fn least(job: &Job<'_>, pieces: &[Piece<'_>]) -> Result<(), Fault> {
    for (kind, used) in job.catalogue.kinds().iter().zip(totals(job, pieces, |_| 1)) {
        let least = kind.stock.filter(|_| job.rules.gaps).unwrap_or(kind.least);
        if used < least {
            return Err(Fault::TooFew { name: kind.name.clone(), used, least });
        }
    }
    Ok(())
}

/// The kinds that have shares divide the area that they cover. Each gets its due, within a quarter.
pub(super) fn shares(job: &Job<'_>, pieces: &[Piece<'_>]) -> Result<(), Fault> {
    let kinds = job.catalogue.kinds();
    if kinds.iter().all(|kind| kind.share.is_none()) {
        return Ok(());
    }
    let areas = totals(job, pieces, |piece| job.scale().area_under(piece));
    let sharers =
        || kinds.iter().zip(&areas).filter_map(|(kind, &area)| Some((kind, kind.share?, area)));
    let all_shares: u128 = sharers().map(|(_, share, _)| u128::from(share)).sum();
    let all_area: u128 = sharers().map(|(_, _, area)| u128::from(area)).sum();
    for (kind, share, area) in sharers() {
        // Both are multiplied by `all_shares`, to stay in whole numbers.
        let (actual, due) = (u128::from(area) * all_shares, all_area * u128::from(share));
        if 4 * actual.abs_diff(due) > due {
            let due = (due / all_shares) as u64;
            return Err(Fault::Share { name: kind.name.clone(), area, due });
        }
    }
    Ok(())
}
