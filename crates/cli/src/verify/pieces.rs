//! The parts of a stored answer that the checker can settle.

use super::{Rejection, Verdict, claims, require};
use crate::control::Control;
use std::collections::BTreeMap;
use tilewright_core::check::{self, Fault, Rule};
use tilewright_core::{Board, Cell, Piece, Rect};
use tilewright_formats::{Problem, Status, read::Stored};

/// The board that `stored` states.
pub(super) fn board_of(stored: &Stored) -> Verdict<Board> {
    let mut board = match &stored.board {
        Some(board) => board.clone(),
        None => Board::ensure_size(stored.size).and_then(|(rows, cols)| Board::full(rows, cols))?,
    };
    stored.hole.map_or(Ok(()), |hole| board.set(hole, false))?;
    Ok(board)
}

pub(super) fn verify(stored: &Stored, expected: Option<Board>, control: &Control) -> Verdict {
    if let Some(expected) = expected {
        require(expected == board_of(stored)?, || {
            "the answer is for a different board than --board".into()
        })?;
    }
    let count = stored.pieces().count() as u64;
    require(stored.count.is_none_or(|claimed| claimed == count), || {
        format!("the count is {}, but {count} pieces are listed", stored.count.unwrap_or(0))
    })?;
    if let Some(tilings) = &stored.tilings {
        return claims::count(stored, tilings, control);
    }
    let rule = match (stored.problem, &stored.catalogue) {
        (Problem::Tromino, _) => Rule::Tromino,
        (Problem::Domino | Problem::Count, _) => Rule::Domino,
        (Problem::Squares, _) => Rule::Square,
        (Problem::Rectangles, _) => stored.max_size.map_or(Rule::Rectangle, Rule::RectangleUpTo),
        (_, Some((catalogue, _))) => Rule::Catalogue(catalogue),
        (_, None) => {
            return Err(Rejection::Failed(anyhow::anyhow!(
                "the answer has no \"catalogue\" to check its pieces against"
            )));
        }
    };
    let whole = stored.board.is_none() && stored.hole.is_none();
    match (stored.status, stored.window) {
        (Status::Covered, Some(window)) => return self::window(stored, window, rule),
        (Status::Covered, None) if whole && stored.problem == Problem::Squares => {
            let (rows, cols) = stored.size.sides()?;
            check::full_rectangle(rows, cols, stored.pieces(), rule)?;
        }
        (Status::Covered, None) => check::cover(&board_of(stored)?, stored.pieces(), rule)?,
        _ if count > 0 => drop(check::partial(&board_of(stored)?, stored.pieces(), rule)?),
        _ => {}
    }
    details(stored)?;
    match stored.status {
        Status::Covered => Ok(format!(
            "{count} pieces cover the {} board{}",
            stored.size,
            claims::minimum(stored, count, control)?
        )),
        Status::Impossible => impossible(stored, count, control),
        Status::Undecided => {
            require(!stored.optimal, || "an undecided answer cannot be optimal".into())?;
            Ok(format!(
                "the answer is undecided, and its {count} pieces fit on the {} board",
                stored.size
            ))
        }
    }
}

