//! What threads bring to the commands other than `tromino`, on jobs of about a second or more.

use super::command::Line;
use super::source::Source;
use crate::Case;

/// The fewest that give a 95% interval.
const ROUNDS: usize = 6;

pub(super) fn cases() -> Vec<Case> {
    let (family, full) = (Source::family, Source::full);
    let jobs = [
        ("squares --table 500", full(500, 500)),
        ("squares --table 700", full(700, 700)),
        ("count BOARD", family("planted", 192)),
        ("count BOARD", full(1400, 1400)),
        ("probabilities BOARD", family("planted", 320)),
        ("probabilities BOARD", full(512, 512)),
        ("sample BOARD --seed 1 --samples 40", family("planted", 128)),
        ("sample BOARD --seed 1 --samples 80", full(1024, 1024)),
        // `holes` and `planted` are nearly all one region, and `caves` is many.
        ("domino BOARD", family("holes", 5120)),
        ("domino BOARD", family("planted", 5120)),
        ("domino BOARD", family("caves", 6144)),
        ("rectangles BOARD", family("holes", 3072)),
        ("rectangles BOARD", family("caves", 6144)),
        ("shapes BOARD --pieces tetrominoes --goal count", full(8, 24)),
    ];
    let both = |(words, source): &(&str, Source)| {
        let line = Line::new(words, source);
        let on_one = line.with("--threads 1");
        [line.agreeing("all threads", None), on_one.agreeing("one thread", None)]
            .map(|case| case.for_rounds(ROUNDS))
    };
    jobs.iter().flat_map(both).collect()
}
