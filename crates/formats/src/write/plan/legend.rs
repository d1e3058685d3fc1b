//! The list of pieces under a picture.

use super::layout::CUT;
use crate::Answer;
use crate::write::facts::Part;
use crate::write::names::Naming;
use crate::write::paint::{BARE, Colour, INK, colour, ink_on};
use crate::write::scene::{Block, LINE_HEIGHT, MARGIN, Point, Scene, text_width};
use std::collections::BTreeMap;

/// More lines than this are summed up in one, and longer ones are cut short.
const MOST_LINES: usize = 1000;
const LONGEST_LINE: usize = 80;

const SWATCH_HEIGHT: i32 = LINE_HEIGHT + 4;

pub(super) struct Line {
    swatch: Option<Colour>,
    /// What is written on the swatch.
    key: String,
    text: String,
}

impl Line {
    fn of(answer: &Answer<'_>, part: &Part<'_>, naming: Naming, text: &str) -> Self {
        let key = if naming == Naming::Numbers {
            naming.text(answer, &part.example)
        } else {
            String::new()
        };
        // The copies of a lone kind come in several colours.
        let has_colour = answer.labels.is_some() || answer.kinds().len() > 1;
        let swatch = has_colour.then(|| colour(answer, &part.example));
        Self { swatch, key, text: text.chars().take(LONGEST_LINE).collect() }
    }

    fn remark(key: &str, text: String) -> Self {
        Self { swatch: (!key.is_empty()).then_some(BARE), key: key.into(), text }
    }
}

/// The parts list of one layout.
pub(super) fn of_parts(answer: &Answer<'_>, naming: Naming) -> Vec<Line> {
    let line = |part: &Part<'_>| {
        let mut text = format!("{} × {}", part.copies, part.title());
        let (unit, shape) = (u64::from(answer.scale().unit()), &part.kind.shape);
        let size =
            format!("{}x{}", u64::from(shape.height()) * unit, u64::from(shape.width()) * unit);
        if unit > 1 && !text.contains(&size) {
            text += &format!(", {size}");
        }
        Line::of(answer, part, naming, &text)
    };
    let mut lines = Vec::from_iter(answer.parts().iter().map(line));
    if answer.waste() > Some(0) {
        lines.push(Line::remark(CUT, "cut to fit".into()));
    }
    lines
}

/// The kinds that any of `answers` uses.
pub(super) fn of_kinds(answers: &[Answer<'_>], naming: Naming) -> Vec<Line> {
    let mut lines = BTreeMap::new();
    for answer in answers {
        for part in answer.parts() {
            let line = || Line::of(answer, &part, naming, &part.title());
            lines.entry((part.value, part.index)).or_insert_with(line);
        }
    }
    lines.into_values().collect()
}

/// Adds `lines` under all else, in as many columns as fit.
pub(super) fn draw(mut lines: Vec<Line>, scene: &mut Scene) {
    if lines.len() > MOST_LINES {
        let more = lines.drain(MOST_LINES..).count();
        lines.push(Line::remark("", format!("and {more} more")));
    }
    let widest = |text: fn(&Line) -> &str| lines.iter().map(|it| text_width(text(it))).max();
    let swatch_width = SWATCH_HEIGHT.max(widest(|line| &line.key).unwrap_or(0) + 8);
    let across = swatch_width + 6 + widest(|line| &line.text).unwrap_or(0) + MARGIN;
    scene.width = scene.width.max(MARGIN + across);
    let columns = ((scene.width - MARGIN) / across) as usize;
    let (rows, down) = (lines.len().div_ceil(columns) as i32, SWATCH_HEIGHT + 2);
    for (index, line) in (0..).zip(&lines) {
        let corner =
            Point { x: MARGIN + index / rows * across, y: scene.height + index % rows * down };
        let swatch = Block::new(corner, swatch_width, SWATCH_HEIGHT);
        let mut start = Point { x: swatch.left, ..swatch.centre() };
        if let Some(fill) = line.swatch {
            scene.fill(INK, [swatch]);
            scene.fill(fill, [swatch.inset(1)]);
            scene.write_around(ink_on(fill), swatch.centre(), &line.key);
            start.x = swatch.right + 6;
        }
        scene.write_from(INK, start, &line.text);
    }
    scene.height += rows * down + MARGIN;
}
