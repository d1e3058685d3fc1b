//! Hands a finding to the checker, under the rules of its question. Nothing here solves anything.

mod watched;
mod window;

use crate::error::{Error, require};
use crate::finding::{Finding, Pieces};
use crate::question::{Question, Shapes, Tromino};
use tilewright_core::check::{self, BYTES_FOR_CROSSES, Fault, Rule};
use tilewright_core::{
    Board, Colouring, Cut, Dominoes, Layout, Limits, Piece, Shortage, ensure_memory,
};
use watched::Watched;

/// Fails with [`Error::Invalid`] unless the pieces fit, a cover is whole, and a proof holds.
/// If `limits` end the check, it fails with [`tilewright_core::Error::Stopped`].
pub(crate) fn finding(
    question: &Question,
    finding: &Finding,
    limits: &Limits,
) -> Result<(), Error> {
    let check = |pieces: &Pieces, extent| {
        let watched = Watched::new(&**pieces, limits);
        let verdict = layout(question, &watched, pieces.as_dominoes(), extent);
        watched.stop().map_or(verdict, |stop| Err(tilewright_core::Error::Stopped(stop).into()))
    };
    let check_any =
        |partial: &Option<_>| partial.iter().try_for_each(|it| check(it, Extent::Partial));
    match finding {
        Finding::Covered { pieces, .. } => check(pieces, Extent::Whole),
        Finding::Placed { pieces, .. } => {
            require(lets_cells_stay_bare(question), || {
                "cells may stay bare only under gaps, or for the goal \"most\"".into()
            })?;
            check(pieces, Extent::Finished)
        }
        Finding::Undecided { partial, .. } => check_any(partial),
        Finding::Impossible { partial, proof, colouring, optimal, .. } => {
            check_any(partial)?;
            let has_proof = proof.is_some() || colouring.is_some();
            let may_cut = matches!(question, Question::Shapes(it) if it.rules.cut != Cut::Never);
            if has_proof && (may_cut || lets_cells_stay_bare(question)) {
                return Err(Fault::ProofOfOtherRules.into());
            }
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

/// How much is asked of some pieces.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    /// They are finished, and no cell is bare.
    Whole,
    /// They keep every rule.
    Finished,
    /// They keep the rules that more pieces could not mend.
    Partial,
}

fn lets_cells_stay_bare(question: &Question) -> bool {
    matches!(question, Question::Shapes(asked) if asked.lets_cells_stay_bare())
}

fn rule(question: &Question) -> Rule<'_> {
    match question {
        Question::Tromino(_) => Rule::Tromino,
        Question::Domino(_)
        | Question::Sample(_)
        | Question::Count(_)
        | Question::CountModulo(_) => Rule::Domino,
        Question::Squares(_) => Rule::Square,
        Question::Rectangles(asked) => asked.max_size.map_or(Rule::Rectangle, Rule::RectangleUpTo),
        Question::Shapes(asked) => Rule::Catalogue(&asked.catalogue),
    }
}

/// `as_dominoes` has the same pieces, if they are stored in that form.
fn layout(
    question: &Question,
    pieces: &dyn Layout,
    as_dominoes: Option<&Dominoes>,
    extent: Extent,
) -> Result<(), Error> {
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
    let bare = if let Question::Shapes(asked) = question {
        left_by_shapes(asked, pieces, extent)?
    } else {
        left_by_plain_pieces(question, &board, pieces, as_dominoes)?
    };
    match (extent, bare.cells().next()) {
        (Extent::Whole, Some(cell)) => Err(Fault::Gap { cell }.into()),
        _ => Ok(()),
    }
}

/// Checks `pieces`, and returns the cells that they leave bare.
fn left_by_shapes(asked: &Shapes, pieces: &dyn Layout, extent: Extent) -> Result<Board, Error> {
    let has_joints = asked.rules.limit_joints() || asked.rules.placed.is_some();
    let for_joints = if has_joints { asked.board.cell_count() * BYTES_FOR_CROSSES } else { 0 };
    ensure_memory(pieces.count() * size_of::<Piece<'_>>() as u64 + for_joints)?;
    let (job, pieces) = (asked.puzzle().checker(), Vec::from_iter(pieces.pieces()));
    Ok(if extent == Extent::Partial { job.partial(&pieces) } else { job.packing(&pieces) }?)
}

/// As [`left_by_shapes`], for pieces that have no catalogue.
fn left_by_plain_pieces(
    question: &Question,
    board: &Board,
    pieces: &dyn Layout,
    as_dominoes: Option<&Dominoes>,
) -> Result<Board, Error> {
    let bare = match (rule(question), as_dominoes) {
        (Rule::Domino, Some(dominoes)) => check::dominoes(board, dominoes)?,
        (rule, _) => check::partial(board, pieces.pieces(), rule)?,
    };
    if let Some(labels) = question.labels() {
        check::values(&labels.values, pieces.pieces())?;
    }
    if matches!(question, Question::Rectangles(asked) if asked.no_crosses) {
        ensure_memory(pieces.count() * BYTES_FOR_CROSSES)?;
        check::no_crosses(pieces.pieces())?;
    }
    Ok(bare)
}

fn weights(question: &Question, proof: &Colouring) -> Result<(), Error> {
    let Question::Shapes(asked) = question else {
        return Err(Error::Invalid("a colouring is a proof only for \"shapes\"".into()));
    };
    Ok(asked.puzzle().checker().colouring(proof)?)
}

/// The most pieces that `proof` allows.
fn most_dominoes(question: &Question, proof: &Shortage) -> Result<u64, Error> {
    let only_dominoes = match question {
        Question::Domino(_)
        | Question::Sample(_)
        | Question::Count(_)
        | Question::CountModulo(_) => true,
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
