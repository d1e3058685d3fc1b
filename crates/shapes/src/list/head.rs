//! The first covers of a list.
//!
//! A search that lists every cover can be far slower to reach one than [`crate::find`] is. So on a
//! large board that goes first, and then random laying, for as long as it brings new covers. The
//! list passes over those when it comes to them.

use super::classes::{Classes, Spelling, spelling};
use crate::found::{Found, Miss};
use crate::{Puzzle, dense::Packed, find::find_any, rules};
use rustc_hash::FxHashSet;
use tilewright_core::{Error, Meter, Stop, Tiling, ensure_memory};

/// More than a person would look through.
const MOST_COVERS: usize = 64;

#[derive(Debug)]
pub(super) struct Head {
    has_ended: bool,
    /// The covers that it gave and the list has yet to come to; or the least of their classes.
    given: FxHashSet<Spelling>,
}

impl Head {
    pub(super) fn new(puzzle: &Puzzle<'_>) -> Self {
        let is_small = Packed::may_fit(puzzle.board.cell_count() as usize);
        Self { has_ended: is_small, given: FxHashSet::default() }
    }

    /// The next cover, until it is the turn of the list. Fails if there is no cover at all.
    pub(super) fn advance(
        &mut self,
        puzzle: &Puzzle<'_>,
        classes: Option<&Classes>,
        meter: &mut Meter,
    ) -> Found<Option<Tiling>> {
        if self.has_ended {
            return Ok(None);
        }
        self.has_ended = true;
        meter.look()?;
        let cover = match self.given.len() {
            0 => find_any(puzzle, meter),
            seed => rules::find(puzzle, Some(seed as u64), meter),
        };
        if let Err(Miss::Failed(Error::Stopped(Stop::SizeLimit))) = cover {
            return Ok(None);
        }
        let cover = cover?;
        ensure_memory(puzzle.board.cell_count() * 128)?;
        let is_new =
            self.given.insert(classes.map_or(spelling(&cover, None), |it| it.least(&cover)));
        self.has_ended = !is_new || self.given.len() == MOST_COVERS;
        Ok(is_new.then_some(cover))
    }

    /// Whether `cover` has been handed out already.
    pub(super) fn repeats(&mut self, cover: &Tiling) -> bool {
        !self.given.is_empty() && self.given.remove(&spelling(cover, None))
    }
}
