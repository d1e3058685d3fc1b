//! The laying itself: digging a hole, and filling it again by a short depth-first search.

use super::{mix::Mix, runs::Runs};
use crate::model::{Model, form::Placed, grid::around};
use crate::{floor::Floor, part::Part};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tilewright_core::{Cell, Error, Meter, Stop, ensure_room};

/// The tries at one place before the floor is given up.
const TRIES: u32 = 48;

/// Pieces lose whole cells only after this many tries have failed.
const TRIES_WITHOUT_WASTE: u32 = 12;

/// The work of one try, for each cell that it has to fill.
const WORK_PER_CELL: u64 = 1000;

/// How often stirring passes over each cell, about.
const STIRS: usize = 6;

pub(crate) struct Layer {
    rng: ChaCha8Rng,
    mix: Mix,
    runs: Runs,
    reach: u32,
    /// Whether pieces may lose whole cells. Those on thin cells are cut in any case.
    may_waste: bool,
    /// The search's stack: a step for each piece, and their untried options, the next one last.
    steps: Vec<Step>,
    options: Vec<(Rank, Placed)>,
}

/// A floor that is partly laid, and the tries that have failed at its first free cell.
#[derive(Default)]
pub(super) struct Progress {
    pieces: Vec<Placed>,
    failures: u32,
}

pub(super) enum Laid {
    Wholly(Vec<Placed>),
    Partly(Progress),
    /// There is no cell if it was a quota that failed.
    InVain {
        stuck_at: Option<Cell>,
    },
}

/// The turn of one cell.
struct Step {
    /// Its place in the list of cells to fill.
    target: usize,
    /// Its untried options are those from here on.
    first_option: usize,
    laid: Option<Placed>,
}

/// The cells that are lost by a piece, and how much the mix wants it.
type Rank = (u64, f64);

