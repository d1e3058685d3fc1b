//! A sweep across the cells that keeps the least wasteful partial covers.

use super::relax::Relaxation;
use crate::{model::Model, puzzle::Placed};
use rustc_hash::FxHashSet;
use tilewright_core::{Clock, Stop};

/// Partial covers that share their first bare cell.
#[derive(Clone, Default)]
struct Bucket {
    nodes: Vec<Node>,
    /// For each node, which cells are covered from the word of the bare cell on, then the stock used.
    states: Vec<u64>,
}

#[derive(Clone, Copy)]
struct Node {
    waste: f64,
    /// An index into the trace, and the placement that was added to it.
    parent: u32,
    placement: u32,
}

/// What a sweep found.
pub(super) struct Swept {
    /// The best cover found that costs no more than the ceiling, with its cost.
    pub(super) best: Option<(u64, Vec<Placed>)>,
    /// Whether no partial cover was dropped, so that no other cover under the ceiling is cheaper.
    pub(super) complete: bool,
}

/// The words in a state: enough for any placement, and then one for each kind that can run out.
pub(super) fn state_words(model: &Model) -> (usize, usize) {
    let span = |members: &[u32]| (members[members.len() - 1] / 64 - members[0] / 64) as usize + 1;
    let words =
        model.placements.iter().map(|placement| span(model.members(placement))).max().unwrap_or(1);
    (words, words + model.stock.iter().flatten().count())
}

/// Looks for a cover that costs at most `ceiling`, keeping `width` partial covers at each cell.
pub(super) fn sweep(
    model: &Model,
    prices: &[u64],
    relaxed: &Relaxation,
    ceiling: u64,
    width: usize,
    clock: &Clock<'_>,
) -> Result<Swept, Stop> {
    let (cells, (words, length)) = (model.cells.len(), state_words(model));
    let slot_of = |kind: usize| words + model.stock[..kind].iter().flatten().count();
    let allowed = ceiling as f64 - relaxed.base + relaxed.tolerance;
    let mut buckets = vec![Bucket::default(); cells + 1];
    buckets[0] = Bucket {
        nodes: vec![Node { waste: 0.0, parent: u32::MAX, placement: 0 }],
        states: vec![0; length],
    };
    let (mut trace, mut complete, mut next_placement) = (Vec::<(u32, u32)>::new(), true, 0);
    let (mut mask, mut child) = (vec![0u64; words], vec![0u64; length]);
    for cell in 0..cells {
        clock.check()?;
        let bucket = std::mem::take(&mut buckets[cell]);
        let mut order: Vec<(u64, u32)> =
            bucket.nodes.iter().map(|node| node.waste.to_bits()).zip(0..).collect();
        if order.len() > 4 * width {
            order.select_nth_unstable(4 * width);
            order.truncate(4 * width);
            complete = false;
        }
        order.sort_unstable();
        let mut seen = FxHashSet::with_capacity_and_hasher(order.len(), Default::default());
        let states = order.iter().map(|&(_, i)| {
            (bucket.nodes[i as usize], &bucket.states[i as usize * length..][..length])
        });
        let mut kept: Vec<(Node, &[u64])> =
            states.filter(|&(_, state)| seen.insert(state)).take(width + 1).collect();
        complete &= kept.len() <= width;
        kept.truncate(width);
        let first_parent = trace.len() as u32;
        trace.extend(kept.iter().map(|(node, _)| (node.parent, node.placement)));

        while let Some(placement) =
            model.placements.get(next_placement).filter(|p| model.members(p)[0] as usize == cell)
        {
            let (index, extra) = (next_placement as u32, relaxed.waste[next_placement]);
            next_placement += 1;
            mask.fill(0);
            model
                .members(placement)
                .iter()
                .for_each(|&i| mask[i as usize / 64 - cell / 64] |= 1 << (i % 64));
            let limit = model.stock[placement.kind as usize]
                .map(|left| (slot_of(placement.kind as usize), left));
            for (parent, &(node, state)) in (first_parent..)
                .zip(&kept)
                .take_while(|(_, (node, _))| node.waste + extra <= allowed)
            {
                if mask.iter().zip(state).any(|(a, b)| a & b != 0)
                    || limit.is_some_and(|(slot, left)| state[slot] == left)
                {
                    continue;
                }
                let word = |i: usize| if i < words { state[i] | mask[i] } else { 0 };
                let full = (0..words).take_while(|&i| word(i) == u64::MAX).count();
                (0..length)
                    .for_each(|i| child[i] = if i < words { word(i + full) } else { state[i] });
                limit.inspect(|&(slot, _)| child[slot] += 1);
                let bucket =
                    &mut buckets[(cell / 64 + full) * 64 + child[0].trailing_ones() as usize];
                bucket.nodes.push(Node { waste: node.waste + extra, parent, placement: index });
                bucket.states.extend_from_slice(&child);
            }
        }
    }

    // Covers that use different stock are not ranked by waste, so each one's cost is added up.
    let chain = |node: &Node| {
        let links = std::iter::successors(Some((node.parent, node.placement)), |&(parent, _)| {
            trace.get(parent as usize).copied()
        });
        links
            .take_while(|&(parent, _)| parent != u32::MAX)
            .map(|(_, i)| &model.placements[i as usize])
    };
    let costed = buckets[cells]
        .nodes
        .iter()
        .map(|node| (chain(node).map(|p| prices[p.kind as usize]).sum::<u64>(), node));
    let best = costed.min_by_key(|&(cost, _)| cost).filter(|&(cost, _)| cost <= ceiling);
    // Merging by waste is exact only while rounding cannot hide a whole unit of cost.
    Ok(Swept {
        best: best.map(|(cost, node)| (cost, chain(node).map(|p| p.placed).collect())),
        complete: complete && relaxed.tolerance < 0.25,
    })
}
