//! Picking one cover from each class of those that a symmetry makes alike.

use crate::setup::{Setup, Stock};
use crate::{Puzzle, symmetry::Mapping};
use tilewright_core::{Cell, Cut, Error, Meter, Stop, Tiling};

/// The puzzle's symmetries, other than the identity.
#[derive(Debug)]
pub(crate) struct Classes(Vec<Mapping>);

/// A layout in a form that is the same for the same pieces: the cells and kind of each, all sorted.
pub(super) type Spelling = Vec<(Vec<Cell>, usize)>;

impl Classes {
    pub(crate) fn new(puzzle: &Puzzle<'_>, meter: &mut Meter) -> Result<Self, Error> {
        if puzzle.scale().has_thin_cells() {
            return Err(Error::Conflict(
                "distinct layouts cannot be told apart unless the job is a whole number of cells; \
                 ask for all of them",
            ));
        }
        let setup = Setup::new(puzzle, meter)?;
        // Under these two rules, even a stock that could fill the board makes a difference.
        let stock: Stock = if puzzle.rules.gaps || puzzle.rules.cut != Cut::Never {
            puzzle.catalogue.kinds().iter().map(|kind| kind.stock).collect()
        } else {
            setup.stock.clone()
        };
        let mut mappings = Mapping::all(&setup, &setup.cells()?, &stock, meter)?;
        if let Some(placed) = &puzzle.rules.placed {
            mappings.retain(|mapping| spelling(placed, Some(mapping)) == spelling(placed, None));
        }
        Ok(Self(mappings))
    }

    /// Whether a class can have more than one member.
    pub(crate) fn merge_any(&self) -> bool {
        !self.0.is_empty()
    }

    /// The least member of the class of `layout`.
    pub(super) fn least(&self, layout: &Tiling) -> Spelling {
        let images = self.0.iter().map(|mapping| spelling(layout, Some(mapping)));
        images.fold(spelling(layout, None), Spelling::min)
    }

    /// Whether `layout` is the least of its class. Just one member is.
    pub(crate) fn is_first(&self, layout: &Tiling, meter: &mut Meter) -> Result<bool, Stop> {
        let own = spelling(layout, None);
        meter.spend(32 * own.len() * (1 + self.0.len()))?;
        Ok(self.0.iter().all(|mapping| own <= spelling(layout, Some(mapping))))
    }
}

/// That of `layout`, or of its image.
pub(super) fn spelling(layout: &Tiling, mapping: Option<&Mapping>) -> Spelling {
    let mut pieces = Spelling::new();
    for piece in layout.pieces() {
        let (mut cells, mut kind) =
            (Vec::from_iter(piece.cells()), piece.kind().unwrap_or_default());
        if let Some(mapping) = mapping {
            cells = cells.into_iter().map(|cell| mapping.cell(cell)).collect();
            kind = mapping.kinds[kind];
        }
        cells.sort_unstable();
        pieces.push((cells, kind));
    }
    pieces.sort_unstable();
    pieces
}
