//! Tilewright beside other programs, in one line for each job, and where it loses.

use crate::details::page_of;
use crate::find;
use crate::page::{counted, plain, table};
use bench_report::numbers::{number, span};
use bench_report::paired::{Ratio, median};
use bench_report::{Record, Section};
use std::collections::BTreeSet;

/// The project's README has a copy of the table, which lies between these lines.
const START: &str = "<!-- bench-report writes from here -->";
const END: &str = "<!-- to here -->";

struct Headline {
    section: &'static str,
    job: &'static str,
    /// What the other side is, and does.
    peer: &'static str,
    /// The same for both sides.
    threads: &'static str,
}

const HEADLINES: [Headline; 8] = [
    Headline {
        section: "peers-domino",
        job: "most dominoes",
        peer: "the fastest of LEMON, igraph, BTF and SciPy on each board, matching a ready graph",
        threads: "1",
    },
    Headline {
        section: "peers-command",
        job: "most dominoes on hard boards, from file to answer",
        peer: "a small C++ program that builds the graph and calls LEMON",
        threads: "1",
    },
    Headline {
        section: "peers-count",
        job: "count domino tilings of irregular boards",
        peer: "FLINT's dense determinant, which makes no use of the zeros",
        threads: "1",
    },
    Headline {
        section: "peers-product",
        job: "count domino tilings of full rectangles",
        peer: "Kasteleyn's product formula, as a resultant in FLINT",
        threads: "1",
    },
    Headline {
        section: "peers-puzzles",
        job: "solve published polyomino puzzles",
        peer: "the fastest of three dancing-links crates and CP-SAT, on ready placements",
        threads: "1",
    },
    Headline {
        section: "peers-puzzle-counts",
        job: "count the covers of those with up to 13 pieces",
        peer: "the fastest of those crates, with one piece placed by symmetry",
        threads: "1",
    },
    Headline {
        section: "peers-squares",
        job: "prove the fewest squares",
        peer: "the faster of CP-SAT and HiGHS, with a variable for each placement",
        threads: "all",
    },
    Headline {
        section: "peers-cheapest",
        job: "prove the cheapest cover by plates",
        peer: "the same, region by region",
        threads: "all",
    },
];

/// How one input went, against the best that any other program did.
enum Duel<'a> {
    /// The fastest other program, and its time over ours.
    Both(&'a Record, Ratio),
    OnlyOurs,
    OnlyTheirs(&'a Record),
    Neither,
}

impl<'a> Duel<'a> {
    /// `None` if no other program was tried. Where we have a time on one thread too, that is used.
    fn on(section: &'a Section, input: &str) -> Option<Self> {
        let ours = section.record("tilewright t1", input).or(section.record("tilewright", input))?;
        let others = || section.on(input).filter(|other| !other.strategy.starts_with("tilewright"));
        others().next()?;
        Some(match section.quickest(others()) {
            Some(peer) => section
                .ratio(&peer.strategy, &ours.strategy, input)
                .map_or(Self::OnlyTheirs(peer), |ratio| Self::Both(peer, ratio)),
            None if ours.value.is_some() => Self::OnlyOurs,
            None => Self::Neither,
        })
    }

    fn is_lost(&self) -> bool {
        match self {
            Self::Both(_, ratio) => ratio.is_below_one(),
            Self::OnlyTheirs(_) => true,
            Self::OnlyOurs | Self::Neither => false,
        }
    }
}

impl Headline {
    fn row(&self, section: &Section) -> Option<Vec<String>> {
        let inputs = section.inputs();
        let duels: Vec<_> = inputs.iter().filter_map(|input| Duel::on(section, input)).collect();
        let ratio = |duel: &Duel<'_>| match duel {
            Duel::Both(_, ratio) => Some(ratio.median()),
            _ => None,
        };
        let ratios: Vec<f64> = duels.iter().filter_map(ratio).collect();
        let [typical, ..] = median(&ratios)?;
        Some(vec![
            self.job.into(),
            self.peer.into(),
            self.threads.into(),
            format!("**{}×**", number(typical)),
            span(ratios),
            boards(&duels),
        ])
    }
}

