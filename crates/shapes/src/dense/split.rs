//! The first choices, made breadth first, so that those which leave the same problem can be merged.
//!
//! Two states have equally many covers if a symmetry maps one to the other. To make the most of
//! that, a symmetric state branches on an item that its symmetries keep in place, such as the X
//! pentomino. They then map its placements to each other, and one of each class is enough.

use super::{Packed, Row, State, items_in};
use crate::{model::Model, setup::Placed, symmetry::Mapping};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use tilewright_core::{Error, Meter};

/// Symmetric states are split for no more than this many levels, which keeps the weights small.
const MOST_LEVELS: usize = 6;

/// A part of the search.
#[derive(Clone)]
pub(super) struct Task {
    pub(super) state: State,
    /// The number of partial covers that it stands for.
    pub(super) weight: u128,
    /// One of them.
    pub(super) laid: Vec<Placed>,
}

/// A symmetry, as the bit that each bit of a state goes to.
pub(super) struct Shuffle(Vec<u32>);

impl Shuffle {
    fn new(
        mapping: &Mapping,
        packed: &Packed,
        model: &Model,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let mut bits = mapping.on_cells(model, meter)?;
        let fields = &packed.counters.fields;
        // The fields lie in the order of their kinds, and kinds that are swapped have equal stocks.
        for &image in &mapping.kinds {
            bits.extend(items_in(fields[image]).map(|bit| bit as u32));
        }
        Ok(Self(bits))
    }

    fn apply(&self, state: State) -> State {
        items_in(state).map(|bit| 1 << self.0[bit]).sum()
    }
}

/// Tasks whose weighted covers add up to all the covers: at least `wanted`, if there are so many.
pub(super) fn split(
    packed: &Packed,
    model: &Model,
    symmetries: &[Mapping],
    wanted: usize,
    meter: &mut Meter,
) -> Result<Vec<Task>, Error> {
    let shuffles = symmetries.iter().map(|mapping| Shuffle::new(mapping, packed, model, meter));
    let shuffles = shuffles.collect::<Result<Vec<_>, _>>()?;
    let mut tasks = vec![Task { state: packed.start(), weight: 1, laid: vec![] }];
    for _ in 0..MOST_LEVELS {
        let is_short = tasks.len() < wanted;
        let mut merged = BTreeMap::<State, Task>::new();
        for task in tasks {
            let keeps = |shuffle: &&Shuffle| shuffle.apply(task.state) == task.state;
            let own: Vec<&Shuffle> = shuffles.iter().filter(keeps).collect();
            let is_split = task.state & packed.cells != 0 && (is_short || !own.is_empty());
            meter.spend(if is_split { packed.items.len() } else { 1 })?;
            for child in if is_split { children(packed, &task, &own) } else { vec![task] } {
                let images = shuffles.iter().map(|shuffle| shuffle.apply(child.state));
                let class = images.fold(child.state, State::min);
                merged.entry(class).and_modify(|task| task.weight += child.weight).or_insert(child);
            }
        }
        tasks = merged.into_values().collect();
    }
    Ok(tasks)
}

/// The ways to use one item of `task`, which has the `symmetries`.
pub(super) fn children(packed: &Packed, task: &Task, symmetries: &[&Shuffle]) -> Vec<Task> {
    let rows: Vec<&Row> = packed.rows.iter().filter(|row| row.fits(task.state)).collect();
    let mut options = [0; State::BITS as usize];
    for &item in rows.iter().flat_map(|row| packed.items_of(row)) {
        options[usize::from(item)] += 1;
    }
    let is_needed = |item: usize| (packed.needed >> item) & 1 == 1;
    let preference = |&item: &usize| {
        let is_no_choice = is_needed(item) && options[item] <= 1;
        let keeping = symmetries.iter().filter(|shuffle| shuffle.0[item] as usize == item).count();
        (Reverse(is_no_choice), Reverse(keeping), Reverse(is_needed(item)), options[item])
    };
    let candidates = items_in(task.state & (packed.cells | packed.singles));
    let Some(item) = candidates.min_by_key(preference) else { return vec![] };

    let mut children = Vec::new();
    for row in rows.iter().filter(|row| packed.items_of(row).contains(&(item as u8))) {
        let laid = [&task.laid[..], &[row.placed]].concat();
        children.push(Task { state: row.laid_on(task.state), laid, ..*task });
    }
    if !is_needed(item) {
        // The piece may also stay in the box.
        children.push(Task { state: task.state - (1 << item), ..task.clone() });
    }
    children
}
