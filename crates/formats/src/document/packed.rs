//! The pieces of a file, in about a byte each.
//!
//! A file may list millions of pieces, but they have few forms, and each lies near the one before.
//! So the list has only a few different *steps* from one piece to the next. Each of those is kept
//! once, and a piece is just the number of its step.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use tilewright_core::{Cell, Error, Piece, Rect, ensure_room};

/// All that a file says of a piece, other than its bounds and its number.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Form {
    /// From the top left of its bounds. A cell above or left of that wraps to a huge offset, which
    /// to the checker is a wrong shape.
    pub(super) offsets: Option<Vec<Cell>>,
    pub(super) name: Option<String>,
    pub(super) value: Option<String>,
    pub(super) cut: Option<bool>,
    /// Its place in the catalogue, once the name has been looked up.
    pub(super) kind: Option<usize>,
}

static PLAIN: Form = Form { offsets: None, name: None, value: None, cut: None, kind: None };

/// One piece of the list.
pub(super) struct Listed<'a> {
    pub(super) bounds: Rect,
    pub(super) number: Option<u64>,
    pub(super) form: &'a Form,
}

impl<'a> Listed<'a> {
    /// Unless it states a number, it has that of its `place` in the list.
    pub(super) fn piece(&self, place: u64) -> Piece<'a> {
        let number = self.number.unwrap_or(place);
        let piece = match &self.form.offsets {
            Some(offsets) => Piece::shaped(number, self.bounds, offsets),
            None => Piece::rectangle(number, self.bounds),
        };
        self.form.kind.map_or(piece, |kind| piece.of_kind(kind))
    }
}

/// A piece, with its corner and its number as wrapping differences from those before.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct Step {
    bounds: Rect,
    number: Option<u64>,
    /// `None` for a plain rectangle.
    form: Option<Box<Form>>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Packed {
    steps: IndexSet<Step, FxBuildHasher>,
    /// The index of each piece's step, in LEB128: seven bits to a byte, with the eighth for "more".
    indexes: Vec<u8>,
    last_corner: Cell,
    last_number: u64,
}

const MORE: u8 = 0x80;

impl Packed {
    /// Fails for lack of memory.
    pub(super) fn push(
        &mut self,
        bounds: Rect,
        number: Option<u64>,
        form: Form,
    ) -> Result<(), Error> {
        let Cell { row, col } = difference(bounds.corner(), self.last_corner);
        let step = Step {
            bounds: Rect { row, col, ..bounds },
            number: number.map(|number| number.wrapping_sub(self.last_number)),
            form: (form != PLAIN).then(|| Box::new(form)),
        };
        (self.last_corner, self.last_number) =
            (bounds.corner(), number.unwrap_or(self.last_number));
        let (mut index, _) = self.steps.insert_full(step);
        ensure_room(&mut self.indexes, size_of::<usize>() + 2)?;
        while index >= MORE.into() {
            self.indexes.push(index as u8 | MORE);
            index >>= 7;
        }
        self.indexes.push(index as u8);
        Ok(())
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Listed<'_>> + Clone {
        let (mut corner, mut number) = (Cell::default(), 0u64);
        self.indexes.split_inclusive(|byte| byte & MORE == 0).map(move |bytes| {
            let index = bytes.iter().rfold(0, |high, byte| high << 7 | usize::from(byte & !MORE));
            let step = &self.steps[index];
            corner = sum(corner, step.bounds.corner());
            number = number.wrapping_add(step.number.unwrap_or(0));
            Listed {
                bounds: Rect { row: corner.row, col: corner.col, ..step.bounds },
                number: step.number.map(|_| number),
                form: step.form.as_deref().unwrap_or(&PLAIN),
            }
        })
    }

    /// The pieces, each with its own number or else that of its place, from 1.
    pub(super) fn pieces(&self) -> impl Iterator<Item = Piece<'_>> + Clone {
        self.iter().zip(1..).map(|(listed, place)| listed.piece(place))
    }

    /// Whether the form of any piece passes `test`.
    pub(super) fn has_form(&self, test: impl Fn(&Form) -> bool) -> bool {
        self.steps.iter().filter_map(|step| step.form.as_deref()).any(test)
    }
}

pub(super) fn difference(cell: Cell, origin: Cell) -> Cell {
    Cell::new(cell.row.wrapping_sub(origin.row), cell.col.wrapping_sub(origin.col))
}

pub(super) fn sum(origin: Cell, offset: Cell) -> Cell {
    Cell::new(origin.row.wrapping_add(offset.row), origin.col.wrapping_add(offset.col))
}
