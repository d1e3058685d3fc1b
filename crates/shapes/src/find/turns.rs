//! Strategies that take turns at one problem.
//!
//! No strategy suits every puzzle, and which one will succeed is hard to tell beforehand. So each
//! makes one attempt at a time, and the turn goes to the one that has had the least work. The whole
//! then takes only a few times as long as the best of them would alone. Work is counted, not timed,
//! so the same puzzle always gets the same cover.

use crate::setup::{Placed, Setup, Stock};
use tilewright_core::{Cell, Error, Meter, Reason, Stop};

/// Cells to cover, and the stock to do it with.
pub(super) struct Part<'a> {
    pub(super) setup: &'a Setup<'a>,
    /// In reading order.
    pub(super) cells: Vec<Cell>,
    pub(super) stock: Stock,
}

impl Part<'_> {
    /// `None` if some kind cannot run out.
    pub(super) fn pieces_in_stock(&self) -> Option<usize> {
        let is_limited = self.setup.area_of(&self.stock).is_some();
        is_limited.then(|| self.stock.iter().flatten().sum::<u64>() as usize)
    }

    /// About how many cells all its placements have together.
    pub(super) fn model_size(&self) -> u64 {
        self.cells.len() as u64 * self.setup.form_cells()
    }
}

/// How an attempt ended.
pub(super) enum Attempt {
    Covered(Vec<Placed>),
    Impossible(Reason),
    /// Not settled yet, but another attempt may do it.
    Again,
    /// The strategy has nothing more to try.
    GiveUp,
}

pub(super) trait Strategy {
    /// About how much work the next attempt takes.
    fn forecast(&self, part: &Part<'_>) -> u64;

    /// Makes the next attempt. Every call has the same `part`.
    fn attempt(&mut self, part: &Part<'_>, meter: &mut Meter) -> Result<Attempt, Error>;
}

struct Player<'a> {
    strategy: Box<dyn Strategy + 'a>,
    /// Its work counts this many times.
    handicap: u64,
    spent: u64,
}

impl Player<'_> {
    /// What its work will count for after its next attempt.
    fn due(&self, part: &Part<'_>) -> u64 {
        self.spent.saturating_add(self.strategy.forecast(part)).saturating_mul(self.handicap)
    }
}

pub(super) struct Turns<'a> {
    part: Part<'a>,
    players: Vec<Player<'a>>,
    /// What to report if every strategy drops out.
    failure: Error,
}

impl<'a> Turns<'a> {
    pub(super) fn new(part: Part<'a>) -> Self {
        Self { part, players: Vec::new(), failure: Stop::SizeLimit.into() }
    }

    pub(super) fn part(&self) -> &Part<'a> {
        &self.part
    }

    /// Lets `strategy` take part. With a `handicap` of n, it gets an nth of the work of one with 1.
    pub(super) fn add(&mut self, strategy: impl Strategy + 'a, handicap: u64) {
        self.players.push(Player { strategy: Box::new(strategy), handicap, spent: 0 });
    }

    /// What the work of the strategy whose turn it is will count for after that turn.
    pub(super) fn due(&self) -> Option<u64> {
        self.players.iter().map(|player| player.due(&self.part)).min()
    }

    /// Plays one turn. A strategy for which the part is too large drops out, and the rest go on.
    pub(super) fn play_one(&mut self, meter: &mut Meter) -> Result<Attempt, Error> {
        let next = (0..self.players.len()).min_by_key(|&next| self.players[next].due(&self.part));
        let Some(next) = next else { return Ok(Attempt::GiveUp) };
        let (player, before) = (&mut self.players[next], meter.spent());
        let attempt = player.strategy.attempt(&self.part, meter);
        player.spent += meter.spent() - before;
        match attempt {
            Ok(Attempt::GiveUp) | Err(Error::Stopped(Stop::SizeLimit)) => {}
            Err(short @ Error::OutOfMemory { .. }) => self.failure = short,
            attempt => return attempt,
        }
        self.players.remove(next);
        Ok(Attempt::Again)
    }

    /// Plays until there is a cover, or a reason why there is none.
    pub(super) fn play(mut self, meter: &mut Meter) -> Result<Result<Vec<Placed>, Reason>, Error> {
        loop {
            match self.play_one(meter)? {
                Attempt::Covered(cover) => return Ok(Ok(cover)),
                Attempt::Impossible(reason) => return Ok(Err(reason)),
                Attempt::Again => {}
                Attempt::GiveUp => return Err(self.failure),
            }
        }
    }
}
