//! Drawings of the pieces that are already down.

use super::letters::{Group, Letters};
use super::{Error, decode::decode};
use crate::Labels;
use rustc_hash::FxHashMap;
use tilewright_core::{Board, Catalogue, Kind, Rect, Shape, Tiling};

/// Reads a drawing of `board` in which each connected group of one letter is a piece.
///
/// A letter that is a piece's name, in either case, means that piece. Any other letter means the one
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
    let letters = Letters::new(&decode(bytes)?)?;
    if letters.size() != board.size() {
        return Err(Error::invalid(format!(
            "the drawing is {}, but the board has {} cells; draw all of it, with '.' for a free cell",
            letters.size(),
            board.size()
        )));
    }
    let gaps = letters.groups(|mark| mark == '#');
    if let Some(cell) = gaps.iter().flat_map(|gap| &gap.cells).find(|&&cell| board.contains(cell)) {
        return Err(Error::invalid(format!(
            "the drawing has a gap at {cell}, but the board has a cell there; make them agree"
        )));
    }

    let (mut forms, mut form_of, mut placed) = (Vec::new(), FxHashMap::default(), Vec::new());
    for group in letters.groups(|mark| !".#-_·".contains(mark)) {
        let (shape, value) = (group.shape()?, labels.and_then(|it| it.name_at(group.cells[0])));
        let form = *form_of.entry((group.letter, shape.clone(), value)).or_insert(forms.len());
        if form == forms.len() {
            forms.push((kind_of(&group, &shape, value, catalogue.kinds())?, shape));
        }
        placed.push((Rect::around(group.cells).corner(), form as u32));
    }
    Ok(Tiling::from_shapes(board.rows(), board.cols(), forms, placed)?)
}

fn kind_of(
    group: &Group,
    shape: &Shape,
    value: Option<&str>,
    kinds: &[Kind],
) -> Result<usize, Error> {
    let letter = group.letter.to_string();
    let those = |test: &dyn Fn(&Kind) -> bool| {
        Vec::from_iter((0..kinds.len()).filter(|&index| test(&kinds[index])))
    };
    let is_exactly_named = |kind: &Kind| kind.name == letter;
    // `F'` and `F2` cannot be drawn, so `F` stands for them too.
    let is_named = |kind: &Kind| {
        let stem = kind.name.trim_end_matches(|c: char| c == '\'' || c.is_ascii_digit());
        is_exactly_named(kind) || stem.to_lowercase() == letter.to_lowercase()
    };
    let fits = |kind: &Kind| {
        kind.value.as_deref().is_none_or(|own| Some(own) == value)
            && kind.shape.cells().len() == shape.cells().len()
            && kind.shape.orientations(kind.turn).contains(shape)
    };
    let is_a_name = kinds.iter().any(is_named);
    let mut found = those(&|kind| is_exactly_named(kind) && fits(kind));
    if found.is_empty() {
        found = those(&|kind| (is_named(kind) || !is_a_name) && fits(kind));
    }
    let why = match found[..] {
        [only] => return Ok(only),
        [first, second, ..] => format!(
            "could be {:?} or {:?}; give those pieces one-letter names, and draw them with those",
            kinds[first].name, kinds[second].name
        ),
        [] if is_a_name => {
            "does not match the piece of that name; where two copies touch, draw one \
                            in the other case"
                .into()
        }
        [] => "matches no piece; give pieces that touch different letters".into(),
    };
    Err(group.fault(format!("the group of {:?} {why}", group.letter)))
}
