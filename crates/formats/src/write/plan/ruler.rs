//! The rulers above and left of a board. As on a tape, their numbers mark the lines between cells.

use crate::Answer;
use crate::write::paint::INK;
use crate::write::scene::{Block, LINE_HEIGHT, Place, Point, Scene, text_width};

/// The lengths of the marks with a number and without, in pixels.
const LONG_TICK: i32 = 8;
const SHORT_TICK: i32 = 4;

/// The room that the upper ruler takes.
pub(super) const HEIGHT: i32 = LINE_HEIGHT + LONG_TICK;

/// The room that the left ruler takes.
pub(super) fn width(answer: &Answer<'_>) -> i32 {
    text_width(&answer.scale().size().rows.to_string()) + LONG_TICK + 4
}

pub(super) fn draw(place: &Place, scene: &mut Scene) {
    let (size, board) = (place.scale.size(), place.whole());
    let numbered = round_step(place, text_width(&size.cols.to_string()).max(LINE_HEIGHT) + 16);
    let finer = [10, 5, 2].into_iter().filter(|&parts| numbered.is_multiple_of(parts));
    let mut finer = finer.map(|parts| numbered / parts);
    let step = finer.find(|&step| place.pixels(step) >= 6).unwrap_or(numbered);
    let tick = |at: u64| if at.is_multiple_of(numbered) { LONG_TICK } else { SHORT_TICK };

    let mut ticks = Vec::new();
    for at in (0..=size.cols).step_by(step as usize) {
        let x = board.left + place.pixels(at);
        ticks.push(Block::new(Point { x, y: board.top - tick(at) }, 1, tick(at)));
        if at.is_multiple_of(numbered) {
            let y = board.top - LONG_TICK - LINE_HEIGHT / 2;
            scene.write_around(INK, Point { x, y }, &at.to_string());
        }
    }
    for at in (0..=size.rows).step_by(step as usize) {
        let y = board.top + place.pixels(at);
        ticks.push(Block::new(Point { x: board.left - tick(at), y }, tick(at), 1));
        if at.is_multiple_of(numbered) {
            let x = board.left - LONG_TICK - 4 - text_width(&at.to_string());
            scene.write_from(INK, Point { x, y }, &at.to_string());
        }
    }
    scene.fill(INK, ticks);
}

/// The least of 1, 2, 5, 10, 20, 50 and so on that is at least `room` pixels long.
fn round_step(place: &Place, room: i32) -> u64 {
    let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    steps.find(|&step| place.pixels(step) >= room).unwrap_or(1)
}
