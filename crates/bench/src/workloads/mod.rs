//! The cases, one file per problem, and the sets that they are run in.

mod command;
mod counting;
mod dancing_links;
mod domino;
mod edits;
mod exact_cover;
mod growth;
mod own;
mod peers;
mod puzzles;
mod reach;
mod rectangles;
mod shapes;
mod source;
mod squares;
mod threads;
mod tromino;

pub use own::own;
pub use shapes::plates;

use crate::Case;
use source::Source;

/// A group's name, and its cases. Those on one input stand together, the default method first.
type Group = (&'static str, fn() -> Vec<Case>);

const STANDARD: &[Group] = &[
    ("tromino", tromino::by_size),
    ("tromino-break-even", tromino::break_even),
    ("tromino-cut-off", tromino::cut_offs),
    ("tromino-fresh", tromino::fresh_buffers),
    ("domino-small", domino::small),
    ("domino", domino::generated),
    ("domino-maps", domino::maps),
    ("count", counting::cases),
    ("sample", domino::samples),
    ("squares", squares::cases),
    ("rectangles", rectangles::cases),
    ("rectangles-edits", edits::cases),
    ("exact-cover", exact_cover::cases),
    ("shapes", shapes::cases),
    ("shapes-strategies", shapes::strategies),
    ("command", command::cases),
    ("growth", growth::cases),
];

const LARGE: &[Group] = &[
    ("tromino", tromino::as_memory_allows),
    ("large-growth", growth::hard),
    ("large-commands", reach::commands),
    ("threads", threads::cases),
    ("large-shapes", reach::shapes),
    ("large-options", reach::options),
    ("large-quality", reach::quality),
];

const PEERS: &[Group] = &[
    ("peers-domino", peers::domino),
    ("peers-command", peers::command),
    ("peers-count", peers::count),
    ("peers-product", peers::product),
    ("peers-squares", peers::squares),
    ("peers-cheapest", peers::cheapest),
    ("peers-puzzles", puzzles::find),
    ("peers-puzzle-counts", puzzles::count),
];

fn grouped(group: &'static str, cases: Vec<Case>) -> Vec<Case> {
    cases.into_iter().map(|case| Case { group, ..case }).collect()
}

fn cases_of(groups: &[Group]) -> Vec<Case> {
    groups.iter().flat_map(|&(group, cases)| grouped(group, cases())).collect()
}

/// The cases of `cargo bench`.
pub fn standard() -> Vec<Case> {
    cases_of(STANDARD)
}

/// The slower set, on boards that take seconds and gigabytes.
pub fn large() -> Vec<Case> {
    cases_of(LARGE)
}

/// Tilewright beside programs that `scripts/peers.py` installs.
pub fn peers() -> Vec<Case> {
    cases_of(PEERS)
}

/// The case with this id, from any of those sets or the user's [`own`] boards.
pub fn find(id: &str) -> Option<Case> {
    let (name, _) = id.split_once('/')?;
    let cases = match [STANDARD, LARGE, PEERS].concat().into_iter().find(|group| group.0 == name) {
        Some(group) => cases_of(&[group]),
        None => own::on_file_of(id),
    };
    cases.into_iter().find(|case| case.id() == id)
}

/// One small case for each solver, for counting instructions.
pub fn for_instructions() -> Vec<Case> {
    let family = Source::family;
    let mut counts = counting::methods(&family("full", 6));
    counts.push(counting::kasteleyn(&family("planted", 32)));
    counts.extend(["aztec", "full", "planted"].map(|name| domino::sample(&family(name, 32))));
    let mut squares = squares::methods(&squares::Sizes::one(31, 29));
    // One call of `greedy` is so short that the state of the allocator moves its count by 5%.
    squares.retain(|case| case.strategy != "greedy");
    squares.push(squares::greedy(&squares::Sizes::all_to(40)));
    let puzzle = shapes::Pentominoes::NARROW;
    let groups = [
        grouped("tromino", tromino::on_one_thread(9)),
        grouped("domino", domino::tuned_matchers(&family("holes", 128)).into()),
        grouped("domino", vec![domino::plain_hopcroft_karp(&family("holes", 128))]),
        grouped("domino", domino::shortcuts(&family("full", 256))),
        grouped("domino", domino::searches(&family("planted", 16))),
        grouped("count", counts),
        grouped("squares", squares),
        grouped("rectangles", rectangles::methods(&family("caves", 256))),
        grouped("shapes", vec![shapes::count(puzzle), shapes::cheapest(16), shapes::any(30)]),
    ];
    groups.into_iter().flatten().collect()
}
