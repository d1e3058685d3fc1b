//! Checking a layout by a catalogue's pieces, under every rule that such a job can have.

use super::{Fault, Rule, cells, colouring, cut, joints, quota, rule::Judge};
use crate::{Board, Catalogue, Cell, Colouring, Piece, Rules, Scale, Stated, Values};
use std::collections::HashMap;

/// A board, the pieces on offer, and the rules.
///
/// ```
/// use tilewright_core::{check::Job, Board, Catalogue, Piece, Rect, Rules};
///
/// let (board, dominoes) = (Board::full(2, 4)?, Catalogue::built_in("dominoes").unwrap());
/// let stacked = [(0, 0), (0, 2), (1, 0), (1, 2)].into_iter().zip(1..);
/// let pieces: Vec<Piece> =
///     stacked.map(|((row, col), n)| Piece::rectangle(n, Rect::new(row, col, 1, 2)).of_kind(0)).collect();
/// assert_eq!(Job::new(&board, &dominoes, &Rules::new()).cover(&pieces), Ok(()));
///
/// let fault = Job::new(&board, &dominoes, &Rules::new().without_crosses()).cover(&pieces);
/// assert_eq!(fault.unwrap_err().to_string(), "four pieces meet at the top left corner of (1, 2)");
/// # Ok::<(), tilewright_core::Error>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Job<'a> {
    pub(super) board: &'a Board,
    pub(super) catalogue: &'a Catalogue,
    pub(super) rules: &'a Rules,
    pub(super) values: Option<&'a Values>,
    pub(super) names: &'a [String],
}

impl<'a> Job<'a> {
    /// Laying `board` from `catalogue` under `rules`.
    pub fn new(board: &'a Board, catalogue: &'a Catalogue, rules: &'a Rules) -> Self {
        Self { board, catalogue, rules, values: None, names: &[] }
    }

    /// Keeps each piece on one of `values`, which are indexes into `names`. A kind that names a
    /// value lies only on that one.
    #[must_use]
    pub fn with_values(self, values: &'a Values, names: &'a [String]) -> Self {
        Self { values: Some(values), names, ..self }
    }

    /// The cells to cover.
    pub fn board(&self) -> &'a Board {
        self.board
    }

    /// The pieces on offer.
    pub fn catalogue(&self) -> &'a Catalogue {
        self.catalogue
    }

    /// What a layout must obey.
    pub fn rules(&self) -> &'a Rules {
        self.rules
    }

    /// Checks one piece by itself: that it is of its kind, whole or well cut, and on its value.
    pub fn piece(&self, piece: &Piece<'_>) -> Result<(), Fault> {
        Judge::new(Rule::AnyShape).admit(piece)?;
        if let Some(cell) = piece.cells().find(|&cell| !self.board.contains(cell)) {
            return Err(Fault::Stray { piece: piece.number(), cell });
        }
        cut::whole_or_well_cut(self, piece)?;
        self.values.map_or(Ok(()), |values| cells::values(values, [*piece]))?;
        self.is_on_its_value(piece)
    }

    /// Checks a finished layout. Cells may be bare only under [`Rules::gaps`].
    pub fn cover(&self, pieces: &[Piece<'_>]) -> Result<(), Fault> {
        match self.packing(pieces)?.cells().next() {
            Some(cell) if !self.rules.gaps => Err(Fault::Gap { cell }),
            _ => Ok(()),
        }
    }

    /// Checks a finished layout that may leave cells bare, and returns those.
    pub fn packing(&self, pieces: &[Piece<'_>]) -> Result<Board, Fault> {
        let bare = self.partial(pieces)?;
        self.has_placed(pieces)?;
        quota::least(self, pieces)?;
        quota::shares(self, pieces)?;
        Ok(bare)
    }

    /// Checks the rules that laying more pieces cannot mend, and returns the bare cells.
    pub fn partial(&self, pieces: &[Piece<'_>]) -> Result<Board, Fault> {
        let (expected, found) = (self.board.size(), self.scale().grid());
        if expected != found {
            return Err(Fault::Scale { expected, found });
        }
        let each = || pieces.iter().copied();
        let bare = cells::partial(self.board, each(), Rule::AnyShape)?;
        pieces.iter().try_for_each(|piece| cut::whole_or_well_cut(self, piece))?;
        quota::stock(self, pieces)?;
        self.values.map_or(Ok(()), |values| cells::values(values, each()))?;
        pieces.iter().try_for_each(|piece| self.is_on_its_value(piece))?;
        for rule in self.rules.stated() {
            match rule {
                Stated::NoCrosses => joints::no_crosses(each())?,
                Stated::MaxJoint(limit) => joints::max_joint(each(), limit, self.scale())?,
                // Cuts have been seen to, and these two are about a finished layout.
                Stated::Cut(_) | Stated::Placed(_) | Stated::Gaps => {}
            }
        }
        Ok(bare)
    }

    /// Checks that `proof` shows that there is no cover, as [`super::colouring`] does. Rules that
    /// only forbid covers cannot spoil it, but it says nothing where cells stay bare or pieces are cut.
    pub fn colouring(&self, proof: &Colouring) -> Result<(), Fault> {
        if self.rules.gaps || self.rules.cut != crate::Cut::Never {
            return Err(Fault::ProofOfOtherRules);
        }
        colouring::of_job(self, proof)
    }

    pub(super) fn scale(&self) -> Scale {
        self.rules.scale_of(self.board)
    }

    pub(super) fn value_name(&self, cell: Cell) -> Option<&'a str> {
        self.names.get(self.values?.get(cell)? as usize).map(String::as_str)
    }

    fn is_on_its_value(&self, piece: &Piece<'_>) -> Result<(), Fault> {
        let kind = piece.kind().and_then(|kind| self.catalogue.kinds().get(kind));
        let Some(value) = kind.and_then(|kind| kind.value.as_deref()) else { return Ok(()) };
        match piece.cells().find(|&cell| self.value_name(cell) != Some(value)) {
            Some(cell) => {
                Err(Fault::WrongValue { piece: piece.number(), cell, value: value.to_owned() })
            }
            None => Ok(()),
        }
    }

    /// Checks that the pieces that were already down are among `pieces`, which do not overlap.
    fn has_placed(&self, pieces: &[Piece<'_>]) -> Result<(), Fault> {
        let Some(placed) = &self.rules.placed else { return Ok(()) };
        let sorted = |piece: &Piece<'_>| {
            let mut cells: Vec<Cell> = piece.cells().collect();
            cells.sort_unstable();
            cells
        };
        let kind_on: HashMap<_, _> = pieces.iter().map(|it| (sorted(it), it.kind())).collect();
        for piece in placed.pieces() {
            let cells = sorted(&piece);
            if kind_on.get(&cells) != Some(&piece.kind()) {
                return Err(Fault::Moved { cell: cells.first().copied().unwrap_or_default() });
            }
        }
        Ok(())
    }
}
