//! Piece files that are one drawing of letters.

use super::list::PieceList;
use crate::read::{Error, letters::Group, letters::Letters};
use rustc_hash::{FxHashMap, FxHashSet};
use tilewright_core::{Catalogue, Cell, Kind, Turn};

/// Each group is a piece that may be flipped. Groups of one letter and one shape are copies of one
/// kind, and a further shape of that letter is called `A2`, then `A3`.
pub(super) fn read(text: &str) -> Result<PieceList, Error> {
    let letters = Letters::new(text)?;
    let mut groups = letters.groups(is_letter);
    if groups.is_empty() && !text.contains('.') {
        groups = letters.groups(|mark| mark == '#');
    }
    if groups.is_empty() {
        return Err(Error::invalid("the drawing has no pieces; draw each with a letter"));
    }
    ensure_no_words(&groups)?;

    let mut kinds: Vec<Kind> = Vec::new();
    let (mut kind_of, mut kinds_of_letter) = (FxHashMap::default(), FxHashMap::default());
    for group in &groups {
        let shape = group.shape()?;
        if let Some(&known) = kind_of.get(&(group.letter, shape.clone())) {
            let known: &mut Kind = &mut kinds[known];
            known.stock = known.stock.map(|stock| stock + 1);
            continue;
        }
        for form in shape.orientations(Turn::Flip) {
            kind_of.insert((group.letter, form), kinds.len());
        }
        let name = match *kinds_of_letter.entry(group.letter).and_modify(|n| *n += 1).or_insert(1) {
            1 => group.letter.to_string(),
            number => format!("{}{number}", group.letter),
        };
        kinds.push(Kind::new(name, shape).with_stock(1).with_turn(Turn::Flip));
    }
    Ok(Catalogue::new(kinds)?.into())
}

fn is_letter(mark: char) -> bool {
    !" .#-_·".contains(mark)
}

/// A title or a comment would otherwise turn into pieces of one cell each.
fn ensure_no_words(groups: &[Group]) -> Result<(), Error> {
    let singles = || groups.iter().filter(|group| group.cells.len() == 1);
    let places: FxHashSet<Cell> = singles().map(|group| group.cells[0]).collect();
    let starts_a_word = |group: &&Group| {
        let Cell { row, col } = group.cells[0];
        [1, 2].iter().all(|further| places.contains(&Cell::new(row, col + further)))
    };
    singles().find(starts_a_word).map_or(Ok(()), |word| {
        Err(word.fault(
            "this looks like a word, but every letter of a drawing is a cell; remove it, or if this \
             is a table, give it a column called size",
        ))
    })
}
