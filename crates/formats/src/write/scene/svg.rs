//! A scene as SVG.

use super::{Block, Mark, Point, Scene};
use crate::write::{paint::BARE, svg::escaped};
use std::io::{self, Write};

/// A monospaced letter is about 0.6 of its font's size wide.
const FONT_SIZE: f64 = super::LETTER_WIDTH as f64 / 0.6;

pub(super) fn write(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let Scene { width, height, .. } = scene;
    let frame = format!(r#"width="{width}" height="{height}""#);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" {frame} viewBox="0 0 {width} {height}" role="img" font-family="monospace" font-size="{FONT_SIZE:.1}">"#
    )?;
    writeln!(out, "<title>{}</title>", escaped(&scene.title))?;
    writeln!(out, r##"<rect {frame} fill="#{BARE:06x}"/>"##)?;
    for (colour, mark) in &scene.marks {
        match mark {
            Mark::Blocks { blocks, title } => {
                write!(out, r##"<path fill="#{colour:06x}" d=""##)?;
                for Block { left, top, right, bottom } in blocks {
                    write!(out, "M{left} {top}H{right}V{bottom}H{left}Z")?;
                }
                match title {
                    Some(title) => writeln!(out, r#""><title>{}</title></path>"#, escaped(title))?,
                    None => writeln!(out, r#""/>"#)?,
                }
            }
            Mark::Rings { centres, diameter } => {
                writeln!(out, r##"<g fill="none" stroke="#{colour:06x}">"##)?;
                for Point { x, y } in centres {
                    write!(out, r#"<circle cx="{x}" cy="{y}" r="{}"/>"#, diameter / 2)?;
                }
                writeln!(out, "</g>")?;
            }
            Mark::Text { start: Point { x, y }, text } => {
                let text = escaped(text);
                writeln!(
                    out,
                    r##"<text x="{x}" y="{y}" dy=".35em" fill="#{colour:06x}">{text}</text>"##
                )?;
            }
        }
    }
    writeln!(out, "</svg>")
}
