//! The covers of a plain puzzle, one after another.

use crate::setup::{Form, Setup, tiling};
use crate::{Puzzle, dense::Lister, model::Model, obstacle, search::Search};
use tilewright_core::{Error, Meter, Size, Tiling};

#[derive(Debug)]
pub(crate) struct PlainCovers {
    size: Size,
    forms: Vec<Form>,
    source: Source,
}

#[derive(Debug)]
enum Source {
    /// There is plainly no cover.
    Nothing,
    Dense(Box<Lister>),
    AnySize(Box<Search>),
}

impl PlainCovers {
    pub(crate) fn new(puzzle: &Puzzle<'_>, meter: &mut Meter) -> Result<Self, Error> {
        let (setup, mut source) = (Setup::new(puzzle, meter)?, Source::Nothing);
        if !obstacle::rules_out_search(&setup, meter)? {
            let model = Model::new(&setup, setup.cells()?, setup.stock.clone(), meter)?;
            source = match Lister::new(&model) {
                Some(lister) => Source::Dense(Box::new(lister)),
                None => Source::AnySize(Box::new(Search::new(model, meter)?)),
            };
        }
        Ok(Self { size: puzzle.board.size(), forms: setup.forms, source })
    }

    pub(crate) fn advance(&mut self, meter: &mut Meter) -> Result<Option<Tiling>, Error> {
        let cover = match &mut self.source {
            Source::Nothing => None,
            Source::Dense(lister) => lister.advance(meter)?,
            Source::AnySize(search) => search.advance(u64::MAX, meter)?.then(|| search.placed()),
        };
        cover.map(|cover| tiling(self.size, &self.forms, &[cover])).transpose()
    }
}
