//! Piece files that are a drawing, in letters or in `#`.

use super::{list::PieceList, marks};
use crate::read::table::{Group, Row, Table};
use crate::read::{Error, drawing};
use rustc_hash::{FxHashMap, FxHashSet};
use tilewright_core::{Catalogue, Cell, Kind, Shape, Turn};

/// The most bytes in such a drawing.
const MAX_LENGTH: u64 = 1 << 24;

/// Each group of one letter is a piece that may be flipped. Without letters, each group of `#` is.
pub(super) fn read(text: &str) -> Result<PieceList, Error> {
    let what = "the length of the drawing";
    tilewright_core::Error::at_most(what, text.len() as u64, MAX_LENGTH, "draw less")?;
    let (rows, headings) = without_headings(text);
    let table = drawing::table(&rows)?;
    let step = if drawing::is_spaced(&table) { 2 } else { 1 };
    let mut groups = table.spaced_groups(step, |mark| mark.contains(is_letter));
    ensure_no_words(&table, &groups, step)?;
    if groups.is_empty() {
        ensure_hashes_are_cells(&table)?;
        groups = table.spaced_groups(step, |mark| mark == "#");
    }
    if groups.is_empty() {
        return Err(Error::invalid(
            "the drawing has no pieces; draw each with a letter, or with #",
        ));
    }
    let names = names(&table, &groups, &headings)?;
    Ok(Catalogue::new(kinds(&table, &groups, &names, step)?)?.into())
}

fn is_letter(mark: char) -> bool {
    !mark.is_whitespace() && !".#-_·".contains(mark)
}

/// The separators and quotes of a spreadsheet are none.
fn has_letters(line: &str) -> bool {
    line.contains(|mark| is_letter(mark) && !",;\"".contains(mark))
}

/// Whether `line` is a row such as `AAB` or `#A#`, and cannot be a heading such as `Hook` or `#1`.
fn is_drawn_in_letters(line: &str) -> bool {
    let pairs = || line.chars().zip(line.chars().skip(1)).filter(|(a, _)| a.is_alphabetic());
    let is_word = pairs().any(|(a, b)| a != b && b.is_lowercase());
    let is_number = line.trim().trim_start_matches('#').parse::<u32>().is_ok();
    let is_row = line.contains('#') || pairs().any(|(a, b)| a == b);
    has_letters(line) && is_row && !is_word && !is_number
}

/// A line of words above a piece.
struct Heading<'a> {
    line: usize,
    name: &'a str,
}

/// `text` with blank lines in place of its headings, and those.
///
/// A heading ends in a colon. Where rows of `#` alone stand under words, any line of words is one.
fn without_headings(text: &str) -> (String, Vec<Heading<'_>>) {
    let is_hashes = |line: &str| line.contains('#') && !has_letters(line);
    let is_in_hashes = text.lines().any(is_hashes)
        && text.lines().take_while(|line| !is_hashes(line)).any(has_letters)
        && !text.lines().any(is_drawn_in_letters);

    let (mut rows, mut headings) = (String::new(), Vec::new());
    for (line, words) in (1..).zip(text.lines()) {
        let has_colon = words.trim_end().ends_with(':') && words.contains(char::is_alphanumeric);
        if has_colon || (is_in_hashes && has_letters(words)) {
            headings
                .push(Heading { line, name: words.trim().trim_end_matches([':', '.', ')', ' ']) });
        } else {
            rows += words;
        }
        rows.push('\n');
    }
    (rows, headings)
}

/// For each group, the heading that it has to itself. One that stands over several is a title.
fn names<'a>(
    table: &Table,
    groups: &[Group],
    headings: &[Heading<'a>],
) -> Result<Vec<Option<&'a str>>, Error> {
    // Headings are counted from 1 here, and 0 stands for none.
    let heading_of = |group: &Group| {
        let line = table.rows[group.cells[0].row as usize].line;
        headings.partition_point(|heading| heading.line < line)
    };
    if let Some(bare) = groups.last().and_then(|last| headings.get(heading_of(last))) {
        return Err(Error::at(bare.line, 1, "no piece is drawn under these words; remove them"));
    }
    let sections = Vec::from_iter(groups.chunk_by(|a, b| heading_of(a) == heading_of(b)));
    let mut names = Vec::new();
    for section in &sections {
        let name = heading_of(&section[0]).checked_sub(1).map(|at| headings[at].name);
        match (section, name) {
            ([_], name) => names.push(name),
            ([_, second, ..], Some(name))
                if sections.len() > 1 && table.name(second.key) == "#" =>
            {
                let message = format!("this part of piece {name:?} shares no edge with the rest");
                return Err(table.fault(second.cells[0], message));
            }
            _ => names.resize(names.len() + section.len(), None),
        }
    }
    Ok(names)
}

/// A group without a name goes by its letter. Those of one letter and one shape are copies of one
/// kind, and a further shape of that letter is called `A2`, then `A3`.
fn kinds(
    table: &Table,
    groups: &[Group],
    names: &[Option<&str>],
    step: u32,
) -> Result<Vec<Kind>, Error> {
    let mut kinds: Vec<Kind> = Vec::new();
    let (mut kind_of, mut kinds_of_name) = (FxHashMap::default(), FxHashMap::default());
    for (group, name) in groups.iter().zip(names) {
        let name = name.unwrap_or(table.name(group.key));
        let shape = Shape::new(group.cells.iter().map(|at| Cell::new(at.row, at.col / step)))
            .map_err(|error| table.fault(group.cells[0], error.to_string()))?;
        if let Some(&known) = kind_of.get(&(name, shape.clone())) {
            let known: &mut Kind = &mut kinds[known];
            known.stock = known.stock.map(|stock| stock + 1);
            continue;
        }
        for form in shape.orientations(Turn::Flip) {
            kind_of.insert((name, form), kinds.len());
        }
        let name = match *kinds_of_name.entry(name).and_modify(|n| *n += 1).or_insert(1) {
            1 => name.to_owned(),
            number => format!("{name}{number}"),
        };
        kinds.push(Kind::new(name, shape).with_stock(1).with_turn(Turn::Flip));
    }
    Ok(kinds)
}

/// A title or a comment would otherwise turn into pieces of one cell each.
fn ensure_no_words(table: &Table, groups: &[Group], step: u32) -> Result<(), Error> {
    let singles = || groups.iter().filter(|group| group.cells.len() == 1).map(|it| it.cells[0]);
    let places: FxHashSet<Cell> = singles().collect();
    let starts_a_word = |&Cell { row, col }: &Cell| {
        [step, 2 * step].iter().all(|further| places.contains(&Cell::new(row, col + further)))
    };
    let message = "this looks like a word, but every letter of a drawing is a cell; end a heading \
                   with a colon, or if this is a table, give it a column called size";
    singles().find(starts_a_word).map_or(Ok(()), |word| Err(table.fault(word, message)))
}

/// On a board `#` is a gap, so a drawing of `#` and dots may be meant the other way round.
fn ensure_hashes_are_cells(table: &Table) -> Result<(), Error> {
    let typed = |row: &Row| row.fields.iter().map(|&it| format!("{:1}", table.name(it))).collect();
    let blocks = table.rows.split(Row::is_blank).filter(|block| !block.is_empty());
    let blocks = Vec::from_iter(blocks.map(|block| Vec::from_iter(block.iter().map(typed))));
    if marks::may_be_dots(&blocks) {
        return Err(Error::invalid(
            "the cells of the pieces may be the dots, as on a board, or the #; draw each with a letter",
        ));
    }
    Ok(())
}
