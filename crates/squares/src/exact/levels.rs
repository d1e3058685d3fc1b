//! The rectangles that need 1, 2, 3, … squares, as far as they can be parts of a better cover of
//! the target.

use super::maps::MAX_EDGES;
use super::network::{MAX_ORDER, Skeleton, Transfer, exact_quotient, skeletons};
use super::recipe::{Block, Recipe, draw};
use crate::dp::cuts;
use num_integer::gcd;
#[cfg(feature = "rayon")]
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use tilewright_core::{Clock, Rect, Stop};

/// Bounds the memory, to about 300 MB.
const MAX_RECIPES: usize = 1_500_000;

/// Bounds the length of a strip, in squares, and with it the depth of [`draw`].
const MAX_LEVELS: usize = 1000;

pub(super) struct Levels {
    height: u64,
    width: u64,
    recipes: Vec<Recipe>,
    /// Entry k holds the blocks of k squares, in both orientations.
    blocks: Vec<Vec<Block>>,
    /// The number of squares and the recipe, by shorter and longer side.
    index: FxHashMap<(u32, u32), (u32, u32)>,
}

impl Levels {
    /// Level 1, for a target that is wider than high.
    pub(super) fn new(height: u32, width: u32) -> Self {
        Self {
            height: height.into(),
            width: width.into(),
            recipes: vec![Recipe { height: 1, width: 1, parts: [].into() }],
            blocks: vec![vec![], vec![Block::SQUARE]],
            index: [((1, 1), (1, 0))].into_iter().collect(),
        }
    }

    /// The fewest squares listed for a size or for a size that scales up to it, with the recipe.
    fn find(&self, a: u32, b: u32) -> Option<(u32, u32)> {
        let common = gcd(a, b);
        let divisors = (1..=common.isqrt())
            .filter(|&d| common.is_multiple_of(d))
            .flat_map(|d| [d, common / d]);
        divisors.filter_map(|d| self.index.get(&(a.min(b) / d, a.max(b) / d)).copied()).min()
    }

    /// A cover of the target by fewer than `count` squares, from one listed block or from two.
    pub(super) fn cover_with_fewer(&self, count: u64) -> Option<Vec<Rect>> {
        let target = Rect::new(0, 0, self.height as u32, self.width as u32);
        let find = |part: &Rect| self.find(part.height, part.width);
        let total = |parts: &[Rect]| {
            parts.iter().map(|part| Some(u64::from(find(part)?.0))).sum::<Option<u64>>()
        };
        let halves =
            cuts(target).take(1 << 14).filter_map(|parts| Some((total(&parts)?, parts.to_vec())));
        let (_, parts) = halves
            .chain(total(&[target]).map(|n| (n, vec![target])))
            .min()
            .filter(|&(n, _)| n < count)?;
        let mut squares = Vec::new();
        for part in parts {
            draw(&self.recipes, find(&part)?.1, part, &mut squares);
        }
        Some(squares)
    }

    /// Lists the next level, for covers of at most `budget` squares, and returns its number.
    /// If the target has a cover by that many squares, it is now listed.
    pub(super) fn grow(&mut self, budget: u64, clock: &Clock<'_>) -> Result<u64, Stop> {
        let order = self.blocks.len();
        let spare = budget as f64 - self.width as f64 / self.height as f64;
        let found = AtomicUsize::new(self.recipes.len());
        let level = Level {
            levels: self,
            order,
            budget,
            least_ratio: order as f64 - spare - 1e-6,
            found,
            clock,
        };
        let tasks = level.tasks()?;
        #[cfg(feature = "rayon")]
        let tasks = tasks.into_par_iter().with_min_len(if order < 9 { usize::MAX } else { 1 });
        #[cfg(not(feature = "rayon"))]
        let tasks = tasks.into_iter();
        let lists: Vec<Vec<Recipe>> =
            tasks.map(|task| level.run(task)).collect::<Result<_, _>>()?;

        let mut blocks = Vec::new();
        for recipe in lists.into_iter().flatten() {
            let (height, width, number) = (recipe.height, recipe.width, self.recipes.len() as u32);
            if self.find(height, width).is_none() {
                self.index.insert((height.min(width), height.max(width)), (order as u32, number));
                blocks.extend([(height, width), (width, height)].map(|(height, width)| Block {
                    height,
                    width,
                    recipe: number,
                }));
                self.recipes.push(recipe);
            }
        }
        self.blocks.push(blocks);
        Ok(order as u64)
    }
}