/// Numbers, values, the cost and the parts list.
fn details(stored: &Stored) -> Verdict<()> {
    let mut numbers: Vec<u64> = stored.pieces().map(|piece| piece.number()).collect();
    numbers.sort_unstable();
    let repeated = numbers.windows(2).find(|pair| pair[0] == pair[1]);
    require(repeated.is_none(), || {
        format!("two pieces have the number {}", repeated.map_or(0, |pair| pair[0]))
    })?;
    if let Some(labels) = &stored.labels {
        check::values(&labels.values, stored.pieces())?;
        for (piece, claimed) in stored.pieces().zip(stored.values()) {
            let actual = piece.cells().next().and_then(|cell| labels.name_at(cell));
            require(claimed.is_none() || claimed == actual, || {
                format!("piece {} does not lie on the value that it names", piece.number())
            })?;
        }
    }
    let Some((catalogue, _)) = &stored.catalogue else { return Ok(()) };
    let cost = catalogue.cost(stored.pieces());
    require(stored.cost.is_none_or(|claimed| claimed == cost), || {
        format!(
            "the cost is given as {}, but the pieces cost {cost}",
            stored.cost.unwrap_or_default()
        )
    })?;
    let Some(parts) = &stored.parts else { return Ok(()) };
    let mut used = BTreeMap::<_, (u64, _)>::new();
    for (kind, value) in stored
        .pieces()
        .zip(stored.values())
        .filter_map(|(piece, value)| Some((&catalogue.kinds()[piece.kind()?], value)))
    {
        used.entry((&*kind.name, value)).or_insert((0, kind.cost)).0 += 1;
    }
    for part in parts {
        let (copies, price) =
            used.remove(&(&*part.name, part.value.as_deref())).unwrap_or_default();
        let agrees =
            part.count == copies && part.cost.is_none_or(|cost| cost == price.times(copies));
        require(agrees, || {
            format!(
                "the parts list is wrong about {:?}: the cover uses {copies}, which cost {}",
                part.name,
                price.times(copies)
            )
        })?;
    }
    used.keys()
        .try_for_each(|(name, _)| require(false, || format!("the parts list leaves out {name:?}")))
}

fn impossible(stored: &Stored, count: u64, control: &Control) -> Verdict {
    let Some(proof) = stored.proof.as_ref().filter(|_| stored.problem == Problem::Domino) else {
        return claims::impossible(stored, count, control);
    };
    let board = board_of(stored)?;
    stored
        .crowd
        .iter()
        .try_for_each(|crowd| check::shortage(&board, crowd.iter().copied()).map(drop))?;
    if stored.optimal {
        check::largest(&board, count, proof.iter().copied())?;
        Ok(format!(
            "the proof shows that the {} board has no cover, and that no more than these {count} dominoes fit",
            stored.size
        ))
    } else {
        check::shortage(&board, proof.iter().copied())?;
        Ok(format!("the proof shows that the {} board has no cover", stored.size))
    }
}

/// Checks a window on a small board: the window and the rim that its pieces may reach into.
fn window(stored: &Stored, window: Rect, rule: Rule<'_>) -> Verdict {
    require(window.bottom() <= stored.size.rows && window.right() <= stored.size.cols, || {
        "the window passes the edge of the board".into()
    })?;
    let (top, left) = (window.row.saturating_sub(1), window.col.saturating_sub(1));
    let extent =
        |end: u64, limit: u64, start: u32| (end + 1).min(limit).min(1 << 32) - u64::from(start);
    let (rows, cols) = Board::ensure_size(tilewright_core::Size::new(
        extent(window.bottom(), stored.size.rows, top),
        extent(window.right(), stored.size.cols, left),
    ))?;
    let global = |cell: Cell| Cell::new(cell.row.wrapping_add(top), cell.col.wrapping_add(left));
    let is_cell = |cell| {
        Some(cell) != stored.hole && stored.board.as_ref().is_none_or(|board| board.contains(cell))
    };
    let board = Board::from_fn(rows, cols, |cell| is_cell(global(cell)))?;
    let moved = stored.pieces().map(|piece| {
        let Rect { row, col, height, width } = piece.bounds();
        let bounds = Rect::new(row.wrapping_sub(top), col.wrapping_sub(left), height, width);
        piece.offsets().map_or(Piece::rectangle(piece.number(), bounds), |offsets| {
            Piece::shaped(piece.number(), bounds, offsets)
        })
    });
    let bare = check::partial(&board, moved, rule).map_err(|mut fault| {
        if let Fault::Overlap { cell, .. }
        | Fault::Stray { cell, .. }
        | Fault::WrongShape { cell, .. } = &mut fault
        {
            *cell = global(*cell);
        }
        fault
    })?;
    bare.cells()
        .map(global)
        .filter(|&cell| window.contains(cell))
        .try_for_each(|cell| Err(Fault::Gap { cell }))?;
    details(stored)?;
    Ok(format!(
        "{} pieces cover the {} window at {}",
        stored.pieces().count(),
        window.size(),
        window.corner()
    ))
}
