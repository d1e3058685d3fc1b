//! Tilewright beside other programs, in one line for each job. The README has a copy.

use crate::page::{plain, table};
use bench_report::numbers::number;
use bench_report::paired::{Ratio, median};
use bench_report::{Record, Section};

/// The README's copy lies between these lines.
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
pub(crate) enum Duel<'a> {
    /// The fastest other program, and its time over ours.
    Both(&'a Record, Ratio),
    OnlyOurs,
    OnlyTheirs(&'a Record),
    Neither,
}

impl<'a> Duel<'a> {
    /// `None` if no other program was tried. Where we have a time on one thread too, that is used.
    pub(crate) fn on(section: &'a Section, input: &str) -> Option<Self> {
        let ours = section.record("tilewright t1", input).or(section.record("tilewright", input))?;
        let others = || section.on(input).filter(|other| !other.strategy.starts_with("tilewright"));
        others().next()?;
        let finished = others().filter_map(|other| Some((other.value?[0], other)));
        let fastest = finished.min_by(|a, b| a.0.total_cmp(&b.0));
        Some(match fastest {
            Some((_, peer)) => section
                .ratio(&peer.strategy, &ours.strategy, input)
                .map_or(Self::OnlyTheirs(peer), |ratio| Self::Both(peer, ratio)),
            None if ours.value.is_some() => Self::OnlyOurs,
            None => Self::Neither,
        })
    }

    pub(crate) fn is_lost(&self) -> bool {
        match self {
            Self::Both(_, ratio) => ratio.median() < 1.0 && ratio.is_clear(),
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
        let least = ratios.iter().copied().reduce(f64::min)?;
        let most = ratios.iter().copied().reduce(f64::max)?;

        Some(vec![
            self.job.into(),
            self.peer.into(),
            self.threads.into(),
            format!("**{}×**", number(typical)),
            format!("{}–{}×", number(least), number(most)),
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

/// The table, with a sentence before it. Sections that were not measured in paired rounds are left
/// out, since their two sides may have had different numbers of threads.
pub(crate) fn markdown(sections: &[Section]) -> Option<String> {
    let is_paired = |section: &&Section| section.records.iter().any(|it| !it.rounds.is_empty());
    let (mut rows, mut machines) = (Vec::new(), Vec::new());
    for headline in &HEADLINES {
        let mut paired = sections.iter().filter(is_paired);
        let Some(section) = paired.find(|it| it.name == headline.section) else { continue };
        rows.extend(headline.row(section));
        machines.push(format!(
            "{} cores of {}",
            section.machine.cores,
            plain(&section.machine.cpu)
        ));
    }
    machines.sort();
    machines.dedup();
    let header = ["job", "the other program", "threads each", "median", "range", "boards"];
    (!rows.is_empty()).then(|| {
        format!(
            "The other program's time over Tilewright's, so above 1× Tilewright is faster. \
             Measured on {}.\n\n{}",
            machines.join(", and on "),
            table(&header, &rows)
        )
    })
}

/// `readme` with `headlines` between its markers, if it has them.
pub(crate) fn placed_in(readme: &str, headlines: &str) -> Option<String> {
    let (before, rest) = readme.split_once(START)?;
    let (_, after) = rest.split_once(END)?;
    Some(format!("{before}{START}\n{headlines}\n\n{END}{after}"))
}
