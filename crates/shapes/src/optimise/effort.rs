//! How hard to try. These figures affect the time and the quality of a cover, never the truth of a
//! bound. The `large-shapes` benchmarks show what a change to them does.

use crate::colouring::equations::Period;

/// Effort doubles this many times before the search gives up.
const LEVELS: u32 = 12;

/// The sides of the windows at the first level. Small windows are cheap and find the first gains.
const WINDOW_SIDES: [u32; 4] = [8, 11, 14, 18];

/// The cells of placements that a whole group's relaxation may visit at the first level, over all
/// its steps. Few of them are in play for long, so that takes two or three seconds.
const RELAXATION_WORK: u64 = 2_000_000_000;

/// A relaxation of fewer steps is too rough to be worth having, and one of more gains little.
const FEWEST_STEPS: u64 = 100;
const MOST_STEPS: u64 = 4000;

/// In a table with fewer cells of placements than this, a complete sweep is in reach.
const SMALL_TABLE: usize = 40_000;

/// The longest side of a colouring's period at each level. Later levels try no colourings.
const PERIOD_SIDES: [u32; 4] = [2, 4, 6, 8];

/// A period is left out if its equations would have more terms than this.
const MOST_TERMS: u64 = 1 << 18;

/// The work on shortest paths for each period at the first level.
const PATH_WORK: u64 = 1 << 16;

/// One level of effort, each about twice the last.
#[derive(Clone, Copy)]
pub(super) struct Effort(u32);

impl Effort {
    pub(super) fn levels() -> impl Iterator<Item = Self> {
        (0..LEVELS).map(Self)
    }

    /// The periods of the colourings to bound with, for forms that have `form_cells` in all.
    pub(super) fn periods(self, form_cells: u64) -> impl Iterator<Item = Period> {
        let longest = PERIOD_SIDES.get(self.0 as usize).copied().unwrap_or(0);
        let all = (1..=longest)
            .flat_map(move |rows| (1..=longest).map(move |cols| Period { rows, cols }));
        all.filter(move |period| period.area() * form_cells <= MOST_TERMS)
    }

    /// The work on shortest paths for each of those.
    pub(super) fn path_work(self) -> u64 {
        PATH_WORK << (2 * self.0)
    }

    /// The side of the windows in each pass. Later levels make more passes, with larger windows.
    pub(super) fn window_sides(self) -> impl Iterator<Item = u32> {
        (0..=self.0).flat_map(move |_| WINDOW_SIDES.map(|side| side + 2 * self.0))
    }

    /// The steps of a window's relaxation: from 40 to 320.
    pub(super) fn window_steps(self) -> usize {
        40 << self.0.min(3)
    }

    /// The width of a window's beam.
    pub(super) fn window_width(self) -> usize {
        12 << self.0
    }

    /// The steps of a whole group's relaxation, if enough can be afforded at `work_per_step`.
    pub(super) fn whole_steps(self, work_per_step: u64) -> Option<usize> {
        let affordable = (RELAXATION_WORK << self.0) / work_per_step.max(1);
        let wanted = MOST_STEPS.min(250 << self.0);
        // A group that large takes seconds on one thread, so the windows get most levels to themselves.
        let is_its_turn = affordable >= wanted || self.0.is_multiple_of(3);
        (affordable >= FEWEST_STEPS && is_its_turn).then_some(wanted.min(affordable) as usize)
    }

    /// Whether a beam can do any good where one piece spans `reach` cells along its lines.
    pub(super) fn sweeps_whole(self, reach: u32) -> bool {
        reach <= 1024 << self.0
    }

    /// A beam spends scarce pieces wherever it starts, so it matters which end that is. They take turns.
    pub(super) fn sweeps_backwards(self) -> bool {
        self.0 % 2 == 1
    }

    /// The first width of a whole group's beam. It grows faster on a small table.
    pub(super) fn whole_width(self, table_size: usize) -> usize {
        if table_size < SMALL_TABLE { 64 << (2 * self.0) } else { 16 << self.0 }
    }
}
