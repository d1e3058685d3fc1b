//! Writing millions of pieces quickly.
//!
//! `serde` takes about 200 ns for a piece, nearly all of it on text that the piece shares with many
//! others. So each form of piece goes through it only once, with a blank for each coordinate. That
//! text is a template, and writing a piece is filling it in.

use super::fields::Name;
use super::pieces::PieceEntry;
use super::snippet::{Numerals, Snippet};
use super::spacing::{Spacing, Verbatim};
use crate::{Answer, Problem};
use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};
use tilewright_core::{Layout, Piece, Rect};

/// JSON never has this byte, so it can stand for a blank.
const BLANK: u8 = 0;

/// The text of the pieces is passed on in blocks of about this many bytes.
const BLOCK: usize = 1 << 16;

/// The number of templates that are kept. A form has one place among them, and takes it from any other.
const PLACES: usize = 1 << 12;

/// The pieces of `layout`, to be written by [`Spacing`].
pub(super) struct PieceList<'a> {
    pub(super) answer: &'a Answer<'a>,
    pub(super) layout: &'a dyn Layout,
    pub(super) breaks_lines: bool,
}

/// What the pieces of one template have in common.
#[derive(Clone, Copy, PartialEq)]
struct Form {
    height: u32,
    width: u32,
    /// The number of cells, if those are listed.
    cells: Option<usize>,
    kind: Option<usize>,
    value: Option<u32>,
    is_cut: bool,
}

impl Form {
    /// Forms whose sides are below 64 and that differ only in those get different places.
    #[inline]
    fn place(&self) -> usize {
        let rest = self.kind.unwrap_or(0) as u64 * 257 + u64::from(self.value.unwrap_or(0)) * 1031;
        ((u64::from(self.height) * 64 + u64::from(self.width) + rest) % PLACES as u64) as usize
    }
}

struct Template {
    form: Form,
    /// The texts before, between and after the blanks.
    texts: Vec<Snippet>,
}

impl Serialize for PieceList<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut list, mut block) = (serializer.serialize_seq(None)?, Vec::new());
        let mut templates = Vec::from_iter((0..PLACES).map(|_| None::<Box<Template>>));
        let (separator, mut numerals) =
            (Snippet::new(Spacing::between_items(self.breaks_lines)), Numerals::default());
        // Moving each piece out of its `Option` would take a quarter of the time.
        let mut pieces = self.layout.pieces();
        while let Some(piece) = &pieces.next() {
            if block.len() >= BLOCK {
                list.serialize_element(&Verbatim(&block))?;
                block.clear();
            } else if !block.is_empty() {
                separator.append_to(&mut block);
            }
            let bounds = self.measured(piece.bounds());
            let form = self.form_of(piece, bounds);
            let template = match &mut templates[form.place()] {
                Some(template) if template.form == form => template,
                place => place.insert(self.template(form, piece).map_err(S::Error::custom)?.into()),
            };
            self.fill_in(template, piece, bounds, &mut numerals, &mut block);
        }
        if !block.is_empty() {
            list.serialize_element(&Verbatim(&block))?;
        }
        list.end()
    }
}

impl PieceList<'_> {
    /// Where `cells` lie in the job's own lengths.
    #[inline]
    fn measured(&self, cells: Rect) -> Rect {
        self.answer.rules().scale.as_ref().map_or(cells, |scale| scale.measure(cells))
    }

    /// Only trominoes are not numbered in the order of the list.
    fn has_numbers(&self) -> bool {
        self.answer.problem == Problem::Tromino
    }

    #[inline]
    fn form_of(&self, piece: &Piece<'_>, bounds: Rect) -> Form {
        let is_cut = self.answer.offcut(piece) > 0;
        let of_rectangle = is_cut.then_some(piece.bounds().area() as usize);
        Form {
            height: bounds.height,
            width: bounds.width,
            cells: piece.offsets().map(<[_]>::len).or(of_rectangle),
            kind: piece.kind(),
            value: self.answer.labels.and_then(|it| it.values.get(piece.cells().next()?)),
            is_cut,
        }
    }

    /// `piece` is one that has this `form`.
    fn template(&self, form: Form, piece: &Piece<'_>) -> serde_json::Result<Template> {
        let (blank, mut text) = (Verbatim(&[BLANK]), Vec::new());
        let entry = PieceEntry {
            row: blank,
            col: blank,
            height: form.height,
            width: form.width,
            cells: form.cells.map(|count| vec![(blank, blank); count]),
            number: self.has_numbers().then_some(blank),
            name: self.answer.kind_of(piece).map(|kind| kind.name.as_str()),
            value: self.answer.value_of(piece).map(Name),
            cut: form.is_cut.then_some(true),
        };
        entry.serialize(&mut serde_json::Serializer::with_formatter(
            &mut text,
            Spacing::new(false),
        ))?;
        Ok(Template { form, texts: text.split(|&byte| byte == BLANK).map(Snippet::new).collect() })
    }

    /// The blanks come in the order of the fields of [`PieceEntry`].
    #[inline]
    fn fill_in(
        &self,
        template: &Template,
        piece: &Piece<'_>,
        bounds: Rect,
        numerals: &mut Numerals,
        out: &mut Vec<u8>,
    ) {
        let mut texts = template.texts.iter();
        let mut fill = |numbers: &[u64]| {
            for (&number, text) in numbers.iter().zip(&mut texts) {
                text.append_to(out);
                numerals.append(number, out);
            }
        };
        fill(&[bounds.row.into(), bounds.col.into()]);
        if template.form.cells.is_some() {
            for cell in piece.cells() {
                let place = self.measured(Rect::new(cell.row, cell.col, 1, 1));
                fill(&[place.row.into(), place.col.into()]);
            }
        }
        if self.has_numbers() {
            fill(&[piece.number()]);
        }
        texts.for_each(|last| last.append_to(out));
    }
}
