//! Listing one level: every pair of blocks side by side, and every way to fill every skeleton.

use super::filling::Filling;
use super::level::Level;
use super::maps::{FEWEST_EDGES, MAX_EDGES};
use super::network::{Skeleton, skeletons};
use super::recipe::Recipe;
use std::ops::Range;
use tilewright_core::parallel::{ranges, try_map_if};
use tilewright_core::{Error, Meter, Stop, ensure_memory, ensure_room};

/// Bounds the length of a strip, in squares, and with it the depth to which drawing recurses.
const MAX_LEVELS: usize = 1000;

/// Lower levels take microseconds, which is less than waking another thread.
const FIRST_PARALLEL_LEVEL: usize = 9;

/// A task tries about so many pairs of blocks.
const PAIRS_PER_TASK: usize = 1 << 16;

/// Where the pruning learns from what is found, it does so after each wave of tasks, and in their order. So
/// no race between threads decides which recipe is kept. The tasks of one wave can all find the same
/// blocks, and at first nearly every block is new. So the waves start small, and double.
const FIRST_WAVE: usize = 8;
const LARGEST_WAVE: usize = 512;

enum Task {
    /// Some of the blocks of so many squares, beside some of those with the rest.
    Beside { squares: usize, lefts: Range<usize>, rights: Range<usize> },
    /// Networks on `skeleton` whose first edge with more than a square is `first`.
    Network { skeleton: &'static Skeleton, battery: usize, first: usize },
}

/// The recipes that each task finds, in an order that does not depend on the threads.
pub(super) fn list(mut level: Level<'_>, meter: &mut Meter) -> Result<Vec<Vec<Recipe>>, Error> {
    let tasks = tasks(&level, meter)?;
    // Each task's list, and the copies that joining the threads' results makes.
    ensure_memory(tasks.len() as u64 * 8 * size_of::<Vec<Recipe>>() as u64)?;
    let (mut lists, mut size) =
        (Vec::new(), if level.prune.learns() { FIRST_WAVE } else { tasks.len() });
    while lists.len() < tasks.len() {
        let wave = tasks[lists.len()..].iter().take(size);
        size = LARGEST_WAVE.min(2 * size);
        let run = |task: &Task, meter: &mut Meter| match *task {
            Task::Beside { squares, ref lefts, ref rights } => {
                beside(&level, squares, [lefts.clone(), rights.clone()], meter)
            }
            Task::Network { skeleton, battery, first } => {
                Filling::list(&level, skeleton, battery, first, meter)
            }
        };
        for mut list in try_map_if(level.order >= FIRST_PARALLEL_LEVEL, wave, meter, run)? {
            level.learn(&mut list);
            lists.push(list);
        }
    }
    Ok(lists)
}

fn tasks(level: &Level<'_>, meter: &mut Meter) -> Result<Vec<Task>, Error> {
    let mut tasks = Vec::new();
    for squares in 1..=level.order / 2 {
        let [lefts, rights] =
            [squares, level.order - squares].map(|it| level.listed.level(it).len());
        for lefts in ranges(0..lefts, PAIRS_PER_TASK.div_ceil(rights.max(1))) {
            ensure_room(&mut tasks, rights.div_ceil(PAIRS_PER_TASK))?;
            let task = |rights| Task::Beside { squares, lefts: lefts.clone(), rights };
            tasks.extend(ranges(0..rights, PAIRS_PER_TASK).map(task));
        }
    }
    let sizes = FEWEST_EDGES - 1..=level.order;
    for parts in sizes.take_while(|&parts| level.prune.allows_skeleton(parts)) {
        if parts >= MAX_EDGES || level.order > MAX_LEVELS {
            return Err(Stop::SizeLimit.into());
        }
        // With a single square on every edge there is only one way to fill a skeleton.
        let firsts = if parts == level.order { 1 } else { parts };
        for skeleton in skeletons(parts + 1, meter)? {
            ensure_room(&mut tasks, skeleton.batteries.len() * firsts)?;
            for &battery in &skeleton.batteries {
                tasks.extend((1..=firsts).map(|first| Task::Network { skeleton, battery, first }));
            }
        }
    }
    Ok(tasks)
}

/// One above the other is the same as side by side and turned, so it needs no list of its own.
fn beside(
    level: &Level<'_>,
    squares: usize,
    [lefts, rights]: [Range<usize>; 2],
    meter: &mut Meter,
) -> Result<Vec<Recipe>, Error> {
    let wanted = |h, w| level.prune.allows_size(h, w) && level.prune.allows_ratio(h, w);
    let mut list = Vec::new();
    for &left in &level.listed.level(squares)[lefts] {
        for &right in &level.listed.level(level.order - squares)[rights.clone()] {
            meter.spend(1)?;
            if let Some(recipe) = Recipe::beside(left, right, wanted) {
                level.keep(recipe, &mut list)?;
            }
        }
    }
    Ok(list)
}
