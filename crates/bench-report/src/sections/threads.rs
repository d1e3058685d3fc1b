//! What threads bring to whole commands, and what more of them could.

use super::{Part, times};
use crate::page::{Page, plain};
use anyhow::Result;
use bench_report::Section;

/// The size of the larger machine.
const MANY_CORES: f64 = 16.0;

const METHOD: &str = "\
    The serial share is the part of a job that would have to stay on one thread to explain its speed-up \
    (Karp and Flatt, 1990). So it also holds what the threads lose by sharing memory, and by waiting for \
    each other. The last column is Amdahl's law for that share; it is an estimate, and was not measured.";

pub(super) fn serial_shares(page: &mut Page, part: &Part, section: &Section) -> Result<()> {
    times(page, part, section)?;
    let cores = section.machine.cores as f64;
    let row = |input: &str| {
        let gain = section.ratio("one thread", "all threads", input)?;
        let share = serial_share(gain.median(), cores);
        let estimate = format!("{:.1}×", speed_up(share, MANY_CORES));
        Some(vec![plain(input), gain.with_interval(), format!("{:.0}%", 100.0 * share), estimate])
    };
    if cores > 1.0 {
        let rows = Vec::from_iter(section.inputs().into_iter().filter_map(row));
        page.table(&["job", "speed-up", "serial share", &format!("on {MANY_CORES} cores")], &rows);
        page.text(METHOD);
    }
    Ok(())
}

/// Amdahl's law.
fn speed_up(serial_share: f64, cores: f64) -> f64 {
    1.0 / (serial_share + (1.0 - serial_share) / cores)
}

/// The same, solved for the share. Noise can put a speed-up outside what any share explains.
fn serial_share(speed_up: f64, cores: f64) -> f64 {
    ((cores / speed_up - 1.0) / (cores - 1.0)).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quarter_on_one_thread_gives_these_speed_ups() {
        assert_eq!([2.0, 3.0].map(|cores| speed_up(0.25, cores)), [1.6, 2.0]);
        assert_eq!([serial_share(1.6, 2.0), serial_share(2.0, 3.0)], [0.25, 0.25]);
        assert_eq!([serial_share(2.1, 2.0), serial_share(0.9, 2.0)], [0.0, 1.0]);
    }
}
