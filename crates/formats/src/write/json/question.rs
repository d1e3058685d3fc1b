//! The fields that state the problem, so that the file can be checked on its own.

use super::out::{Out, value};
use super::piece;
use crate::{Answer, Labels, Orientation, Origin};
use serde_json::{Value, json};
use std::io;
use tilewright_core::{Cell, Cut, Kind, Shape, Size};

pub(super) fn write(answer: &Answer<'_>, out: &mut Out<'_>) -> io::Result<()> {
    let scale = answer.scale();
    out.field("rows", Some(scale.size().rows));
    out.field("cols", Some(scale.size().cols));
    out.field("unit", Some(scale.unit()).filter(|&unit| unit > 1));
    let offset = Some(scale.offset()).filter(|&offset| offset != Cell::default());
    out.field("offset", offset.map(pair));
    out.field("hole", answer.hole.map(pair));
    out.field("window", answer.window.map(|window| json!(window)));
    board(answer, out)?;
    out.field("level", answer.level.map(|level| json!(level)));
    if let Some(place) = answer.origin {
        origin(place, out);
    }
    if let Some(labels) = answer.labels {
        values(labels, answer.size, out)?;
    }
    out.field("max_size", answer.max_size.map(sides));
    if let Some((catalogue, goal)) = answer.catalogue {
        out.field("goal", Some(json!(goal)));
        out.field("distinct", answer.distinct.then_some(true));
        let kinds = catalogue.kinds();
        out.key("catalogue").list(true, kinds, |out, it| kind(it, scale.unit(), out))?;
    }
    rules(answer, out)
}

fn pair(cell: Cell) -> Value {
    json!([cell.row, cell.col])
}

fn sides(size: Size) -> Value {
    json!({"height": size.rows, "width": size.cols})
}

fn origin(Origin { tile, pixel, tile_size, level, orientation }: Origin, out: &mut Out<'_>) {
    let mut place = json!({"row": tile.0, "col": tile.1, "x": pixel.0, "y": pixel.1});
    if level != (0.0, 0.0) {
        (place["level_x"], place["level_y"]) = (level.0.into(), level.1.into());
    }
    out.field("origin", Some(place));
    out.field("tile_size", Some(sides(tile_size)));
    out.field("orientation", (orientation != Orientation::Orthogonal).then(|| json!(orientation)));
}

fn cells_of_row(row: u64, size: Size) -> impl Iterator<Item = Cell> {
    (0..size.cols).map(move |col| Cell::new(row as u32, col as u32))
}

fn board(answer: &Answer<'_>, out: &mut Out<'_>) -> io::Result<()> {
    // A board that is not in memory is spelled out only where its pieces are, so a "no" stays short.
    let listed = answer.board.is_some()
        || (answer.window.is_none() && (answer.layout.is_some() || answer.size.area() <= 1 << 24));
    if !listed || answer.cell_count() == answer.size.area() {
        return Ok(());
    }
    out.key("board").list(true, 0..answer.size.rows, |out, row| {
        out.text("\"");
        for cell in cells_of_row(row, answer.size) {
            out.buffer.push(if answer.is_cell(cell) { b'.' } else { b'#' });
            out.spill()?;
        }
        out.text("\"").spill()
    })
}

fn values(labels: &Labels, size: Size, out: &mut Out<'_>) -> io::Result<()> {
    let names: Value = labels.names.iter().map(|name| value(name)).collect();
    out.key("values").text(&format!("{{\"names\": {names}, \"rows\": "));
    out.list(true, 0..size.rows, |out, row| {
        out.list(false, cells_of_row(row, size), |out, cell| {
            out.number(labels.values.get(cell).unwrap_or(0)).spill()
        })
    })?;
    out.text("}").spill()
}

/// On a scale, a piece has a `size`, and also a `shape` of that size unless it would be huge.
fn kind(kind: &Kind, unit: u32, out: &mut Out<'_>) -> io::Result<()> {
    let length = |cells: u32| u64::from(cells) * u64::from(unit);
    let size = Size::new(length(kind.shape.height()), length(kind.shape.width()));
    out.text("{\"name\": ").text(&json!(kind.name).to_string());
    out.member("size", (unit > 1).then(|| sides(size)));
    if unit == 1 {
        out.member("shape", Some(Value::from_iter(kind.shape.to_string().lines())));
    } else if size.area() <= Shape::MAX_CELLS.into() {
        out.member("shape", Some(json!(vec![".".repeat(size.cols as usize); size.rows as usize])));
    }
    out.member("cost", Some(kind.cost));
    out.member("stock", Some(json!(kind.stock)));
    out.member("turn", Some(json!(kind.turn.to_string())));
    out.member("value", kind.value.as_deref().map(value));
    out.member("least", Some(kind.least).filter(|&least| least > 0));
    out.member("share", kind.share);
    out.text("}").spill()
}

fn rules(answer: &Answer<'_>, out: &mut Out<'_>) -> io::Result<()> {
    let rules = answer.rules();
    out.field("gaps", rules.gaps.then_some(true));
    out.field("no_crosses", rules.no_crosses.then_some(true));
    out.field("max_joint", rules.max_joint);
    out.field("cut", (rules.cut != Cut::Never).then_some(true));
    out.field("slivers", (rules.cut == Cut::Freely).then_some(true));
    let Some(placed) = &rules.placed else { return Ok(()) };
    piece::write_all(answer, placed.pieces(), out.key("placed"))
}
