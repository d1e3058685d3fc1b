//! The lines under a board that say what its colours and labels mean.

use super::{Naming, Picture, shading::BLACK_SQUARE};
use crate::scene::{Block, MARGIN, Pen, Point, Scene, Style};
use crate::{Colour, printable};
use std::collections::BTreeMap;
use tilewright_core::Part;

/// The mark after the label of a piece that is cut.
pub(super) const CUT: &str = "*";

/// More lines than this are summed up in one, and longer ones are cut short.
const MOST_LINES: usize = 1000;
const LONGEST_LINE: usize = 80;

pub(crate) struct Line {
    swatch: Option<Colour>,
    /// What is written on the swatch.
    key: String,
    text: String,
}

impl Line {
    fn new(swatch: Option<Colour>, key: &str, text: &str) -> Self {
        Self { swatch, key: key.into(), text: printable(text).chars().take(LONGEST_LINE).collect() }
    }

    fn of(picture: &Picture<'_>, part: &Part<'_>, naming: Naming, text: &str) -> Self {
        let key = if naming == Naming::Numbers { naming } else { Naming::Nothing };
        // The copies of a lone kind come in several colours.
        let has_colour = picture.labels.is_some() || picture.kinds().len() > 1;
        let swatch = has_colour.then(|| picture.colour_of(&part.example));
        Self::new(swatch, &key.text(picture, &part.example), text)
    }
}

/// The parts list of one layout.
pub(super) fn of_parts(picture: &Picture<'_>, naming: Naming) -> Vec<Line> {
    let line = |part: &Part<'_>| {
        let mut text = format!("{} × {}", part.copies, part.title());
        let size = picture.scale().whole_size(&part.kind.shape).to_string();
        if picture.scale().unit() > 1 && !text.contains(&size) {
            text += &format!(", {size}");
        }
        Line::of(picture, part, naming, &text)
    };
    let mut lines = Vec::from_iter(picture.parts().iter().map(line));
    if picture.pieces().any(|piece| picture.is_cut(&piece)) {
        lines.push(Line::new(Some(Colour::PAPER), CUT, "cut to fit"));
    }
    lines
}

/// The kinds that any of `pictures` uses.
pub(crate) fn of_kinds(pictures: &[Picture<'_>], naming: Naming) -> Vec<Line> {
    let mut lines = BTreeMap::new();
    for picture in pictures {
        for part in picture.parts() {
            let line = || Line::of(picture, &part, naming, &part.title());
            lines.entry((part.value, part.index)).or_insert_with(line);
        }
    }
    lines.into_values().collect()
}

/// Adds `lines` under all else, in as many columns as fit.
pub(crate) fn draw(lines: Vec<Line>, scene: &mut Scene) {
    draw_in_size(lines, Style::PLAIN.size, scene);
}

/// Adds the numbers of black and white cells. They are the whole argument, so they are large.
pub(super) fn draw_tally(black: u64, white: u64, scene: &mut Scene) {
    const SIZE: f32 = 15.0;
    let cells = |count: u64| format!("{count} cell{}", if count == 1 { "" } else { "s" });
    let lines = vec![
        Line::new(Some(BLACK_SQUARE), "", &cells(black)),
        Line::new(Some(Colour::PAPER), "", &cells(white)),
    ];
    scene.height += MARGIN / 2.0;
    draw_in_size(lines, SIZE, scene);
    let (corner, style) =
        (Point::new(MARGIN, scene.height - MARGIN / 2.0), Style { size: SIZE, ..Style::PLAIN });
    let argument = "but each domino covers one of each";
    let end = scene.paragraph(argument, corner, style.width_of(argument) + 1.0, style);
    scene.extend_to(end.moved(MARGIN, MARGIN));
}

fn draw_in_size(mut lines: Vec<Line>, size: f32, scene: &mut Scene) {
    const AFTER_SWATCH: f32 = 6.0;
    if lines.len() > MOST_LINES {
        let more = lines.drain(MOST_LINES..).count();
        lines.push(Line::new(None, "", &format!("and {more} more")));
    }
    let style = Style { size, ..Style::PLAIN };
    let widest = |text: fn(&Line) -> &str| {
        lines.iter().map(|line| style.width_of(text(line))).fold(0.0, f32::max).ceil()
    };
    let swatch_height = style.line_height() + 4.0;
    let swatch_width = swatch_height.max(widest(|line| &line.key) + 8.0);
    let across = swatch_width + AFTER_SWATCH + widest(|line| &line.text) + MARGIN;
    let down = swatch_height + 3.0;
    let columns = ((scene.width - MARGIN) / across).max(1.0) as usize;
    let (rows, top) = (lines.len().div_ceil(columns), scene.height.ceil());
    for (index, line) in lines.iter().enumerate() {
        let (column, row) = ((index / rows) as f32, (index % rows) as f32);
        let corner = Point::new(MARGIN + column * across, top + row * down);
        let swatch = Block::new(corner, swatch_width, swatch_height);
        let mut start = Point::new(corner.x, swatch.centre().y);
        if let Some(fill) = line.swatch {
            scene.area(vec![swatch.corners()], Some(fill), Some(Pen::ink(1.0)));
            scene.text(&line.key, swatch.centre(), Style { size, ..Style::on(fill) });
            start.x = swatch.end.x + AFTER_SWATCH;
        }
        scene.text(&line.text, start, style);
        scene.extend_to(corner.moved(across, down + MARGIN));
    }
}
