use crate::{Options, capped, chords::Chords, joins::Joins, rows::merge_runs};
use tilewright_core::{Board, Cell, Error, Limits, Minimum};
use tilewright_domino_matching::{graph::hopcroft_karp, petgraph::csr::Csr};

/// [`exact`] with no options and no limit.
pub fn cover(board: &Board) -> Result<Minimum, Error> {
    exact(board, &Options::new(), &Limits::none())
}

/// Splits `board` into the fewest rectangles.
///
/// Every concave corner needs a cut, and a chord serves two corners with one. So the fewest
/// rectangles come from the most chords that do not meet: a maximum independent set in the bipartite
/// graph of level and upright chords, which a matching gives. Once the upright ones are cut, merging
/// runs as [`crate::rows`] does makes the level ones and all remaining cuts.
///
/// Takes near-linear time on maps, and O(n^1.5) for n cells at worst. If a limit is reached, the
/// cover is that of `rows`. Fails on options that do not suit the board, or for lack of memory.
pub fn exact(board: &Board, options: &Options<'_>, limits: &Limits) -> Result<Minimum, Error> {
    let clock = limits.start();
    let mut joins = Joins::new(board, options)?;
    let Chords { concave_corners, level, rays, mut crossings } = Chords::find(&joins);
    crossings.iter_mut().for_each(|(_, ray)| *ray += level);
    crossings.chunk_by_mut(|a, b| a.0 == b.0).for_each(<[_]>::sort_unstable);
    let graph: Csr = Csr::from_sorted_edges(&crossings).expect("crossings are sorted and distinct");
    drop(crossings);
    let matching = hopcroft_karp(&graph, |node| node < level, &clock.remaining())?;
    if let Some(stop) = matching.stop() {
        return joins.finish(merge_runs(&joins), 0, Some(stop));
    }

    // The theorem's count, worked out apart from the cover: concave − chords + regions − holes.
    let upright = (level..).zip(&rays).filter(|(_, ray)| ray.length > 0);
    let chords = u64::from(level) + upright.clone().count() as u64 - matching.count() as u64;
    let fewest = (joins.convex_corners().iter().sum::<u64>() + 3 * concave_corners) / 4 - chords;

    let whole = joins.right.clone();
    for (_, ray) in upright.filter(|&(node, _)| !matching.is_reachable(node)) {
        (1..=ray.length).try_for_each(|down| {
            joins.right.set(Cell::new(ray.from.row + down, ray.from.col), false)
        })?;
    }
    let mut rects = merge_runs(&joins);
    joins.right = whole;
    if let Some(cap) = joins.cap {
        let (pieces, scanned) = (
            rects.iter().flat_map(|&rect| capped::split(rect, cap)).count(),
            capped::scan(&joins, cap),
        );
        rects = if scanned.len() < pieces { scanned } else { rects };
    }
    joins.finish(rects, fewest, None)
}