enum Task {
    /// Blocks of this many squares beside blocks with the rest.
    Beside(usize),
    /// Networks on `skeleton` whose first edge with more than a square is `first`.
    Network { skeleton: &'static Skeleton, battery: usize, first: usize },
}

/// The work of listing one level.
struct Level<'a> {
    levels: &'a Levels,
    order: usize,
    budget: u64,
    /// A block with a smaller ratio of sides leaves too much area for the squares that remain.
    least_ratio: f64,
    found: AtomicUsize,
    clock: &'a Clock<'a>,
}

impl Level<'_> {
    fn tasks(&self) -> Result<Vec<Task>, Stop> {
        let mut tasks: Vec<Task> = (1..=self.order / 2).map(Task::Beside).collect();
        // Two disjoint paths share at most 2(parts + 1)/3 vertices, which bounds a skeleton's ratio.
        // Each further square adds at most 1 to it.
        let ratio = |parts: usize| (parts + 1) as f64 / 6.0 + (self.order - parts) as f64;
        for parts in (5..=self.order).take_while(|&parts| ratio(parts) >= self.least_ratio) {
            if parts >= MAX_EDGES || self.order > MAX_LEVELS {
                return Err(Stop::SizeLimit);
            }
            self.clock.check()?;
            let firsts = if parts == self.order { 1 } else { parts };
            for skeleton in skeletons(parts + 1) {
                for &battery in &skeleton.batteries {
                    tasks.extend((1..=firsts).map(|first| Task::Network {
                        skeleton,
                        battery,
                        first,
                    }));
                }
            }
        }
        Ok(tasks)
    }

    /// Whether a block could be of use, judging by its ratio alone. This is the hot test.
    #[inline]
    fn ratio_is_wanted(&self, a: u64, b: u64) -> bool {
        let (short, long, Levels { height, width, .. }) = (a.min(b), a.max(b), self.levels);
        let is = |h: u64, w: u64| {
            u128::from(short) * u128::from(h.max(w)) == u128::from(long) * u128::from(h.min(w))
        };
        match self.budget - self.order as u64 {
            0 => is(*height, *width),
            1 => is(*height, *width) || is(*height, width - height),
            _ if (long as f64) < self.least_ratio * short as f64 => false,
            _ => {
                let common = gcd(short, long);
                self.is_wanted(short / common, long / common)
            }
        }
    }

    /// Whether a block fits in the target, leaves an area that the rest can cover, and is new.
    fn is_wanted(&self, a: u64, b: u64) -> bool {
        let (short, long, Levels { height, width, .. }) = (a.min(b), a.max(b), self.levels);
        short <= *height
            && long <= *width
            && long as f64 >= self.least_ratio * short as f64
            && self.levels.find(short as u32, long as u32).is_none()
    }

    fn keep(&self, recipe: Option<Recipe>, list: &mut Vec<Recipe>) -> Result<(), Stop> {
        let Some(recipe) = recipe else { return Ok(()) };
        list.push(recipe);
        if self.found.fetch_add(1, Relaxed) < MAX_RECIPES { Ok(()) } else { Err(Stop::SizeLimit) }
    }

    fn run(&self, task: Task) -> Result<Vec<Recipe>, Stop> {
        self.clock.check()?;
        let blocks = &self.levels.blocks;
        match task {
            Task::Beside(small) => {
                let (mut list, mut steps) = (Vec::new(), 0);
                for (&a, &b) in blocks[small]
                    .iter()
                    .flat_map(|a| blocks[self.order - small].iter().map(move |b| (a, b)))
                {
                    self.clock.tick(&mut steps)?;
                    let wanted = |h, w| self.is_wanted(h, w) && self.ratio_is_wanted(h, w);
                    self.keep(Recipe::beside(a, b, wanted), &mut list)?;
                }
                Ok(list)
            }
            Task::Network { skeleton, battery, first } => {
                let (edges, network) = skeleton.powered(battery);
                let extra = self.order + 1 - edges.len();
                let blocks = vec![Block::SQUARE; edges.len()];
                let mut filling =
                    Filling { level: self, edges, start: &network, blocks, list: vec![], steps: 0 };
                if extra == 0 {
                    filling.offer(network.current, network.voltage[0][0])?;
                } else if filling.may_reach_ratio(&network, first, extra) {
                    if self.order > MAX_ORDER {
                        return Err(Stop::SizeLimit);
                    }
                    filling.fill(&network, first, extra)?;
                }
                Ok(filling.list)
            }
        }
    }
}

