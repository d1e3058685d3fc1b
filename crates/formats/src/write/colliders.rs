//! Rectangles in pixels, ready for a game engine.

use crate::document::Name;
use crate::{Answer, Origin, Problem};
use serde_json::json;
use std::io::{self, Write};
use tilewright_core::Size;

/// A rectangle within its level.
pub(super) struct Collider<'a> {
    pub(super) value: Option<&'a str>,
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) width: f64,
    pub(super) height: f64,
}

/// A board that is no part of a map has one pixel for each cell.
pub(super) fn of<'a>(answer: &'a Answer<'a>) -> io::Result<impl Iterator<Item = Collider<'a>>> {
    let Origin { pixel, level, tile_size, .. } =
        answer.origin.unwrap_or(Origin::new((0, 0), (0.0, 0.0), Size::new(1, 1)));
    if answer.problem != Problem::Rectangles {
        return Err(super::refusal("only rectangles can be colliders"));
    }
    if tile_size.area() == 0 {
        return Err(super::refusal("the map does not give the size of its tiles"));
    }
    let (down, across) = (tile_size.rows as f64, tile_size.cols as f64);
    Ok(answer.pieces().map(move |piece| Collider {
        value: answer.value_of(&piece),
        x: pixel.0 - level.0 + f64::from(piece.bounds().col) * across,
        y: pixel.1 - level.1 + f64::from(piece.bounds().row) * down,
        width: f64::from(piece.bounds().width) * across,
        height: f64::from(piece.bounds().height) * down,
    }))
}

/// Writes the rectangles of all `answers` as one JSON list of `level`, `value`, `x`, `y`, `width` and
/// `height`, in pixels within the level. Fails with [`io::ErrorKind::InvalidInput`] on other problems.
pub fn colliders(answers: &[Answer<'_>], out: &mut dyn Write) -> io::Result<()> {
    let levels = answers.iter().map(of).collect::<io::Result<Vec<_>>>()?;
    let mut separator = "";
    write!(out, "[")?;
    for (answer, colliders) in answers.iter().zip(levels) {
        let level = json!(answer.level);
        for Collider { value: name, x, y, width, height } in colliders {
            let value = json!(name.map(Name));
            write!(
                out,
                r#"{separator}
  {{"level": {level}, "value": {value}, "x": {x}, "y": {y}, "width": {width}, "height": {height}}}"#
            )?;
            separator = ",";
        }
    }
    writeln!(out, "\n]")
}
