//! The comparisons in the report's opening table. The benchmarks give their cases extra rounds.

use bench_report::paired::Ratio;
use bench_report::{Machine, Section};

/// Stands in a strategy's name for the machine's number of threads.
const ALL_THREADS: &str = "{cores}";

/// Two strategies on one input.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Comparison {
    /// The problem, in a word or two.
    pub(crate) problem: &'static str,
    /// The section that has both strategies.
    pub(crate) section: &'static str,
    /// The input.
    pub(crate) input: &'static str,
    slow: &'static str,
    fast: &'static str,
    /// What the ratio says, with `{}` in its place.
    pub(crate) claim: &'static str,
}

/// The rows of the table. All but the first set one thread against one.
///
/// The inputs are small, so that there are many short rounds, and so that they fit in a core's own
/// cache. On a large board `stamped` and `hopcroft-karp` wait for memory more than their rivals do.
/// Then the ratio changes with what the machine's other users are doing, and no pairing can cancel
/// that.
pub(crate) const COMPARISONS: [Comparison; 7] = [
    Comparison {
        problem: "trominoes, with threads",
        section: "tromino",
        input: "k11",
        slow: "recursive t1",
        fast: "parallel t{cores}",
        claim: "`parallel` on all cores is {} as fast as the sequential `recursive`",
    },
    Comparison {
        problem: "trominoes",
        section: "tromino",
        input: "k8",
        slow: "recursive t1",
        fast: "stamped t1",
        claim: "`stamped` is {} as fast as `recursive`",
    },
    Comparison {
        problem: "dominoes",
        section: "domino",
        input: "holes 128",
        slow: "hopcroft-karp",
        fast: "grid",
        claim: "`grid` is {} as fast as `hopcroft-karp`",
    },
    Comparison {
        problem: "counting",
        section: "count",
        input: "full 16",
        slow: "dp",
        fast: "kasteleyn",
        claim: "`kasteleyn` is {} as fast as `dp`",
    },
    Comparison {
        problem: "squares",
        section: "squares",
        input: "all to 30",
        slow: "skyline",
        fast: "exact",
        claim: "`exact` is {} as fast as the plain `skyline` search",
    },
    Comparison {
        problem: "rectangles",
        section: "rectangles",
        input: "caves 512",
        slow: "exact",
        fast: "rows",
        claim: "`exact` takes {} the time of `rows`, for the true minimum",
    },
    Comparison {
        problem: "shapes",
        section: "shapes",
        input: "count pentominoes 6x10",
        slow: "dancing-links",
        fast: "tilewright t1",
        claim: "`count` is {} as fast as the `dancing-links` crate",
    },
];

impl Comparison {
    fn strategies(&self, machine: &Machine) -> [String; 2] {
        [self.slow, self.fast].map(|name| name.replace(ALL_THREADS, &machine.cores.to_string()))
    }

    /// Its ratio, if `sections` have the measurements.
    pub(crate) fn ratio(&self, sections: &[Section]) -> Option<Ratio> {
        let section = sections.iter().find(|section| section.name == self.section)?;
        let [slow, fast] = self.strategies(&section.machine);
        section.ratio(&slow, &fast, self.input)
    }
}
