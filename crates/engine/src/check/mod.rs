//! Hands a finding to the checker, under the rules of its question. Nothing here solves anything.

mod window;

use crate::error::{Error, require};
use crate::finding::{Finding, Pieces};
use crate::question::{Question, Shapes, Tromino};
use tilewright_core::check::{self, Fault, Rule};
use tilewright_core::{Colouring, Shortage, ensure_memory};

/// Fails with [`Error::Invalid`] unless the pieces fit, a cover is whole, and a proof holds.
pub(crate) fn finding(question: &Question, finding: &Finding) -> Result<(), Error> {
    match finding {
        Finding::Covered { pieces, .. } => layout(question, pieces, Extent::Whole),
        Finding::Undecided { partial, .. } => some_pieces(question, partial.as_ref()),
        Finding::Impossible { partial, proof, colouring, optimal, .. } => {
            some_pieces(question, partial.as_ref())?;
            colouring.as_ref().map_or(Ok(()), |colouring| weights(question, colouring))?;
            let Some(proof) = proof else { return Ok(()) };
            let most = most_dominoes(question, proof)?;
            let placed = partial.as_ref().map_or(0, |pieces| pieces.count());
            if *optimal && placed != most {
                return Err(Fault::NotLargest { placed, most }.into());
            }
            Ok(())
        }
        Finding::Counted { .. } => Ok(()),
    }
}

/// Whether cells may stay bare.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Whole,
    Partial,
}

fn rule(question: &Question) -> Rule<'_> {
    match question {
        Question::Tromino(_) => Rule::Tromino,
        Question::Domino(_) | Question::Sample(_) | Question::Count(_) => Rule::Domino,
        Question::Squares(_) => Rule::Square,
        Question::Rectangles(asked) => asked.max_size.map_or(Rule::Rectangle, Rule::RectangleUpTo),
        Question::Shapes(asked) => Rule::Catalogue(&asked.catalogue),
    }
}

fn some_pieces(question: &Question, partial: Option<&Pieces>) -> Result<(), Error> {
    partial.map_or(Ok(()), |pieces| layout(question, pieces, Extent::Partial))
}

fn layout(question: &Question, pieces: &Pieces, extent: Extent) -> Result<(), Error> {
    // These two boards may be far too large for memory, so they are never built.
    if let Question::Tromino(asked @ Tromino { window: Some(area), .. }) = question {
        return window::pieces(asked, *area, pieces, extent == Extent::Whole);
    }
    if let (Question::Squares(asked), Extent::Whole) = (question, extent) {
        let (rows, cols) = asked.size.sides()?;
        // The sweep lists the pieces, and keeps a heap that is no larger.
        ensure_memory(pieces.count() * 64)?;
        return Ok(check::full_rectangle(rows, cols, pieces.pieces(), Rule::Square)?);
    }
    let board = question.board()?;
    ensure_memory(board.area() / 8)?;
    let bare = check::partial(&board, pieces.pieces(), rule(question))?;
    if let (Extent::Whole, Some(cell)) = (extent, bare.cells().next()) {
        return Err(Fault::Gap { cell }.into());
    }
    if let Some(labels) = question.labels() {
        check::values(&labels.values, pieces.pieces())?;
    }
    Ok(())
}

fn weights(question: &Question, proof: &Colouring) -> Result<(), Error> {
    let Question::Shapes(Shapes { board, catalogue, labels, .. }) = question else {
        return Err(Error::Invalid("a colouring is a proof only for \"shapes\"".into()));
    };
    Ok(check::colouring(board, catalogue, labels.as_ref().map(|labels| &labels.values), proof)?)
}

/// The most pieces that `proof` allows.
fn most_dominoes(question: &Question, proof: &Shortage) -> Result<u64, Error> {
    let only_dominoes = match question {
        Question::Domino(_) | Question::Sample(_) | Question::Count(_) => true,
        Question::Shapes(Shapes { catalogue, .. }) => {
            let mut in_stock = catalogue.kinds().iter().filter(|kind| kind.stock != Some(0));
            in_stock.all(|kind| kind.shape.cells().len() == 2)
        }
        Question::Tromino(_) | Question::Squares(_) | Question::Rectangles(_) => false,
    };
    require(only_dominoes, || "the proof is about dominoes, but there are other pieces".into())?;
    let board = question.board()?;
    ensure_memory(board.area() / 2)?;
    Ok(check::proof(&board, proof)?)
}
