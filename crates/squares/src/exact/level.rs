//! What the tasks that list one level share.

use super::listed::Listed;
use super::prune::Prune;
use super::recipe::Recipe;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use tilewright_core::{Error, Stop, ensure_memory, ensure_room};

/// Bounds the memory, to about 300 MB.
const MAX_RECIPES: usize = 1_500_000;

/// Recipes are too small to ask for one by one, so room for the next so many is tested at once.
const RECIPES_PER_TEST: usize = 1 << 14;
const BYTES_PER_RECIPE: u64 = 1024;

pub(super) struct Level<'a> {
    pub(super) listed: &'a Listed,
    pub(super) prune: Prune<'a>,
    /// The number of squares in each block of this level.
    pub(super) order: usize,
    /// The recipes that are held, on earlier levels too.
    held: AtomicUsize,
}

impl<'a> Level<'a> {
    pub(super) fn new(listed: &'a Listed, prune: Prune<'a>) -> Self {
        Self { listed, prune, order: listed.next_order(), held: AtomicUsize::new(listed.len()) }
    }

    /// Adds `recipe` to a task's `list`, if memory allows.
    pub(super) fn keep(&self, recipe: Recipe, list: &mut Vec<Recipe>) -> Result<(), Error> {
        let held = self.held.fetch_add(1, Relaxed);
        if held >= MAX_RECIPES {
            return Err(Stop::SizeLimit.into());
        }
        if held.is_multiple_of(RECIPES_PER_TEST) {
            ensure_memory(RECIPES_PER_TEST as u64 * BYTES_PER_RECIPE)?;
        }
        ensure_room(list, 1)?;
        list.push(recipe);
        Ok(())
    }

    /// Tells the pruning of what a task has kept, and drops what earlier tasks have made needless.
    pub(super) fn learn(&mut self, list: &mut Vec<Recipe>) {
        let before = list.len();
        list.retain(|recipe| self.prune.note_found(recipe.height, recipe.width));
        *self.held.get_mut() -= before - list.len();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exact::prune::{Reach, Target};
    use crate::exact::tasks;
    use tilewright_core::Limits;

    /// What a wave finds twice is held until it ends. The largest table has little room for that.
    #[test]
    fn a_level_of_a_table_holds_little_more_than_it_keeps() {
        const ROOM: usize = 700_000;
        let reach = Reach::of(Target { height: 1999, width: 2000 }, 60);
        let (mut listed, mut meter) = (Listed::new(), Limits::none().meter());
        while listed.next_order() <= 15 {
            let held = AtomicUsize::new(MAX_RECIPES - ROOM);
            let level = Level { held, ..Level::new(&listed, Prune::for_many(&listed, reach)) };
            let recipes = tasks::list(level, &mut meter).unwrap();
            listed.add_level(recipes.into_iter().flatten()).unwrap();
        }
        assert!(listed.len() > ROOM / 2, "{}", listed.len());
    }
}
