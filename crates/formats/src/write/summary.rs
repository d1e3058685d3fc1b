use super::printable;
use crate::{Answer, Goal, Problem, Status};

/// One line: the status, the board, the result and the method.
pub(super) fn summary(answer: &Answer<'_>) -> String {
    if let Some(marks) = answer.marks {
        return printable(marks.verdict);
    }
    let noun = match answer.problem {
        Problem::Tromino => "tromino",
        Problem::Domino | Problem::Count => "domino",
        Problem::Squares => "square",
        Problem::Rectangles => "rectangle",
        Problem::Shapes => "piece",
    };
    let count = answer.count();
    let (pieces, reason) =
        (counted(&count.to_string(), noun), answer.reason.as_deref().unwrap_or_default());
    let result = match (answer.status, &answer.tilings) {
        (_, Some(tilings)) => {
            let why = if reason.is_empty() { String::new() } else { format!(": {reason}") };
            let noun = if answer.distinct { "distinct tiling" } else { "tiling" };
            // Where there is no tiling, the count itself is 0.
            let modulo = answer.modulo.filter(|_| answer.status == Status::Covered);
            let modulo = modulo.map(|modulus| format!(" modulo {modulus}")).unwrap_or_default();
            counted(tilings, noun) + &modulo + &why
        }
        (Status::Covered, _) if answer.is_placed() => {
            format!("placed: {pieces}{}", quality(answer))
        }
        (Status::Covered, _) => format!("covered: {pieces}{}", quality(answer)),
        (Status::Impossible, _) if answer.proof.is_some() && answer.layout.is_some() => {
            let bare = answer.cell_count().saturating_sub(2 * u128::from(count));
            format!(
                "impossible: {reason}; at most {pieces}, leaving {} uncovered",
                counted(&bare.to_string(), "cell")
            )
        }
        (Status::Impossible, _) => format!("impossible: {reason}"),
        (Status::Undecided, _) if count > 0 => format!("undecided: {reason}; placed {pieces}"),
        (Status::Undecided, _) => format!("undecided: {reason}"),
    };
    let window = answer
        .window
        .map(|w| format!("{} window at {} of the ", w.size(), w.corner()))
        .unwrap_or_default();
    let seed = answer.seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
    let (size, unit) = (answer.scale().size(), answer.scale().unit());
    let grid = if unit > 1 { format!(" on a grid of {unit}") } else { String::new() };
    let level =
        answer.level.map(|level| format!("level {}, ", printable(level))).unwrap_or_default();
    format!("{result} ({level}{window}{size} board{grid}, method {}{seed})", answer.method)
}

/// What is cut or bare, the cost, and what is known of how good the cover is.
fn quality(answer: &Answer<'_>) -> String {
    let mut text = String::new();
    if let Some(waste) = answer.waste() {
        let laid: u64 = answer.pieces().map(|piece| answer.scale().area_under(&piece)).sum();
        let percent = 100.0 * waste as f64 / (laid + waste).max(1) as f64;
        let (cut, waste) = (answer.cuts().len(), area(answer, waste));
        text += &format!(", {cut} of them cut, waste {waste} ({percent:.1}%)");
    }
    if let Some(bare @ 1..) = answer.bare {
        text += &format!(", {} bare", area(answer, bare));
    }
    if let Some((catalogue, Goal::Cheapest)) = answer.catalogue {
        text += &format!(", cost {}", catalogue.cost(answer.pieces()));
    }
    match answer.lower_bound {
        Some(_) if answer.optimal => text += ", optimal",
        Some(bound) => text += &format!(", lower bound {bound}"),
        None => {}
    }
    text + &answer.reason.as_ref().map(|reason| format!("; {reason}")).unwrap_or_default()
}

/// An area on the answer's scale, with its unit.
fn area(answer: &Answer<'_>, squares: u64) -> String {
    match answer.length_unit {
        Some(unit) => unit.area(squares),
        None if answer.scale().unit() > 1 => counted(&squares.to_string(), "square unit"),
        None => counted(&squares.to_string(), "cell"),
    }
}

/// Such as `1 domino` or `2 dominoes`.
fn counted(count: &str, one: &str) -> String {
    match count {
        "1" => format!("{count} {one}"),
        _ if one.ends_with('o') => format!("{count} {one}es"),
        _ => format!("{count} {one}s"),
    }
}
