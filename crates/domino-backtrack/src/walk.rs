//! Either search, paused between one tiling and the next.

use crate::{field::Field, plain, pruned::Pruned};
use tilewright_core::{Board, Dominoes, Error, Meter, Stop};

/// Which search to run. Both meet the tilings in the same order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Search {
    /// Backs up only when the first free cell has no room.
    Plain,
    /// Also counts colours, follows forced moves and looks at regions that get cut off.
    #[default]
    Pruned,
}

#[derive(Debug)]
pub(crate) struct Walk<'a> {
    board: &'a Board,
    field: Field,
    pruned: Option<Pruned>,
    started: bool,
}

impl<'a> Walk<'a> {
    pub(crate) fn new(board: &'a Board, search: Search) -> Result<Self, Error> {
        let pruned = (search == Search::Pruned).then(Pruned::default);
        Ok(Self { board, field: Field::new(board)?, pruned, started: false })
    }

    /// Goes on to the next tiling (true) or to the end (false). After a stop it cannot go on.
    pub(crate) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        let resume = std::mem::replace(&mut self.started, true);
        match &mut self.pruned {
            Some(pruned) => pruned.next_tiling(&mut self.field, resume, meter),
            None => plain::next_tiling(&mut self.field, resume, meter, |_| {}),
        }
    }

    /// The dominoes that are laid now.
    pub(crate) fn dominoes(&self) -> Dominoes {
        self.field.dominoes(self.board)
    }
}