/// The number of boards that both sides finish, and of those that went otherwise than in a win.
fn boards(duels: &[Duel<'_>]) -> String {
    let count = |is_one: fn(&Duel<'_>) -> bool| duels.iter().filter(|duel| is_one(duel)).count();
    let notes = [
        (count(|duel| matches!(duel, Duel::OnlyOurs)), "more that only we finish"),
        (count(|duel| matches!(duel, Duel::OnlyTheirs(_))), "more that only they finish"),
        (count(|duel| duel.is_lost()), "lost"),
    ];
    let mut text = count(|duel| matches!(duel, Duel::Both(..))).to_string();
    for (count, what) in notes.into_iter().filter(|&(count, _)| count > 0) {
        text += &format!("; {count} {what}");
    }
    text
}

/// The headlines that have measurements. Sections that were not measured in paired rounds are left
/// out, since their two sides may have had different numbers of threads.
fn measured(sections: &[Section]) -> impl Iterator<Item = (&Headline, &Section)> {
    let found = HEADLINES.iter().filter_map(|it| Some((it, find(sections, it.section)?)));
    found.filter(|(_, section)| section.records.iter().any(|record| !record.rounds.is_empty()))
}

/// The sections behind the [`headlines`].
pub(crate) fn compared(sections: &[Section]) -> impl Iterator<Item = &Section> {
    measured(sections).map(|(_, section)| section)
}

/// The table, with a sentence before it.
pub(crate) fn headlines(sections: &[Section]) -> Option<String> {
    let rows = Vec::from_iter(measured(sections).filter_map(|(it, section)| it.row(section)));
    let header = ["job", "the other program", "threads each", "median", "range", "boards"];
    let how_to_read =
        "The other program's time over Tilewright's, so above 1× Tilewright is faster.";
    (!rows.is_empty()).then(|| format!("{how_to_read}\n\n{}", table(&header, &rows)))
}

/// Each input that is lost, with the winner and the ratio. The worst comes first.
fn lost(section: &Section) -> Vec<String> {
    let loss = |input: &str| match Duel::on(section, input).filter(Duel::is_lost)? {
        Duel::Both(peer, ratio) => Some((ratio.median(), peer, ratio.to_string())),
        Duel::OnlyTheirs(peer) => Some((0.0, peer, "which alone finishes".into())),
        Duel::OnlyOurs | Duel::Neither => None,
    };
    let mut losses = Vec::from_iter(section.inputs().into_iter().filter_map(loss));
    losses.sort_by(|a, b| a.0.total_cmp(&b.0));
    let in_words = |(_, peer, ratio): (f64, &Record, String)| {
        format!("{} ({}, {ratio})", plain(&peer.input), plain(&peer.strategy))
    };
    losses.into_iter().map(in_words).collect()
}

/// A sentence that lists the losses in one section.
pub(crate) fn all_losses(section: &Section) -> String {
    match &lost(section)[..] {
        [] => "Tilewright loses on none of these.".into(),
        losses => format!("**Tilewright loses on:** {}.", losses.join("; ")),
    }
}

/// A paragraph with the worst loss of each headline.
pub(crate) fn losses(sections: &[Section]) -> String {
    let sentence = |(headline, section): (&Headline, &Section)| {
        let (losses, page) = (lost(section), page_of(headline.section));
        let (count, worst) = (counted(losses.len(), "board"), losses.first()?);
        Some(format!("[{}]({page}.md) on {count}, at worst on {worst}", headline.job))
    };
    match &Vec::from_iter(measured(sections).filter_map(sentence))[..] {
        [] => "Tilewright loses on none of these boards.".into(),
        all => format!(
            "**Tilewright loses** at {}. [Here is why](../docs/benchmarks.md#where-other-programs-win).",
            all.join("; and at ")
        ),
    }
}

/// `readme` with the [`headlines`] between its markers, if it has them.
pub(crate) fn placed_in(readme: &str, headlines: &str, sections: &[Section]) -> Option<String> {
    let (before, rest) = readme.split_once(START)?;
    let (_, after) = rest.split_once(END)?;
    let machine = |section: &Section| {
        format!("{} of {}", counted(section.machine.cores, "core"), plain(&section.machine.cpu))
    };
    let machines = Vec::from_iter(BTreeSet::from_iter(compared(sections).map(machine)));
    let machines = machines.join(", and on ");
    Some(format!("{before}{START}\nMeasured on {machines}. {headlines}\n\n{END}{after}"))
}
