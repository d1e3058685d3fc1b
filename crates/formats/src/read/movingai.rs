//! The maps of the MovingAI benchmarks: a header, and then a character per position.

use super::grid::checked_size;
use super::text::{Row, finish, lines};
use super::{Error, Loaded, Options};

pub(super) fn read(text: &str, options: &Options) -> Result<Loaded, Error> {
    let lines = lines(text, false);
    let Some(end) = lines.iter().position(|(_, line)| line.trim() == "map") else {
        return Err(Error::invalid(
            "a MovingAI map needs the lines `type`, `height`, `width` and `map` before its rows",
        ));
    };
    let (header, body) = (&lines[..end], &lines[end + 1..]);
    let field = |name: &str| {
        header.iter().find_map(|(_, line)| line.trim().strip_prefix(name).map(str::trim))
    };
    let number = |name: &str| {
        let missing = format!("expected `{name}` and a whole number above this line");
        field(name).and_then(|it| it.parse().ok()).ok_or(Error::at(lines[end].0, 1, missing))
    };
    let (height, width) = checked_size(number("height")?, number("width")?)?;
    if body.len() != height as usize {
        let message = match field("type").filter(|kind| !kind.eq_ignore_ascii_case("octile")) {
            Some(kind) => format!(
                "maps of the type {kind:.40} are not read; use the octile map of the same name"
            ),
            None => format!("the map has {} rows, but its header says height {height}", body.len()),
        };
        return Err(Error::at(lines[lines.len() - 1].0, 1, message));
    }

    let rows = Vec::from_iter(body.iter().map(|&line| Row::new(line, 0, false)));
    let (why, is_default) = (format!("the header says width {width}"), options.chosen().is_none());
    for row in &rows {
        row.expect_len(width as usize, &why)?;
        if is_default {
            let is_known =
                |c: char| matches!(c.to_ascii_uppercase(), '.' | 'G' | '@' | 'O' | 'T' | 'S' | 'W');
            row.expect(is_known, "expected one of .G@OTSW", options)?;
        }
    }
    let has = |letter: char| body.iter().any(|(_, line)| line.contains(letter));
    let mut loaded = finish(&rows, "MovingAI map", if has('g') { ".Gg" } else { ".G" }, options)?;
    if is_default && (has('S') || has('s')) {
        let cells = options.spell("cells");
        loaded
            .warnings
            .push(format!("swamp can be walked on, but was left out; {cells} .GS takes it too"));
    }
    Ok(loaded)
}
