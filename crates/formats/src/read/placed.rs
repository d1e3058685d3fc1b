//! Grids of the pieces that are already down.

use super::numbered::{is_no_piece, kinds, outline, written};
use super::table::{Group, Table};
use super::{Error, number::is_number};
use crate::Labels;
use tilewright_core::{Board, Catalogue, Piece, Rules, Tiling, check::Job};

/// Reads a grid of `board` in which each connected group of one letter or number is a piece.
///
/// A letter that is a piece's name, in either case, means that piece. Anything else means the one
/// piece that has its shape, and that may lie on its value in `labels`. Whether the pieces keep to
/// the stock and the rules is left to the checker.
///
/// ```
/// use tilewright_formats::{read, Catalogue};
///
/// let (board, pieces) = ("....\n...#".parse()?, Catalogue::built_in("tetrominoes").unwrap());
/// let down = read::placed(b"TTT.\n.T.#", &board, &pieces, None)?;
/// assert_eq!(down.to_string(), "  1  1  1  0\n  0  1  0  0\n");
/// # Ok::<(), read::Error>(())
/// ```
pub fn placed(
    bytes: &[u8],
    board: &Board,
    catalogue: &Catalogue,
    labels: Option<&Labels>,
) -> Result<Tiling, Error> {
    let rules = Rules::new();
    let job = Job::new(board, catalogue, &rules);
    placed_in(bytes, &labels.map_or(job, |it| job.with_values(&it.values, &it.names)))
}

/// As [`placed`], for a job whose rules may have lengths and cuts.
pub fn placed_in(bytes: &[u8], job: &Job<'_>) -> Result<Tiling, Error> {
    let board = job.board();
    let tables = written::tables(bytes, Some(job.rules().scale_of(board)))?;
    let [table] = &tables[..] else {
        return Err(Error::invalid(format!("the file has {} grids; keep one", tables.len())));
    };
    ensure_is_of(board, table)?;

    // Among dots, digits are letters like any other. A grid of nothing but numbers names no piece.
    let is_numbered = !table.has(|it| it == "." || !(is_number(it) || is_no_piece(it)));
    let groups = table.groups(|it| !is_no_piece(it) || (!is_numbered && matches!(it, "0" | "*")));
    let is_complete =
        groups.iter().map(|it| it.cells.len() as u64).sum::<u64>() == board.cell_count();

    let outlines = Vec::from_iter(groups.iter().map(|group| outline(&group.cells)));
    let pieces = outlines.iter().map(|(bounds, offsets)| Piece::shaped(1, *bounds, offsets));
    let mut choices = Vec::new();
    for (Group { key, cells }, piece) in groups.iter().zip(pieces.clone()) {
        let name = table.name(*key);
        let meant = meant(job, piece, Some(name).filter(|_| !is_numbered), is_complete);
        let named = |why| format!("the group of '{:.20}' {why}", name.escape_debug().to_string());
        choices.push(meant.map_err(|why| table.fault(cells[0], named(why)))?);
    }
    let kinds = kinds::share_out(job, &choices).into_iter().flatten();
    let pieces = pieces.zip(kinds).map(|(piece, kind)| piece.of_kind(kind));
    Ok(Tiling::from_pieces(board.rows(), board.cols(), pieces)?)
}

fn ensure_is_of(board: &Board, table: &Table) -> Result<(), Error> {
    let size = table.extent();
    if size != board.size() {
        return Err(Error::invalid(format!(
            "the drawing is {size}, but the board has {} cells; draw all of it, with '.' for a free cell",
            board.size()
        )));
    }
    match table.fields().find(|&(cell, key)| table.name(key) == "#" && board.contains(cell)) {
        Some((cell, _)) => Err(Error::invalid(format!(
            "the drawing has a gap at {cell}, but the board has a cell there; make them agree"
        ))),
        None => Ok(()),
    }
}

/// The kinds that `piece` may be, or why there is none. While cells are free, the kind bears on what
/// is left for them, so it must be clear. In a grid that `is_complete`, any that fits will do.
fn meant(
    job: &Job<'_>,
    piece: Piece<'_>,
    letter: Option<&str>,
    is_complete: bool,
) -> Result<Vec<usize>, String> {
    let kinds = job.catalogue().kinds();
    let is_name = |kind: usize| Some(&*kinds[kind].name) == letter;
    let is_letter = |kind: usize| {
        let own = kinds[kind].letter().map(|own| own.to_lowercase().to_string());
        is_name(kind) || (own.is_some() && own == letter.map(str::to_lowercase))
    };
    let is_a_name = (0..kinds.len()).any(is_letter);
    let mut found = kinds::fitting(job, piece);
    found.retain(|&kind| is_letter(kind) || !is_a_name);
    if found.iter().any(|&kind| is_name(kind)) {
        found.retain(|&kind| is_name(kind));
    }
    // A piece is taken for a cut one only if it can be no whole one.
    let area = |kind: usize| kinds[kind].shape.cells().len();
    match found[..] {
        [first, second, ..] if !is_complete && area(first) == area(second) => Err(format!(
            "could be {:?} or {:?}; give those pieces one-letter names, and draw them with those",
            kinds[first].name, kinds[second].name
        )),
        [] if is_a_name => Err("does not match the piece of that name; where two copies touch, \
                                draw one in the other case"
            .into()),
        [] => Err("matches no piece; give pieces that touch different letters".into()),
        _ => Ok(found),
    }
}
