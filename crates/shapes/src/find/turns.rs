//! Strategies that take turns at one problem.
//!
//! No strategy suits every puzzle, and which one will succeed is hard to tell beforehand. So each
//! makes one attempt at a time, and the turn goes to the one that has had the least work. The whole
//! then takes only a few times as long as the best of them would alone. Work is counted, not timed,
//! so the same puzzle always gets the same cover.

use crate::{floor::Floor, model::form::Placed, part::Part};
use tilewright_core::{Error, Meter, Reason, Stop};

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
    /// One of those in [`crate::method`].
    fn name(&self) -> &'static str;

    /// About how much work the next attempt takes, on a part whose table has this size.
    fn forecast(&self, table_size: u64) -> u64;

    /// Makes the next attempt, and leaves `floor` as it was. Every call has the same `part`.
    fn attempt(
        &mut self,
        floor: &mut Floor<'_>,
        part: &Part,
        meter: &mut Meter,
    ) -> Result<Attempt, Error>;
}

struct Player<'a> {
    strategy: Box<dyn Strategy + 'a>,
    /// Its work counts this many times.
    handicap: u64,
    spent: u64,
}

pub(super) struct Turns<'a> {
    table_size: u64,
    players: Vec<Player<'a>>,
    /// The name of the strategy that had the last turn.
    pub(super) latest: &'static str,
    /// What to report if every strategy drops out.
    pub(super) failure: Error,
}

impl<'a> Turns<'a> {
    pub(super) fn new(table_size: u64) -> Self {
        Self { table_size, players: Vec::new(), latest: "", failure: Stop::SizeLimit.into() }
    }

    /// Lets `strategy` take part. With a `handicap` of n, it gets an nth of the work of one with 1.
    pub(super) fn add(&mut self, strategy: impl Strategy + 'a, handicap: u64) {
        self.players.push(Player { strategy: Box::new(strategy), handicap, spent: 0 });
    }

    /// What the work of `player` will count for after its next attempt.
    fn due_of(&self, player: &Player<'_>) -> u64 {
        let forecast = player.strategy.forecast(self.table_size);
        player.spent.saturating_add(forecast).saturating_mul(player.handicap)
    }

    /// That of the strategy whose turn it is.
    pub(super) fn due(&self) -> Option<u64> {
        self.players.iter().map(|player| self.due_of(player)).min()
    }

    /// Plays one turn. A strategy for which the part is too large drops out, and the rest go on.
    pub(super) fn play_one(
        &mut self,
        floor: &mut Floor<'_>,
        part: &Part,
        meter: &mut Meter,
    ) -> Result<Attempt, Error> {
        let next = (0..self.players.len()).min_by_key(|&next| self.due_of(&self.players[next]));
        let Some(next) = next else { return Ok(Attempt::GiveUp) };
        let (player, before) = (&mut self.players[next], meter.spent());
        let attempt = player.strategy.attempt(floor, part, meter);
        // No turn is free, or one that does nothing would come again for ever.
        player.spent += 1 + meter.spent() - before;
        self.latest = player.strategy.name();
        match attempt {
            Ok(Attempt::GiveUp) | Err(Error::Stopped(Stop::SizeLimit)) => {}
            Err(short @ Error::OutOfMemory { .. }) => self.failure = short,
            attempt => return attempt,
        }
        self.players.remove(next);
        Ok(Attempt::Again)
    }
}
