//! The rulers above and left of a board. As on a tape, their numbers mark the lines between cells.

use crate::scene::{Anchor, Block, Scene, Style};
use crate::{Colour, place::Place};
use tilewright_core::Scale;

/// The lengths of the ticks with a number and without.
const LONG_TICK: f32 = 8.0;
const SHORT_TICK: f32 = 4.0;

/// The least distance between two ticks, and the least paper between two numbers.
const BETWEEN_TICKS: f32 = 6.0;
const BETWEEN_NUMBERS: f32 = 16.0;

/// From the board to its numbers.
const CLEARANCE: f32 = LONG_TICK + 4.0;

/// The room that the upper ruler takes.
pub(super) const HEIGHT: f32 = CLEARANCE + Style::PLAIN.size;

/// The room that the left ruler takes.
pub(super) fn width(scale: Scale) -> f32 {
    CLEARANCE + Style::PLAIN.width_of(&scale.size().rows.to_string())
}

/// How far the upper ruler's last number may reach past the board.
pub(super) fn overhang(scale: Scale) -> f32 {
    Style::PLAIN.width_of(&scale.size().cols.to_string()) / 2.0
}

pub(super) fn draw(scale: Scale, place: &Place, scene: &mut Scene) {
    let (size, board) = (scale.size(), place.whole());
    let room = (2.0 * overhang(scale)).max(Style::PLAIN.size) + BETWEEN_NUMBERS;
    let [above, beside] =
        [Anchor::Middle, Anchor::End].map(|anchor| Style { anchor, ..Style::PLAIN });
    let mut blocks = Vec::new();
    for Tick { distance, length, number } in ticks(size.cols, board.width(), room) {
        let foot = board.start.moved(distance, 0.0);
        blocks.push(Block::new(foot.moved(-0.5, -length), 1.0, length));
        scene.text(&number, foot.moved(0.0, -CLEARANCE - above.size / 2.0), above);
    }
    for Tick { distance, length, number } in ticks(size.rows, board.height(), room) {
        let foot = board.start.moved(0.0, distance);
        blocks.push(Block::new(foot.moved(-length, -0.5), length, 1.0));
        scene.text(&number, foot.moved(-CLEARANCE, 0.0), beside);
    }
    scene.fill(Colour::INK, blocks);
}

struct Tick {
    /// From the start of the ruler.
    distance: f32,
    length: f32,
    /// Empty for a short tick.
    number: String,
}

/// The ticks for a side of the job that is `measure` long, and is drawn `drawn` long. Their numbers
/// are round, and at least `room` apart.
fn ticks(measure: u64, drawn: f32, room: f32) -> impl Iterator<Item = Tick> {
    let distance = move |at: u64| (at as f64 / measure as f64 * f64::from(drawn)) as f32;
    let mut round = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let numbered = round.find(|&step| distance(step) >= room).unwrap_or(u64::MAX);
    let divisions = [10, 5, 2].into_iter().filter(|&parts| numbered.is_multiple_of(parts));
    let mut finer = divisions.map(|parts| numbered / parts);
    let step = finer.find(|&step| distance(step) >= BETWEEN_TICKS).unwrap_or(numbered);
    (0..=measure / step).map(move |count| count * step).map(move |at| {
        let is_numbered = at.is_multiple_of(numbered);
        Tick {
            distance: distance(at),
            length: if is_numbered { LONG_TICK } else { SHORT_TICK },
            number: if is_numbered { at.to_string() } else { String::new() },
        }
    })
}
