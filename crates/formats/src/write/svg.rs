//! Pictures that scale. One with too many pieces to be a sensible size holds the PNG instead.

use super::paint::{BARE, GAP, INK, colour, crowd, dotted, one, scale, uncovered};
use super::{png, printable, shading::Shading, summary::summary};
use crate::{Answer, Problem};
use base64::Engine;
use std::collections::BTreeMap;
use std::io::{self, Write};
use tilewright_core::{Cell, Piece, Rect};

const MOST_SHAPES: u64 = 40_000;
const MARGIN: f64 = 6.0;
const SMALLEST_FONT: f64 = 5.0;

pub(super) fn escaped(text: &str) -> String {
    let entities =
        [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&apos;")];
    entities.iter().fold(printable(text), |text, (mark, entity)| text.replace(*mark, entity))
}

/// Turns board positions into the picture's coordinates.
struct View {
    origin: Cell,
    scale: (f64, f64),
}

impl View {
    /// x and y, to two decimal places.
    fn point(&self, row: f64, col: f64) -> (f64, f64) {
        let along = |at: f64, origin: u32, scale: f64| {
            ((at - f64::from(origin)) * scale * 100.0).round() / 100.0
        };
        (along(col, self.origin.col, self.scale.1), along(row, self.origin.row, self.scale.0))
    }

    fn centre(&self, rect: Rect) -> (f64, f64) {
        self.point(
            f64::from(rect.row) + f64::from(rect.height) / 2.0,
            f64::from(rect.col) + f64::from(rect.width) / 2.0,
        )
    }

    fn rect(&self, rect: Rect) -> String {
        let ((x, y), (right, bottom)) = (
            self.point(rect.row.into(), rect.col.into()),
            self.point(rect.bottom() as f64, rect.right() as f64),
        );
        format!("M{x} {y}H{right}V{bottom}H{x}Z")
    }

    /// The piece's border, as closed loops that keep its cells on the right.
    fn outline(&self, piece: &Piece<'_>) -> String {
        let Some(offsets) = piece.offsets() else { return self.rect(piece.bounds()) };
        let mut edges = std::collections::BTreeSet::new();
        for &Cell { row, col } in offsets {
            let corners =
                [(row, col), (row, col + 1), (row + 1, col + 1), (row + 1, col), (row, col)];
            for side in corners.windows(2) {
                // An edge between two of its cells comes once in each direction, and cancels.
                if !edges.remove(&(side[1], side[0])) {
                    edges.insert((side[0], side[1]));
                }
            }
        }
        let corner = piece.bounds().corner();
        let point = |(row, col): (u32, u32)| {
            self.point(
                f64::from(corner.row) + f64::from(row),
                f64::from(corner.col) + f64::from(col),
            )
        };
        let mut path = String::new();
        while let Some((start, mut at)) = edges.pop_first() {
            path += &format!("M{} {}", point(start).0, point(start).1);
            while let Some(&edge) =
                edges.range((at, (0, 0))..).next().filter(|edge| edge.0 == at && at != start)
            {
                path += &format!("L{} {}", point(at).0, point(at).1);
                edges.remove(&edge);
                at = edge.1;
            }
            path += "Z";
        }
        path
    }
}

/// The gaps as runs along rows, or `None` if there are too many to draw one by one.
fn gaps(answer: &Answer<'_>) -> Option<Vec<Rect>> {
    let Some(mut board) = answer.board.cloned() else {
        return Some(Vec::from_iter(answer.hole.map(one)));
    };
    board.invert();
    let mut runs: Vec<Rect> = Vec::new();
    for gap in board.cells() {
        let count = runs.len() as u64;
        match runs.last_mut() {
            Some(run) if run.row == gap.row && run.right() == u64::from(gap.col) => run.width += 1,
            _ if count == MOST_SHAPES => return None,
            _ => runs.push(one(gap)),
        }
    }
    Some(runs)
}

pub(super) fn write(answer: &Answer<'_>, out: &mut dyn Write) -> io::Result<()> {
    let (origin, size) = answer.frame();
    let view = View {
        origin,
        scale: scale(answer, if size.rows.max(size.cols) > 128 { 1024.0 } else { 640.0 }),
    };
    let (width, height) = view
        .point(f64::from(origin.row) + size.rows as f64, f64::from(origin.col) + size.cols as f64);
    let (outer_width, outer_height) =
        ((width + 2.0 * MARGIN).ceil(), (height + 2.0 * MARGIN).ceil());
    let frame = format!(r#"width="{outer_width}" height="{outer_height}""#);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" {frame} viewBox="0 0 {outer_width} {outer_height}" role="img">"#
    )?;
    writeln!(out, "<title>{}</title>", escaped(&summary(answer)))?;
    writeln!(out, r##"<rect {frame} fill="#{BARE:06x}"/>"##)?;
    let (bare, shading) = (uncovered(answer), Shading::of(answer));
    let shaded = if shading.is_some() { size.area() } else { 0 };
    let shapes = u128::from(answer.count()) + bare.len() as u128 + shaded;
    let Some(gaps) = gaps(answer).filter(|_| shapes <= MOST_SHAPES.into()) else {
        let data = base64::engine::general_purpose::STANDARD.encode(png::encode(answer)?);
        return writeln!(out, "<image {frame} href=\"data:image/png;base64,{data}\"/>\n</svg>");
    };

    let side = view.scale.0.min(view.scale.1);
    let typical = (width * height / answer.count().max(1) as f64).sqrt();
    let stroke = ((typical / 20.0).clamp(0.2, 2.0) * 100.0).round() / 100.0;
    // The inner picture cuts off the pieces that reach out of a window.
    writeln!(out, r#"<svg x="{MARGIN}" y="{MARGIN}" width="{width}" height="{height}">"#)?;
    writeln!(
        out,
        r##"<path fill="#{GAP:06x}" d="{}"/>"##,
        gaps.iter().map(|&run| view.rect(run)).collect::<String>()
    )?;
    if let Some(shading) = &shading {
        shade(answer, shading, &view, side, out)?;
    }
    writeln!(out, r##"<g stroke="#{INK:06x}" stroke-width="{stroke}" stroke-linejoin="round">"##)?;
    pieces(answer, &view, shading.is_none(), out)?;
    marks(answer, &view, &bare, side, out)?;
    writeln!(out, "</g>")?;
    if answer.problem == Problem::Squares {
        sides_of_squares(answer, &view, side, out)?;
    }
    writeln!(
        out,
        r##"</svg><rect x="{MARGIN}" y="{MARGIN}" width="{width}" height="{height}" fill="none" stroke="#{INK:06x}" stroke-width="{stroke}"/>"##
    )?;
    writeln!(out, "</svg>")
}

/// The cells of each colour as one path, and then each cell's weight, if there is room to read it.
fn shade(
    answer: &Answer<'_>,
    shading: &Shading<'_>,
    view: &View,
    side: f64,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (origin, size) = answer.frame();
    let frame = Rect::new(origin.row, origin.col, size.rows as u32, size.cols as u32);
    let cells = || frame.cells().filter(|&cell| answer.is_cell(cell));
    let mut paths = BTreeMap::<_, String>::new();
    for cell in cells() {
        *paths.entry(shading.colour(cell)).or_default() += &view.rect(one(cell));
    }
    for (fill, path) in paths {
        writeln!(out, r##"<path fill="#{fill:06x}" d="{path}"/>"##)?;
    }
    let font = side * (1.3 / shading.longest_weight() as f64).min(0.6);
    if font < SMALLEST_FONT {
        return Ok(());
    }
    writeln!(
        out,
        r##"<g font-size="{font:.2}" font-family="sans-serif" text-anchor="middle" fill="#{INK:06x}">"##
    )?;
    for (cell, weight) in cells().filter_map(|cell| Some((cell, shading.weight(cell)?))) {
        let (x, y) = view.centre(one(cell));
        writeln!(out, r#"<text x="{x}" y="{y}" dy=".35em">{weight}</text>"#)?;
    }
    writeln!(out, "</g>")
}

/// Each piece as a path, whose title is its name in the catalogue.
fn pieces(answer: &Answer<'_>, view: &View, filled: bool, out: &mut dyn Write) -> io::Result<()> {
    for piece in answer.pieces() {
        let kind = answer.catalogue.and_then(|(catalogue, _)| catalogue.kinds().get(piece.kind()?));
        let end = kind
            .map_or("/>".into(), |kind| format!("><title>{}</title></path>", escaped(&kind.name)));
        let fill = if filled { format!("#{:06x}", colour(answer, &piece)) } else { "none".into() };
        writeln!(out, r#"<path fill="{fill}" d="{}"{end}"#, view.outline(&piece))?;
    }
    Ok(())
}

/// Writes each square's side in its middle, as large as fits.
fn sides_of_squares(
    answer: &Answer<'_>,
    view: &View,
    side: f64,
    out: &mut dyn Write,
) -> io::Result<()> {
    for square in answer.pieces().map(|piece| piece.bounds()) {
        let ((x, y), digits) = (view.centre(square), f64::from(square.width.max(1).ilog10() + 1));
        let font = (f64::from(square.width) * side * (1.3 / digits).min(0.55)).min(48.0);
        writeln!(
            out,
            r##"<text x="{x}" y="{y}" dy=".35em" font-size="{font:.4}" font-family="sans-serif" text-anchor="middle" fill="#{INK:06x}">{}</text>"##,
            square.width
        )?;
    }
    Ok(())
}

/// Crosses on uncovered cells, dots on the crowd, rings on its neighbours, and a circle to find them by.
fn marks(
    answer: &Answer<'_>,
    view: &View,
    bare: &[Cell],
    side: f64,
    out: &mut dyn Write,
) -> io::Result<()> {
    let centre = |cell: Cell| view.centre(one(cell));
    let (arm, line) = (side / 4.0, side / 12.0);
    for (x, y) in bare.iter().copied().map(centre) {
        writeln!(
            out,
            r#"<path stroke-width="{line:.2}" d="M{x} {y}m-{arm} -{arm}l{0} {0}m0 -{0}l-{0} {0}"/>"#,
            2.0 * arm
        )?;
    }
    for (cell, in_crowd) in dotted(answer) {
        let ((x, y), (inner, rim)) =
            (centre(cell), if in_crowd { (INK, BARE) } else { (BARE, INK) });
        writeln!(
            out,
            r##"<circle cx="{x}" cy="{y}" r="{:.2}" fill="#{inner:06x}" stroke="#{rim:06x}" stroke-width="{line:.2}"/>"##,
            side * 0.38
        )?;
    }
    let around = Rect::around(crowd(answer).map(|(cell, _)| cell));
    if around.area() > 0 && side < 16.0 {
        let ((x, y), radius) =
            (view.centre(around), f64::from(around.height.max(around.width)) * side * 0.75 + 20.0);
        for (colour, width) in [(BARE, 7), (INK, 3)] {
            writeln!(
                out,
                r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="#{colour:06x}" stroke-width="{width}"/>"##
            )?;
        }
    }
    Ok(())
}
