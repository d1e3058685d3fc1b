//! Ratios between tromino strategies, size by size.

use crate::charts::Line;
use bench_report::paired::Ratio;
use bench_report::{Record, Section};

/// The k of a record's 2^k board.
pub(crate) fn k_of(record: &Record) -> u32 {
    record.cells.max(1).ilog(4)
}

/// How many times as fast one strategy is as another, at each k where both finished.
pub(crate) struct SpeedUps(pub(crate) Vec<(u32, Ratio)>);

impl SpeedUps {
    pub(crate) fn of(section: &Section, slow: &str, fast: &str) -> Self {
        let at = |record: &Record| Some((k_of(record), section.ratio(slow, fast, &record.input)?));
        Self(section.of(fast).filter_map(at).collect())
    }

    /// Those of the recursion under rayon on all cores, in the section `tromino`.
    pub(crate) fn of_rayon(section: &Section) -> Self {
        Self::of(section, "recursive t1", &on_all_cores(section, "parallel"))
    }

    /// Those of threads that are awake and of those that are asleep, in `tromino-break-even`.
    pub(crate) fn of_splitting(section: &Section) -> [Self; 2] {
        ["", " after a pause"]
            .map(|when| Self::of(section, &format!("recursive{when}"), &format!("split{when}")))
    }

    /// The least k from which there is a clear gain at every size.
    pub(crate) fn paying_from(&self) -> Option<u32> {
        let paying = self.0.iter().rev().take_while(|(_, ratio)| ratio.is_above_one());
        paying.last().map(|&(k, _)| k)
    }

    pub(crate) fn line(&self, name: &str) -> Line {
        let points = self.0.iter().map(|&(k, ratio)| (k.into(), ratio.value)).collect();
        Line { name: name.into(), points }
    }
}

/// The name of the strategy that runs `method` on all the cores of the section's machine.
pub(crate) fn on_all_cores(section: &Section, method: &str) -> String {
    format!("{method} t{}", section.machine.cores)
}
