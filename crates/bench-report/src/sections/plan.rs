//! The parts of the report, in order.

use super::{domino, growth, instructions, peers, quality, rayon, threads, times, tromino};
use crate::page::Page;
use bench_report::Section;

pub(super) struct Part {
    /// The name of its section, and of its chart.
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    pub(super) introduction: &'static str,
    pub(super) write: fn(&mut Page, &Part, &Section) -> anyhow::Result<()>,
}

pub(super) const PLAN: [Part; 36] = [
    Part {
        name: "tromino-break-even",
        title: "Where threads begin to pay",
        introduction: "`parallel` leaves boards up to k = 7 to one thread. Here every board is split \
            into sixteen tasks, to see what would happen. In a busy loop rayon's threads are awake. \
            A program that tiles one board now and then must wake them first.",
        write: rayon::break_even,
    },
    Part {
        name: "tromino-cut-off",
        title: "The cut-off",
        introduction: "With a cut-off of c, one thread covers each square of side 2^c by itself. Too \
            low, and the time goes into splitting; at c = k there is only one task. `parallel` uses 7.",
        write: rayon::cut_off,
    },
    Part {
        name: "tromino",
        title: "Trominoes",
        introduction: "Time to number a 2^k board in a buffer that is already in memory. `t2` means \
            two threads. `fill` writes as many bytes with no thought.",
        write: tromino::methods,
    },
    Part {
        name: "tromino-fresh",
        title: "Trominoes in fresh buffers",
        introduction: "The same with the allocation included, on all threads. Page faults outweigh \
            the tiling; `Grid` asks for huge pages to make fewer.",
        write: times,
    },
    Part {
        name: "domino",
        title: "Dominoes on large boards",
        introduction: "On one thread. The two forms of Hopcroft–Karp and `petgraph` get their graph \
            built beforehand.",
        write: domino::by_job,
    },
    Part {
        name: "domino-small",
        title: "Dominoes on small boards",
        introduction: "The same on 16×16 boards, where `dp` can take part and plain backtracking can \
            already fail.",
        write: domino::by_job,
    },
    Part {
        name: "domino-maps",
        title: "Dominoes on real maps",
        introduction: "The same on the maps that `TILEWRIGHT_MAPS` named.",
        write: domino::by_job,
    },
    Part {
        name: "domino-success",
        title: "How often the quick methods succeed",
        introduction: "The share of 1,000 boards, all of which have a cover, that each method \
            covers, with Wilson's 95% intervals.",
        write: quality::domino_success,
    },
    Part {
        name: "count",
        title: "Counting domino tilings",
        introduction: "On one thread. Backtracking visits every tiling and `dp` every profile, so \
            only `kasteleyn` reaches large boards. On a full rectangle or an Aztec diamond it takes a \
            formula, where `determinant` does not.",
        write: times,
    },
    Part {
        name: "squares",
        title: "Fewest squares",
        introduction: "On one thread. `exact` and the plain `skyline` search prove the minimum; `dp` \
            and `greedy` do not. Each run has a new process, but for `exact, called again`, which \
            finds its tables built. \"All to n\" is every size up to n×n.",
        write: times,
    },
    Part {
        name: "squares-excess",
        title: "Where the shortcuts miss the minimum",
        introduction: "Each square in a chart is one size of rectangle.",
        write: quality::squares_excess,
    },
    Part {
        name: "rectangles",
        title: "Fewest rectangles",
        introduction: "Only `exact` gives the minimum. `lattice` is built so that every level chord \
            crosses every upright one.",
        write: times,
    },
    Part {
        name: "rectangles-edits",
        title: "Rectangles after an edit",
        introduction: "The time to follow one changed cell, beside that of solving again.",
        write: times,
    },
    Part {
        name: "exact-cover",
        title: "Exact covers",
        introduction: "`tilewright-exact-cover` alone, counting on one thread beside three \
            dancing-links crates. All start from the same lists of items, and use no symmetry.",
        write: peers::duels,
    },
    Part {
        name: "shapes",
        title: "Covers from a set of shapes",
        introduction: "Counting pentomino covers beside three dancing-links crates. They use one \
            thread, as `tilewright t1` does. They get their placements listed beforehand, and the X \
            in only one of each class of symmetric positions.",
        write: peers::shapes,
    },
    Part {
        name: "threads",
        title: "Threads in the other commands",
        introduction: "The whole command, from file to summary.",
        write: threads::serial_shares,
    },
    Part {
        name: "command",
        title: "The whole command",
        introduction: "From the start of `tilewright` to its exit, on all threads: it reads a text \
            file, solves, checks the answer and writes it into a pipe.",
        write: times,
    },
    Part {
        name: "growth",
        title: "Growth",
        introduction: "Time per cell, on all threads. A level line is linear growth. Counting, \
            sampling and squares are not linear problems.",
        write: growth::time_and_memory,
    },
    Part {
        name: "large-domino",
        title: "The slower set: dominoes",
        introduction: "A cover or the largest partial one, on one thread.",
        write: times,
    },
    Part {
        name: "large-count",
        title: "The slower set: counting",
        introduction: "On all threads.",
        write: times,
    },
    Part {
        name: "large-rectangles",
        title: "The slower set: rectangles",
        introduction: "`rows` shows what it costs merely to list some rectangles.",
        write: times,
    },
    Part {
        name: "large-growth",
        title: "The slower set: growth on hard boards",
        introduction: "Time per cell, on all threads unless it says otherwise. Capped rectangles are at most 8×8, on `caves`.",
        write: growth::time_and_memory,
    },
    Part {
        name: "large-commands",
        title: "The slower set: whole commands",
        introduction: "From file to summary, on all threads. The other build is the one that \
            `TILEWRIGHT_OTHER` named.",
        write: times,
    },
    Part {
        name: "large-shapes",
        title: "The slower set: jobs with shapes",
        introduction: "The whole command on all threads: a job for each strategy, beside the build \
            that `TILEWRIGHT_OTHER` named, and then jobs with an option that should cost nothing.",
        write: times,
    },
    Part {
        name: "large-puzzles",
        title: "The slower set: counting published puzzles",
        introduction: "The whole command on one thread, beside that same build. Starting the \
            command is much of the shortest times.",
        write: times,
    },
    Part {
        name: "large-margins",
        title: "The slower set: empty margins",
        introduction: "The solver alone, on one thread.",
        write: times,
    },
    Part {
        name: "large-quality",
        title: "The slower set: what a search reaches",
        introduction: "On all threads, with a limit of ten seconds. There is a time only if the best \
            meets the bound. After edits, the bound is the fewest rectangles for the board as it then is.",
        write: quality::reached,
    },
    Part {
        name: "peers-domino",
        title: "Other programs: most dominoes",
        introduction: "The others get their graph built beforehand, and find only the matching. \
            Tilewright starts from the board, and also builds a proof.",
        write: peers::duels,
    },
    Part {
        name: "peers-command",
        title: "Other programs: most dominoes, from file to answer",
        introduction: "Both read the file, solve on one thread and print the number. Tilewright also \
            checks its answer.",
        write: peers::duels,
    },
    Part {
        name: "peers-count",
        title: "Other programs: counting",
        introduction: "FLINT takes the exact determinant of the same matrix, as a dense one.",
        write: peers::duels,
    },
    Part {
        name: "peers-product",
        title: "Other programs: counting on full rectangles",
        introduction: "A full rectangle has a closed formula, which FLINT evaluates exactly as the \
            resultant of two polynomials. Tilewright evaluates it modulo primes.",
        write: peers::duels,
    },
    Part {
        name: "peers-squares",
        title: "Other programs: fewest squares",
        introduction: "Time to a proven minimum, on all cores. Tilewright starts each run in a new \
            process, with no tables built.",
        write: peers::duels,
    },
    Part {
        name: "peers-cheapest",
        title: "Other programs: cheapest cover",
        introduction: "Time to a proven optimum, on all cores. Where one is not reached, the table \
            gives the cost and the lower bound.",
        write: peers::duels,
    },
    Part {
        name: "peers-puzzles",
        title: "Other programs: solving published puzzles",
        introduction: "Time to one cover, or to showing that there is none, on one thread. The \
            others get their placements listed beforehand. A name gives the puzzle's line, its set \
            of pieces (`5` is the pentominoes), and the size of its frame.",
        write: peers::duels,
    },
    Part {
        name: "peers-puzzle-counts",
        title: "Other programs: counting the covers of published puzzles",
        introduction: "Those of up to 13 pieces, on one thread. Where the board is symmetric, the \
            others try one piece in only one of each class of positions.",
        write: peers::duels,
    },
    Part {
        name: "instructions",
        title: "Instruction counts",
        introduction: "On one thread, by callgrind, so they repeat almost exactly and need no \
            interval. CI fails if one rises by more than 5%.",
        write: instructions,
    },
];
