//! The blocks that are listed so far.

use super::recipe::{Block, Recipe, draw};
use num_integer::gcd;
use rustc_hash::FxHashMap;
use tilewright_core::{Error, Rect, ensure_room};

/// Where a size is listed. Entries sort by their numbers of squares.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    pub(super) squares: u32,
    recipe: u32,
}

pub(super) struct Listed {
    recipes: Vec<Recipe>,
    /// Entry k holds the blocks of k squares, in both orientations.
    levels: Vec<Vec<Block>>,
    /// By shorter and longer side.
    index: FxHashMap<(u32, u32), Entry>,
}

impl Listed {
    /// Level 1: the unit square.
    pub(super) fn new() -> Self {
        Self {
            recipes: vec![Recipe { height: 1, width: 1, parts: [].into() }],
            levels: vec![vec![], vec![Block::SQUARE]],
            index: FxHashMap::from_iter([((1, 1), Entry { squares: 1, recipe: 0 })]),
        }
    }

    /// The number of sizes on all levels.
    pub(super) fn len(&self) -> usize {
        self.recipes.len()
    }

    /// The number of the first level that is not listed.
    pub(super) fn next_order(&self) -> usize {
        self.levels.len()
    }

    pub(super) fn level(&self, squares: usize) -> &[Block] {
        &self.levels[squares]
    }

    /// Stops building on the blocks that fail `is_useful`, given their squares. They can still be found.
    pub(super) fn retain(&mut self, is_useful: impl Fn(usize, Block) -> bool) {
        for (squares, level) in self.levels.iter_mut().enumerate() {
            level.retain(|&block| is_useful(squares, block));
        }
    }

    /// The block with the fewest squares that scales up to `a × b`, either way up.
    pub(super) fn find(&self, a: u32, b: u32) -> Option<Entry> {
        let common = gcd(a, b);
        let divisors = (1..=common.isqrt())
            .filter(|&d| common.is_multiple_of(d))
            .flat_map(|d| [d, common / d]);
        divisors.filter_map(|d| self.index.get(&(a.min(b) / d, a.max(b) / d)).copied()).min()
    }

    /// Adds the squares of `entry`, which [`Self::find`] gave for `area`.
    pub(super) fn draw(&self, entry: Entry, area: Rect, squares: &mut Vec<Rect>) {
        draw(&self.recipes, entry.recipe, area, squares);
    }

    /// Makes the next level of `recipes`, less those that an earlier one scales up to.
    pub(super) fn add_level(&mut self, recipes: impl Iterator<Item = Recipe>) -> Result<(), Error> {
        let (squares, mut level) = (self.next_order() as u32, Vec::new());
        for found in recipes {
            let Recipe { height, width, .. } = found;
            if self.find(height, width).is_some() {
                continue;
            }
            ensure_room(&mut self.index, 1)?;
            ensure_room(&mut self.recipes, 1)?;
            ensure_room(&mut level, 2)?;
            let recipe = self.recipes.len() as u32;
            self.index.insert((height.min(width), height.max(width)), Entry { squares, recipe });
            self.recipes.push(found);
            level.push(Block { height, width, recipe });
            level.push(Block { height: width, width: height, recipe });
        }
        self.levels.push(level);
        Ok(())
    }
}
