//! A scene as SVG.

use super::{Anchor, Mark, Pen, Point, Scene, Style, png};
use crate::{Colour, Error, escape_xml};
use std::io::{self, Write};

pub(super) fn write(scene: &Scene, out: &mut dyn Write) -> Result<(), Error> {
    let (width, height) = scene.size();
    let size = format!(r#"width="{width}" height="{height}""#);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" role="img" font-family="DejaVu Sans Mono, Menlo, monospace">"#
    )?;
    writeln!(out, "<title>{}</title>", escape_xml(scene.title()))?;
    writeln!(out, r#"<rect {size} fill="{}"/>"#, Colour::PAPER)?;
    scene.marks().iter().try_for_each(|mark| write_mark(mark, out))?;
    Ok(writeln!(out, "</svg>")?)
}

fn write_mark(mark: &Mark, out: &mut dyn Write) -> Result<(), Error> {
    match mark {
        Mark::Area { borders, fill, pen, title } => {
            write!(out, r#"<path{} d=""#, paint(*fill, *pen))?;
            borders.iter().try_for_each(|border| write_path(border, "Z", out))?;
            match title {
                Some(title) => writeln!(out, r#""><title>{}</title></path>"#, escape_xml(title))?,
                None => writeln!(out, r#""/>"#)?,
            }
        }
        Mark::Lines { lines, pen } => {
            let paint = paint(None, Some(*pen));
            write!(out, r#"<path{paint} stroke-linecap="round" stroke-linejoin="round" d=""#)?;
            lines.iter().try_for_each(|line| write_path(line, "", out))?;
            writeln!(out, r#""/>"#)?;
        }
        Mark::Circles { centres, radius, fill, pen } => {
            write!(out, "<g{}>", paint(*fill, *pen))?;
            for Point { x, y } in centres.iter().copied().map(rounded) {
                write!(out, r#"<circle cx="{x}" cy="{y}" r="{}"/>"#, hundredths(*radius))?;
            }
            writeln!(out, "</g>")?;
        }
        Mark::Text { at, style, text } => write_text(text, *at, *style, out)?,
        Mark::Raster { block, columns, colours } => {
            let (Point { x, y }, width, height) = (block.start, block.width(), block.height());
            writeln!(
                out,
                r#"<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" href="{}"/>"#,
                png::data_url(colours, *columns)?
            )?;
        }
    }
    Ok(())
}

/// The attributes that say how a shape is filled and outlined.
fn paint(fill: Option<Colour>, pen: Option<Pen>) -> String {
    let mut paint = format!(r#" fill="{}""#, fill.map_or("none".into(), |fill| fill.to_string()));
    if let Some(Pen { colour, width }) = pen {
        paint += &format!(r#" stroke="{colour}" stroke-width="{}""#, hundredths(width));
    }
    paint
}

fn write_path(points: &[Point], ending: &str, out: &mut dyn Write) -> io::Result<()> {
    let mut last: Option<Point> = None;
    for point @ Point { x, y } in points.iter().copied().map(rounded) {
        match last.replace(point) {
            None => write!(out, "M{x} {y}"),
            Some(last) if last.y == y => write!(out, "H{x}"),
            Some(last) if last.x == x => write!(out, "V{y}"),
            Some(_) => write!(out, "L{x} {y}"),
        }?;
    }
    out.write_all(ending.as_bytes())
}

fn write_text(text: &str, at: Point, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let Point { x, y } = rounded(at.moved(0.0, style.size * Style::HALF_HEIGHT));
    let (colour, size, text) = (style.colour, hundredths(style.size), escape_xml(text));
    let anchor = match style.anchor {
        Anchor::Start => "",
        Anchor::Middle => r#" text-anchor="middle""#,
        Anchor::End => r#" text-anchor="end""#,
    };
    writeln!(
        out,
        r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}"{anchor}>{text}</text>"#
    )
}

fn hundredths(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn rounded(point: Point) -> Point {
    Point::new(hundredths(point.x), hundredths(point.y))
}
