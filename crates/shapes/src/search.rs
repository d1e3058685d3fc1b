//! Exact cover by Knuth's rule: branch on the cell with the fewest placements left.
//! It takes boards and catalogues of any size, and keeps its stack on the heap.

use crate::{model::Model, puzzle::Placed};
use rand::{Rng, seq::SliceRandom};
use tilewright_core::{Clock, Stop};

/// Only this many cells past the first bare one are candidates, so a step does not grow with the
/// board. A cell that has one placement left is taken wherever it is.
const LOOK_AHEAD: usize = 128;

#[derive(Debug)]
struct Choice {
    cell: u32,
    /// How many of the cell's placements have been tried. The last of them is on the board.
    tried: usize,
    /// The length of the trail before this choice, and the first bare cell then.
    trail: usize,
    first_bare: usize,
}

#[derive(Debug)]
pub(crate) struct Search {
    model: Model,
    /// The placements over each cell, and of each kind that can run out.
    over: Vec<Vec<u32>>,
    of_kind: Vec<Vec<u32>>,
    /// For each cell, how many placements over it are still possible.
    options: Vec<u32>,
    covered: Vec<bool>,
    ruled_out: Vec<bool>,
    trail: Vec<u32>,
    choices: Vec<Choice>,
    started: bool,
    steps: u64,
}

impl Search {
    pub(crate) fn new(model: Model) -> Self {
        let (mut over, mut of_kind) =
            (vec![vec![]; model.cells.len()], vec![vec![]; model.stock.len()]);
        for (i, placement) in (0..).zip(&model.placements) {
            model.members(placement).iter().for_each(|&cell| over[cell as usize].push(i));
            of_kind[placement.kind as usize]
                .extend(model.stock[placement.kind as usize].map(|_| i));
        }
        let options = over.iter().map(|list| list.len() as u32).collect();
        let (covered, ruled_out) = (vec![false; over.len()], vec![false; model.placements.len()]);
        Self {
            model,
            over,
            of_kind,
            options,
            covered,
            ruled_out,
            trail: vec![],
            choices: vec![],
            started: false,
            steps: 0,
        }
    }

    /// Puts each cell's placements in a new order. Call this before [`Self::advance`].
    pub(crate) fn shuffle(&mut self, rng: &mut impl Rng) {
        self.over.iter_mut().for_each(|list| list.shuffle(rng));
    }

    /// The pieces on the board: a cover, if [`Self::advance`] has just found one.
    pub(crate) fn placed(&self) -> Vec<Placed> {
        self.choices
            .iter()
            .map(|choice| self.model.placements[self.chosen(choice)].placed)
            .collect()
    }

    fn chosen(&self, choice: &Choice) -> usize {
        self.over[choice.cell as usize][choice.tried - 1] as usize
    }

    /// Goes on to the next cover (true) or to the end (false).
    /// Stops with [`Stop::Incomplete`] when `self.steps` passes `most_steps`.
    pub(crate) fn advance(&mut self, most_steps: u64, clock: &Clock<'_>) -> Result<bool, Stop> {
        let mut descend = !std::mem::replace(&mut self.started, true);
        loop {
            clock.tick(&mut self.steps)?;
            if self.steps > most_steps {
                return Err(Stop::Incomplete);
            }
            if descend {
                let Some(choice) = self.choose() else { return Ok(true) };
                self.choices.push(choice);
            } else {
                self.lift();
            }
            let Some(choice) = self.choices.last_mut() else { return Ok(false) };
            let usable = |&i: &u32| {
                let placement = &self.model.placements[i as usize];
                !self.ruled_out[i as usize]
                    && self.model.stock[placement.kind as usize]
                        .is_none_or(|left| left >= placement.copies.into())
            };
            let next = self.over[choice.cell as usize][choice.tried..].iter().position(usable);
            descend = next.is_some();
            match next {
                Some(skipped) => {
                    choice.tried += skipped + 1;
                    self.lay();
                }
                None => drop(self.choices.pop()),
            }
        }
    }

    /// The cell to branch on, or `None` if all are covered.
    fn choose(&self) -> Option<Choice> {
        let (from, recent) =
            self.choices.last().map_or((0, 0), |choice| (choice.first_bare, choice.trail));
        let first_bare = (from..self.covered.len()).find(|&cell| !self.covered[cell])?;
        let touched = self.trail[recent..]
            .iter()
            .flat_map(|&i| self.model.members(&self.model.placements[i as usize]));
        let urgent = touched.map(|&cell| cell as usize).filter(|&cell| self.options[cell] <= 1);
        let near = first_bare..self.covered.len().min(first_bare + LOOK_AHEAD);
        let cell = near
            .chain(urgent)
            .filter(|&cell| !self.covered[cell])
            .min_by_key(|&cell| self.options[cell])?;
        Some(Choice { cell: cell as u32, tried: 0, trail: self.trail.len(), first_bare })
    }

    /// Lays the last choice's placement, and rules out all that it gets in the way of.
    fn lay(&mut self) {
        let Some(i) = self.choices.last().map(|choice| self.chosen(choice)) else { return };
        let placement = &self.model.placements[i];
        let left = &mut self.model.stock[placement.kind as usize];
        *left = left.map(|left| left - u64::from(placement.copies));
        let sold_out =
            if *left == Some(0) { &self.of_kind[placement.kind as usize][..] } else { &[] };
        let members = self.model.members(placement);
        members.iter().for_each(|&cell| self.covered[cell as usize] = true);
        for &other in members.iter().flat_map(|&cell| &self.over[cell as usize]).chain(sold_out) {
            if !std::mem::replace(&mut self.ruled_out[other as usize], true) {
                self.trail.push(other);
                self.model
                    .members(&self.model.placements[other as usize])
                    .iter()
                    .for_each(|&cell| self.options[cell as usize] -= 1);
            }
        }
    }

    /// Undoes [`Self::lay`].
    fn lift(&mut self) {
        let Some(choice) = self.choices.last() else { return };
        let placement = &self.model.placements[self.chosen(choice)];
        self.model.members(placement).iter().for_each(|&cell| self.covered[cell as usize] = false);
        let left = &mut self.model.stock[placement.kind as usize];
        *left = left.map(|left| left + u64::from(placement.copies));
        for other in self.trail.drain(choice.trail..) {
            self.ruled_out[other as usize] = false;
            self.model
                .members(&self.model.placements[other as usize])
                .iter()
                .for_each(|&cell| self.options[cell as usize] += 1);
        }
    }
}