/// The search through all ways to put blocks on the edges of one skeleton.
struct Filling<'a> {
    level: &'a Level<'a>,
    edges: Vec<(u8, u8)>,
    start: &'a Transfer,
    blocks: Vec<Block>,
    list: Vec<Recipe>,
    steps: u64,
}

impl Filling<'_> {
    /// Thomson's principle: one more square on an edge adds at most its current squared to the
    /// resistance, and at most its voltage squared to the conductance.
    fn may_reach_ratio(&self, network: &Transfer, from: usize, extra: usize) -> bool {
        let most = network.voltage[0][from..self.edges.len()]
            .iter()
            .fold(0, |most, v| v.abs().max(most)) as f64;
        let (height, width) = (network.current as f64, network.voltage[0][0] as f64);
        let ratio = |long: f64, short: f64| long / short + extra as f64 * (most / short).powi(2);
        ratio(width, height).max(ratio(height, width)) >= self.level.least_ratio
    }

    /// Puts a block of two or more squares on edge `e`, and the rest of `extra` on later edges.
    fn fill(&mut self, network: &Transfer, e: usize, extra: usize) -> Result<(), Stop> {
        let (level, end) = (self.level, self.edges.len());
        // With all the rest on this edge, both sides are linear in the block's sides.
        let (current, [across, coupling, own]) =
            (network.current, [(0, 0), (0, e), (e, e)].map(|(a, b)| network.voltage[a][b]));
        let shorted = exact_quotient(across, own, coupling, coupling, current);
        for &block in &level.levels.blocks[extra + 1] {
            let (h, w) = (i64::from(block.height), i64::from(block.width));
            self.blocks[e] = block;
            self.offer(w * (current - own) + h * own, w * (across - shorted) + h * shorted)?;
        }
        if e + 1 < end && extra > 1 {
            let mut next = Transfer::ZERO;
            for (here, &block) in (1..extra)
                .flat_map(|here| level.levels.blocks[here + 1].iter().map(move |b| (here, b)))
            {
                level.clock.tick(&mut self.steps)?;
                self.blocks[e] = block;
                network.replace(e, (block.height, block.width), e + 1..end, &mut next);
                if self.may_reach_ratio(&next, e + 1, extra - here) {
                    (e + 1..end).try_for_each(|later| self.fill(&next, later, extra - here))?;
                }
            }
        }
        self.blocks[e] = Block::SQUARE;
        Ok(())
    }

    /// Considers the network as it is now filled, whose sides are in the ratio `height : width`.
    #[inline]
    fn offer(&mut self, height: i64, width: i64) -> Result<(), Stop> {
        if !self.level.ratio_is_wanted(height as u64, width as u64) {
            return Ok(());
        }
        let recipe = Recipe::solved(&self.edges, self.start, &self.blocks, |h, w| {
            self.level.is_wanted(h, w)
        });
        self.level.keep(recipe, &mut self.list)
    }
}