impl Layer {
    pub(crate) fn new(model: &Model<'_>, seed: u64, meter: &mut Meter) -> Result<Self, Stop> {
        Ok(Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            mix: Mix::new(model),
            runs: Runs::new(model, meter)?,
            reach: model.reach(),
            may_waste: true,
            steps: Vec::new(),
            options: Vec::new(),
        })
    }

    /// Goes on with a floor from where `progress` says, for about so much `work`. Each try gets more
    /// work as `patience` grows.
    pub(super) fn lay(
        &mut self,
        floor: &mut Floor<'_>,
        part: &Part,
        progress: Progress,
        (patience, work): (u64, u64),
        meter: &mut Meter,
    ) -> Result<Laid, Error> {
        let (Progress { pieces, mut failures }, until) =
            (progress, meter.spent().saturating_add(work));
        pieces.into_iter().for_each(|piece| self.put(floor, piece));
        let mut open = None;
        for (done, &cell) in (0..).zip(&part.cells) {
            meter.set_fraction(done, part.cells.len() as u64);
            while floor.is_free(floor.model.grid.spot(cell))
                && failures < TRIES
                && meter.spent() < until
            {
                failures = if self.try_to_fill(floor, cell, failures, patience, meter)? {
                    0
                } else {
                    failures + 1
                };
            }
            if floor.is_free(floor.model.grid.spot(cell)) {
                open = Some(cell);
                break;
            }
        }
        let pieces = self.take_up(floor, part.cells.iter().copied())?;
        Ok(match open {
            Some(_) if failures < TRIES => Laid::Partly(Progress { pieces, failures }),
            None if part.is_finished_by(&pieces, &floor.model) => Laid::Wholly(pieces),
            stuck_at => Laid::InVain { stuck_at },
        })
    }

    /// A cover that looks random: a new one, or if none comes at the first attempt, the `known` one.
    pub(crate) fn lay_or_stir(
        &mut self,
        floor: &mut Floor<'_>,
        part: &Part,
        known: Vec<Placed>,
        meter: &mut Meter,
    ) -> Result<Vec<Placed>, Error> {
        match self.lay(floor, part, Progress::default(), (1, u64::MAX), meter)? {
            Laid::Wholly(cover) => Ok(cover),
            Laid::Partly(_) | Laid::InVain { .. } => self.stirred(floor, part, known, meter),
        }
    }

    /// `cover` with small parts laid again at random and with no waste, which breaks up an orderly look.
    pub(crate) fn stirred(
        &mut self,
        floor: &mut Floor<'_>,
        part: &Part,
        cover: Vec<Placed>,
        meter: &mut Meter,
    ) -> Result<Vec<Placed>, Error> {
        cover.iter().for_each(|&piece| self.put(floor, piece));
        let radius = self.reach + 1;
        for _ in 0..STIRS * part.cells.len().div_ceil((2 * radius as usize + 1).pow(2)) {
            let Some(&centre) = part.cells.choose(&mut self.rng) else { break };
            self.may_waste = false;
            self.lay_again(floor, centre, radius, None, 1, meter)?;
        }
        let stirred = self.take_up(floor, part.cells.iter().copied())?;
        // The floor cannot tell whether one part alone has enough for its quotas.
        Ok(if part.is_finished_by(&stirred, &floor.model) { stirred } else { cover })
    }

    /// `cell` is the first free one, and all before it stay filled.
    fn try_to_fill(
        &mut self,
        floor: &mut Floor<'_>,
        cell: Cell,
        failures: u32,
        patience: u64,
        meter: &mut Meter,
    ) -> Result<bool, Error> {
        self.may_waste = failures >= TRIES_WITHOUT_WASTE;
        let widest = self.widest_hole(failures);
        let radius = self.rng.random_range(widest.div_ceil(2)..=widest);
        self.lay_again(floor, cell, radius, Some(cell), patience, meter)
    }

    /// The first try takes up nothing. Most faults lie within a piece's length, and a large hole is
    /// slow to fill, so it then grows by only an eighth of that each time, and a little for short pieces.
    fn widest_hole(&self, failures: u32) -> u32 {
        self.reach * failures / 8 + failures.div_ceil(4)
    }

    /// Takes up all within `radius` of `centre`, and fills those cells in a new way (true), or else
    /// puts back what was there (false). With a `last` cell, it fills that too, and none after it.
    fn lay_again(
        &mut self,
        floor: &mut Floor<'_>,
        centre: Cell,
        radius: u32,
        last: Option<Cell>,
        patience: u64,
        meter: &mut Meter,
    ) -> Result<bool, Error> {
        let (model, hole) = (floor.model.clone(), around(centre, radius, floor.model.frame()));
        meter.spend(hole.area() as usize)?;
        let old = self.take_up(floor, hole.cells())?;
        let key = |&cell: &Cell| model.lines.key(cell);
        let mut targets = Vec::from_iter(old.iter().flat_map(|&it| model.cells_of(it)).chain(last));
        targets.retain(|cell| last.is_none_or(|last| key(cell) <= key(&last)));
        targets.sort_unstable_by_key(key);

        let work =
            (WORK_PER_CELL + model.forms.len() as u64) * patience * (targets.len() as u64 + 1);
        let is_filled = self.search(floor, &targets, meter.spent() + work, meter)?;
        if !is_filled {
            while let Some(step) = self.steps.pop() {
                step.laid.into_iter().for_each(|piece| self.lift(floor, piece));
            }
            old.into_iter().for_each(|piece| self.put(floor, piece));
        }
        Ok(is_filled)
    }

    /// Fills the first free one of `targets` in each way in turn, and goes on from there, until all
    /// are filled or the meter reaches `until`. Pieces may reach past them. No other free cell may
    /// come before them, so that what covers the first has its anchor there.
    fn search(
        &mut self,
        floor: &mut Floor<'_>,
        targets: &[Cell],
        until: u64,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        self.steps.clear();
        self.options.clear();
        let mut has_laid = true;
        while meter.spent() < until {
            meter.spend(floor.take_work())?;
            if std::mem::take(&mut has_laid) {
                let from = self.steps.last().map_or(0, |step| step.target);
                let is_free = |&at: &usize| floor.is_free(floor.model.grid.spot(targets[at]));
                let Some(target) = (from..targets.len()).find(is_free) else { return Ok(true) };
                self.steps.push(Step { target, first_option: self.options.len(), laid: None });
                self.list_options(floor, targets[target]);
            }
            let Some(mut step) = self.steps.pop() else { break };
            step.laid.take().into_iter().for_each(|piece| self.lift(floor, piece));
            let has_options = self.options.len() > step.first_option;
            if let Some((_, piece)) = self.options.pop_if(|_| has_options) {
                has_laid = self.try_lay(floor, piece);
                self.steps.push(Step { laid: has_laid.then_some(piece), ..step });
            }
        }
        Ok(false)
    }

    /// The less is cut off the sooner, and a bare cell last. Among equals the order is that of drawing
    /// them one by one by their odds, which comes to sorting by their logarithms plus Gumbel noise.
    fn list_options(&mut self, floor: &mut Floor<'_>, cell: Cell) {
        let (model, first) = (floor.model.clone(), self.options.len());
        for piece in model.whole_at(cell).chain(model.local_at(cell)) {
            let form = model.form(piece);
            let lost = model.supplies[form.kind].cells - form.cells.len() as u64;
            if (lost == 0 || self.may_waste) && floor.has_room_for(piece) {
                let lost = if Some(form.kind) == model.bare { u64::MAX } else { lost };
                let noise = -(-self.rng.random::<f64>().ln()).ln();
                self.options.push(((lost, self.mix.log_odds(form) + noise), piece));
            }
        }
        self.options[first..].sort_by(|(a, _), (b, _)| b.0.cmp(&a.0).then(a.1.total_cmp(&b.1)));
    }

    fn try_lay(&mut self, floor: &mut Floor<'_>, piece: Placed) -> bool {
        if !floor.try_lay(piece) {
            return false;
        }
        let is_sound = !self.runs.has_unfillable_one(floor, piece);
        if is_sound {
            self.mix.count(floor.model.form(piece), 1)
        } else {
            floor.lift(piece)
        }
        is_sound
    }

    fn put(&mut self, floor: &mut Floor<'_>, piece: Placed) {
        floor.put(piece);
        self.mix.count(floor.model.form(piece), 1);
    }

    fn lift(&mut self, floor: &mut Floor<'_>, piece: Placed) {
        floor.lift(piece);
        self.mix.count(floor.model.form(piece), -1);
    }

    /// Lifts all that is on `cells` and is not fixed, and returns it.
    fn take_up(
        &mut self,
        floor: &mut Floor<'_>,
        cells: impl Iterator<Item = Cell>,
    ) -> Result<Vec<Placed>, Error> {
        let mut pieces = Vec::new();
        for cell in cells {
            if let Some(piece) = floor.piece_at(cell) {
                ensure_room(&mut pieces, 1)?;
                self.lift(floor, piece);
                pieces.push(piece);
            }
        }
        Ok(pieces)
    }

    /// Lifts all that a failure has left on `part`. This needs no memory.
    pub(super) fn clear(&mut self, floor: &mut Floor<'_>, part: &Part) {
        for &cell in &part.cells {
            floor.piece_at(cell).into_iter().for_each(|piece| self.lift(floor, piece));
        }
    }
}
