//! What threads bring to whole commands, and what more of them could.

use crate::page::{Page, plain};
use bench_report::numbers::quantity;
use bench_report::{Record, Section};

/// The size of the larger machine.
const MANY_CORES: f64 = 16.0;

pub(super) fn serial_shares(page: &mut Page, section: &Section) {
    let cores = section.machine.cores as f64;
    let row = |record: &Record| {
        let gain = section.ratio("one thread", "all threads", &record.input)?;
        let on_one = section.record("one thread", &record.input)?;
        let times = [section.paced(on_one)?, section.paced(record)?];
        let mut row = vec![plain(&record.input)];
        row.extend(times.map(|[time, ..]| quantity(time, "s")));
        row.push(gain.with_interval());
        if cores > 1.0 {
            let share = serial_share(gain.median(), cores);
            row.extend([
                format!("{:.0}%", 100.0 * share),
                format!("{:.1}×", speed_up(share, MANY_CORES)),
            ]);
        }
        Some(row)
    };
    let on_many = format!("on {MANY_CORES} cores");
    let header = ["job", "one thread", "all threads", "speed-up", "serial share", &on_many];
    page.table(&header, &Vec::from_iter(section.of("all threads").filter_map(row)));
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
