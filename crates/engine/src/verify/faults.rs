//! All that is wrong with a grid of pieces.

use crate::question::Shapes;
use std::collections::BTreeMap;
use tilewright_core::check::{self, Fault, Rule};
use tilewright_core::{Board, Piece};
use tilewright_formats::read::Numbered;

/// After the first bare cell, so many more are named.
const MOST_GAPS_NAMED: usize = 20;

#[derive(Debug, Clone, Default)]
pub(super) struct Faults {
    /// One for each wrong piece, then for a broken rule, and then for the cells that have no piece.
    pub(super) sentences: Vec<String>,
    /// The numbers of the pieces that have a fault, in order.
    pub(super) wrong: Vec<u64>,
    /// A fault that may be due only to the kinds that the pieces were taken for.
    pub(super) doubt: Option<String>,
}

impl Faults {
    pub(super) fn only(sentence: String) -> Self {
        Self { sentences: vec![sentence], ..Self::default() }
    }

    /// Of a cover by pieces that have no catalogue.
    pub(super) fn under(rule: Rule<'_>, grid: &Numbered, board: &Board) -> Self {
        let (of_pieces, bare) = check::every_fault(board, grid.pieces(), rule);
        let mut faults = Self::of_pieces(of_pieces, grid);
        faults.add_gaps(&bare);
        faults
    }

    /// Of a layout by shapes. The checker stops at the first rule that the right pieces break.
    pub(super) fn of_shapes(asked: &Shapes, grid: &Numbered) -> Self {
        let job = asked.puzzle().checker();
        let (strays, bare) = check::every_fault(&asked.board, grid.pieces(), Rule::AnyShape);
        let (mut of_pieces, kinds) = (BTreeMap::from_iter(strays), grid.kinds(&job));
        let mut known = Vec::new();
        for (piece, &kind) in grid.pieces().zip(&kinds.of_pieces) {
            match kind {
                Some(kind) => known.push(piece.of_kind(kind)),
                None => _ = of_pieces.entry(piece.number()).or_insert(of_no_kind(asked, &piece)),
            }
        }

        // A wrong piece would also be missed among the right ones, which is no second fault.
        let checked = if of_pieces.is_empty() { job.packing(&known) } else { job.partial(&known) };
        let (mut of_rule, mut doubt) = (None, None);
        match checked {
            Ok(_) => {}
            Err(fault @ Fault::OverStock { piece, .. }) => _ = of_pieces.insert(piece, fault),
            // The kinds were chosen to suit stocks and least numbers, but not these two rules.
            Err(fault @ (Fault::Share { .. } | Fault::Moved { .. })) if kinds.is_one_of_several => {
                doubt =
                    Some(format!("{fault}, unless pieces are of other kinds with their shapes"));
            }
            Err(fault) => of_rule = Some(fault.to_string()),
        }
        let mut faults = Self { doubt, ..Self::of_pieces(of_pieces, grid) };
        faults.sentences.extend(of_rule);
        if !asked.lets_cells_stay_bare() {
            faults.add_gaps(&bare);
        }
        faults
    }

    fn of_pieces(faults: impl IntoIterator<Item = (u64, Fault)>, grid: &Numbered) -> Self {
        // Each such sentence starts with the piece, which the grid may call by a letter.
        let worded = |(number, fault): (u64, Fault)| {
            (fault.to_string().replacen(&number.to_string(), &grid.name(number), 1), number)
        };
        let (sentences, wrong) = faults.into_iter().map(worded).unzip();
        Self { sentences, wrong, doubt: None }
    }

    fn add_gaps(&mut self, bare: &Board) {
        let mut cells = bare.cells();
        let Some(cell) = cells.next() else { return };
        let mut fault = Fault::Gap { cell }.to_string();
        fault.extend(cells.by_ref().take(MOST_GAPS_NAMED).map(|cell| format!(", nor {cell}")));
        if let more @ 1.. = cells.count() {
            fault += &format!(", nor {more} more");
        }
        self.sentences.push(fault);
    }
}

fn of_no_kind(asked: &Shapes, piece: &Piece<'_>) -> Fault {
    let on_value = if asked.labels.is_some() { " for the value that it lies on" } else { "" };
    let cell = piece.cells().next().unwrap_or_default();
    Fault::WrongShape {
        piece: piece.number(),
        cell,
        expected: format!("one of the pieces{on_value}"),
    }
}
