//! What threads bring to the commands other than `tromino`, on jobs of about a second or more.

use super::reach::command;
use super::source::Source;
use crate::Case;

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
        let all = command("all threads", None, words, source);
        let one = command("one thread", None, &format!("{words} --threads 1"), source);
        let input = all.input.clone();
        [all, Case { input, ..one }]
    };
    jobs.iter().flat_map(both).collect()
}
