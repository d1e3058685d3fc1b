//! The covers of a plain puzzle, one after another.

use crate::setup::{Form, Setup, tiling};
use crate::{Puzzle, model::Model, obstacle, search::Search};
use tilewright_core::{Error, Meter, Size, Tiling};

#[derive(Debug)]
pub(crate) struct PlainCovers {
    size: Size,
    forms: Vec<Form>,
    /// `None` if there is plainly no cover.
    search: Option<Search>,
}

impl PlainCovers {
    pub(crate) fn new(puzzle: &Puzzle<'_>, meter: &mut Meter) -> Result<Self, Error> {
        let (setup, mut search) = (Setup::new(puzzle, meter)?, None);
        if !obstacle::rules_out_search(&setup, meter)? {
            let model = Model::new(&setup, setup.cells()?, setup.stock.clone(), meter)?;
            search = Some(Search::new(model, meter)?);
        }
        Ok(Self { size: puzzle.board.size(), forms: setup.forms, search })
    }

    pub(crate) fn advance(&mut self, meter: &mut Meter) -> Result<Option<Tiling>, Error> {
        let Some(search) = &mut self.search else { return Ok(None) };
        let is_found = search.advance(u64::MAX, meter)?;
        is_found.then(|| tiling(self.size, &self.forms, &[search.placed()])).transpose()
    }
}
