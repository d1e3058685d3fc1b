//! A cover is stored as its list of pieces, and passes the checker as it is read.
//!
//! In a binary format, its size comes before the list. In one that people read, such as JSON, the list
//! is all there is. The size is then how far the pieces reach, or if the board goes on beyond that, the
//! first piece also has a `size`. A list with no pieces has no room for it, and is read as 0×0.

use crate::check::{self, Rule};
use crate::{Board, Cell, Dominoes, Layout, Piece, Rect, Size, Tiling, ensure_memory};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};
use std::{borrow::Cow, error::Error};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Piece")]
struct StoredPiece<'a> {
    number: u64,
    bounds: Rect,
    offsets: Option<Cow<'a, [Cell]>>,
    kind: Option<usize>,
}

/// A piece in a format that people read.
#[derive(Serialize, Deserialize)]
struct Named<'a> {
    #[serde(flatten)]
    piece: StoredPiece<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<Size>,
}

impl<'a> From<Piece<'a>> for StoredPiece<'a> {
    fn from(piece: Piece<'a>) -> Self {
        let offsets = piece.offsets().map(Cow::Borrowed);
        Self { number: piece.number(), bounds: piece.bounds(), offsets, kind: piece.kind() }
    }
}

impl StoredPiece<'_> {
    fn piece(&self) -> Piece<'_> {
        let piece = match &self.offsets {
            Some(offsets) => Piece::shaped(self.number, self.bounds, offsets),
            None => Piece::rectangle(self.number, self.bounds),
        };
        self.kind.map_or(piece, |kind| piece.of_kind(kind))
    }
}

impl Serialize for Piece<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredPiece::from(*self).serialize(serializer)
    }
}

fn reach(bounds: impl Iterator<Item = Rect>) -> Size {
    bounds.fold(Size::default(), |so_far, bounds| {
        Size::new(so_far.rows.max(bounds.bottom()), so_far.cols.max(bounds.right()))
    })
}

fn write<S: Serializer>(cover: &dyn Layout, serializer: S) -> Result<S::Ok, S::Error> {
    let pieces = cover.pieces().map(StoredPiece::from);
    if !serializer.is_human_readable() {
        return (cover.size(), Vec::from_iter(pieces)).serialize(serializer);
    }
    let reached = reach(cover.pieces().map(|piece| piece.bounds()));
    let mut size = Some(cover.size()).filter(|&size| size != reached);
    serializer.collect_seq(pieces.map(|piece| Named { piece, size: size.take() }))
}

/// Pieces that have been read, but not yet checked.
struct List {
    pieces: Vec<StoredPiece<'static>>,
    size: Size,
}

impl List {
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return Deserialize::deserialize(deserializer)
                .map(|(size, pieces)| Self { pieces, size });
        }
        let all = Vec::<Named<'_>>::deserialize(deserializer)?;
        let stated = all.first().and_then(|first| first.size);
        let size = stated.unwrap_or_else(|| reach(all.iter().map(|named| named.piece.bounds)));
        Ok(Self { pieces: all.into_iter().map(|named| named.piece).collect(), size })
    }

    fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        self.pieces.iter().map(StoredPiece::piece)
    }

    /// Fails unless the pieces obey `rule`, lie within the size and do not overlap.
    fn check(&self, rule: Rule<'_>) -> Result<(), Box<dyn Error>> {
        let (rows, cols) = self.size.sides()?;
        // A rectangle that is cut into squares may be far too large to be a board.
        if check::full_rectangle(rows, cols, self.pieces(), rule).is_err() {
            let board = Board::full(rows, cols)?;
            ensure_memory(board.area() / 8)?;
            check::partial(&board, self.pieces(), rule)?;
        }
        Ok(())
    }

    /// A cover numbers its pieces itself, so the list must have had them in its order.
    fn ensure_same(&self, cover: &dyn Layout) -> Result<(), Box<dyn Error>> {
        let is_same = cover.pieces().eq(self.pieces());
        if is_same { Ok(()) } else { Err("the pieces are not numbered in reading order".into()) }
    }

    fn tiling(&self) -> Result<Tiling, Box<dyn Error>> {
        self.check(Rule::AnyShape)?;
        let (rows, cols) = self.size.sides()?;
        let tiling = match self.pieces.first().and_then(|first| first.kind) {
            Some(_) => Tiling::from_pieces_in_order(rows, cols, self.pieces())?,
            None => {
                Tiling::from_rects(rows, cols, self.pieces.iter().map(|it| it.bounds).collect())?
            }
        };
        self.ensure_same(&tiling).map(|()| tiling)
    }

    fn dominoes(&self) -> Result<Dominoes, Box<dyn Error>> {
        self.check(Rule::Domino)?;
        let (rows, cols) = self.size.sides()?;
        let mut dominoes = Dominoes::new(&Board::empty(rows, cols)?);
        for Rect { row, col, height, width } in self.pieces.iter().map(|piece| piece.bounds) {
            dominoes.join(Cell::new(row, col), Cell::new(row + height - 1, col + width - 1))?;
        }
        self.ensure_same(&dominoes).map(|()| dominoes)
    }
}

impl Serialize for Tiling {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Tiling {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        List::read(deserializer)?.tiling().map_err(D::Error::custom)
    }
}

impl Serialize for Dominoes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Dominoes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        List::read(deserializer)?.dominoes().map_err(D::Error::custom)
    }
}
