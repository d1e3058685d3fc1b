//! Which fields go with which question. `docs/formats.md` says what each means.

use crate::error::Error;
use crate::question::{Goal, Question};

type Group = &'static [&'static str];

const ALWAYS: Group = &[
    "version", "problem", "method", "rows", "cols", "status", "reason", "count", "optimal",
    "pieces",
];
const BOARD: Group = &["board", "origin", "tile_size", "orientation"];
const TROMINO: Group = &["hole", "window"];
const PROOF: Group = &["proof"];
const SEED: Group = &["seed"];
const TILINGS: Group = &["tilings"];
const DISTINCT: Group = &["distinct"];
const BOUND: Group = &["lower_bound"];
const VALUES: Group = &["values", "pieces.value"];
const RECTANGLES: Group = &["max_size", "level"];
const CATALOGUE: Group = &["goal", "catalogue"];
const CROSSES: Group = &["no_crosses"];
const RULES: Group = &["unit", "offset", "gaps", "max_joint", "cut", "slivers", "placed"];
const PARTS: Group = &["cost", "parts", "bare", "waste", "pieces.name", "pieces.cut"];

const EVERY_GROUP: [Group; 14] = [
    ALWAYS, BOARD, TROMINO, PROOF, SEED, TILINGS, DISTINCT, BOUND, VALUES, RECTANGLES, CATALOGUE,
    CROSSES, RULES, PARTS,
];

/// What an answer to `question` is about, and the fields that it may have beside [`ALWAYS`].
fn own(question: &Question) -> (&'static str, &'static [Group]) {
    match question {
        Question::Tromino(_) => ("trominoes", &[BOARD, TROMINO]),
        Question::Domino(_) => ("dominoes", &[BOARD, PROOF]),
        Question::Sample(_) => ("random dominoes", &[BOARD, PROOF, SEED]),
        Question::Count(_) => ("a count of domino tilings", &[BOARD, TILINGS]),
        Question::Squares(_) => ("squares", &[BOUND]),
        Question::Rectangles(_) => ("rectangles", &[BOARD, VALUES, RECTANGLES, CROSSES, BOUND]),
        Question::Shapes(asked) => match asked.goal {
            Goal::Any => (
                "any cover by shapes",
                &[BOARD, VALUES, CATALOGUE, CROSSES, RULES, PARTS, PROOF, SEED],
            ),
            Goal::Fewest | Goal::Cheapest | Goal::Most => (
                "the best cover by shapes",
                &[BOARD, VALUES, CATALOGUE, CROSSES, RULES, PARTS, PROOF, BOUND],
            ),
            Goal::Count | Goal::CountDistinct => (
                "a count of covers by shapes",
                &[BOARD, VALUES, CATALOGUE, CROSSES, RULES, TILINGS, DISTINCT],
            ),
        },
    }
}

fn is_in(groups: &[Group], field: &str) -> bool {
    groups.iter().any(|group| group.contains(&field))
}

/// Fails on the first of `fields` that the format defines only for other questions.
pub(super) fn ensure_own(question: &Question, fields: &[String]) -> Result<(), Error> {
    let (about, groups) = own(question);
    for field in fields {
        if is_in(&EVERY_GROUP, field) && !is_in(&[ALWAYS], field) && !is_in(groups, field) {
            return Err(Error::ForeignField { field: field.clone(), about });
        }
    }
    Ok(())
}

/// Those of `fields` that the format does not define.
pub(crate) fn unknown(fields: &[String]) -> Vec<String> {
    fields.iter().filter(|field| !is_in(&EVERY_GROUP, field)).cloned().collect()
}
