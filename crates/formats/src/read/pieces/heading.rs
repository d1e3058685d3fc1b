//! What the columns of a parts list are called.

use super::entry::Column;
use crate::{LengthUnit, read::Error};
use rustc_hash::FxHashMap;

/// Words that add nothing to a heading, as in `Unit price`, `In stock` or `size_mm`.
const FILLERS: [&str; 20] = [
    "unit", "per", "each", "in", "on", "of", "piece", "pieces", "part", "item", "tile", "level",
    "pcs", "mm", "cm", "eur", "usd", "gbp", "chf", "hex",
];

/// How a heading names its column. A word by itself comes before a phrase.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Naming {
    Phrase,
    Word,
}

fn by_word(word: &str) -> Option<Column> {
    Some(match word {
        "name" | "piece" => Column::Name,
        "size" => Column::Size,
        "cost" | "price" => Column::Cost,
        "stock" | "quantity" | "qty" => Column::Stock,
        "turn" => Column::Turn,
        "value" => Column::Value,
        "colour" | "color" => Column::Colour,
        "least" => Column::Least,
        "share" => Column::Share,
        _ => return None,
    })
}

/// Case, marks and anything in brackets do not matter. Every word must be known, since `Price per
/// pack` and `Stock code` are not what their first words say.
fn named(heading: &str) -> Option<(Column, Naming)> {
    let heading = heading.split(['(', '[', '（']).next().unwrap_or_default().to_lowercase();
    let words = heading.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let words = Vec::from_iter(words);
    if let [word] = words[..]
        && let Some(column) = by_word(word)
    {
        return Some((column, Naming::Word));
    }
    let mut columns = words.into_iter().filter(|it| !FILLERS.contains(it)).map(|word| match word {
        "available" | "hand" => Some(Column::Stock),
        "dimensions" => Some(Column::Size),
        "unitprice" => Some(Column::Cost),
        _ => by_word(word),
    });
    let column = columns.next()??;
    columns.all(|other| other == Some(column)).then_some((column, Naming::Phrase))
}

pub(super) fn is_size(heading: &str) -> bool {
    named(heading).is_some_and(|(column, _)| column == Column::Size)
}

/// The unit that a heading ends in, as do `size_mm`, `Size in cm` and `Size (in)`.
pub(super) fn unit(heading: &str) -> Option<LengthUnit> {
    let mut words = heading.split(|c: char| !c.is_alphanumeric());
    words.rfind(|word| !word.is_empty()).and_then(LengthUnit::named)
}

/// Where each column is among the `headings` on `line`. Fails if two have equal claims to one.
pub(super) fn places(headings: &[&str], line: usize) -> Result<FxHashMap<Column, usize>, Error> {
    let mut claims =
        Vec::from_iter(headings.iter().zip(0..).filter_map(|(heading, at)| {
            named(heading).map(|(column, naming)| (naming, column, at))
        }));
    claims.sort_by_key(|&(naming, ..)| std::cmp::Reverse(naming));
    let mut best = FxHashMap::default();
    for (naming, column, at) in claims {
        let &mut (best_naming, best_at) = best.entry(column).or_insert((naming, at));
        if best_naming == naming && best_at != at {
            let column = format!("{column:?}").to_lowercase();
            let message = format!("this is a second {column} column; rename one");
            return Err(Error::at(line, at + 1, message));
        }
    }
    Ok(best.into_iter().map(|(column, (_, at))| (column, at)).collect())
}
