//! The sequential tromino recursion against the same one under rayon.

use super::{Part, listed, tromino::k_of};
use crate::charts::{Axis, Line, LineChart};
use crate::page::{Page, describe, plain};
use crate::results::value_or_failure;
use anyhow::Result;
use bench_report::numbers::number;
use bench_report::paired::{Ratio, noise_text};
use bench_report::{Record, Section};

const SPEED_UP: Axis = Axis::from_zero("speed-up", "×");

/// A case with threads, and how many times as fast it is as the sequential one.
struct SpeedUp<'a> {
    record: &'a Record,
    /// The number at the end of its strategy's name: the threads, or the cut-off.
    setting: u32,
    ratio: Ratio,
}

impl<'a> SpeedUp<'a> {
    /// Those of the strategies whose names are `prefix` and a number.
    fn all(section: &'a Section, sequential: &str, prefix: &str) -> Vec<Self> {
        let of = |record: &'a Record| {
            let setting = record.strategy.strip_prefix(prefix)?.parse().ok()?;
            let ratio = section.ratio(sequential, &record.strategy, &record.input)?;
            Some(Self { record, setting, ratio })
        };
        section.records.iter().filter_map(of).collect()
    }
}

/// A line for each input, of the speed-up against the setting.
fn by_setting(speed_ups: &[SpeedUp<'_>]) -> Vec<Line> {
    let line = |of_input: &[SpeedUp<'_>]| Line {
        name: format!("k = {}", k_of(of_input[0].record)),
        points: of_input.iter().map(|it| (f64::from(it.setting), it.ratio.value)).collect(),
    };
    speed_ups.chunk_by(|a, b| a.record.input == b.record.input).map(line).collect()
}

/// `section` holds all the sizes, and `large` is the run that the largest came from.
pub(super) fn speed_up(page: &mut Page, section: &Section, large: Option<&Section>) -> Result<()> {
    let speed_ups = SpeedUp::all(section, "recursive t1", "parallel t");
    let Some(most_threads) = speed_ups.iter().map(|it| it.setting).max() else { return Ok(()) };
    page.heading("Sequential against rayon", section);
    if let Some(large) = large {
        page.text(&format!("*{}: {}.*", listed(&large.inputs()), describe(&large.machine)));
    }
    page.text(
        "`recursive` covers the four quadrants of a 2^k board in turn, and `parallel` covers them \
         under `rayon::join`. The speed-up is the time of the first over that of the second, and \
         the efficiency is the speed-up per thread. On one thread, it shows what splitting costs. \
         Cores can differ in speed, so up to k = 14 each side runs on each core in turn, and its time \
         is that at their mean speed. A figure above the number of threads is noise.",
    );

    let with_most = speed_ups.iter().filter(|it| it.setting == most_threads);
    let mut ratios: Vec<f64> = with_most.map(|it| it.ratio.median()).collect();
    ratios.sort_by(f64::total_cmp);
    page.text(&format!(
        "**With {}, the speed-up is between {}× and {}× at these {} sizes.**",
        threads(most_threads),
        number(ratios[0]),
        number(ratios[ratios.len() - 1]),
        ratios.len()
    ));

    let line = |count: u32| {
        let points = speed_ups.iter().filter(|it| it.setting == count);
        let points = points.map(|it| (k_of(it.record).into(), it.ratio.value)).collect();
        Line { name: threads(count), points }
    };
    let (title, mark) = ("Speed-up by size", Some(1.0));
    let chart = LineChart { title, x: Axis::whole("k"), y: SPEED_UP, mark };
    page.chart("tromino-speed-up", chart.draw((1..=most_threads).map(line))?);

    let mut lines = by_setting(&speed_ups);
    for (threads, values) in lines.iter_mut().flat_map(|line| &mut line.points) {
        *values = values.map(|speed_up| 100.0 * speed_up / *threads);
    }
    let (title, y) = ("Efficiency by threads", Axis::from_zero("efficiency", "%"));
    let chart = LineChart { title, x: Axis::whole("threads"), y, mark: Some(100.0) };
    page.chart("tromino-efficiency", chart.draw(lines)?);

    let header = ["k", "threads", "sequential", "rayon", "speed-up", "efficiency", "noise"];
    page.table(&header, &speed_ups.iter().map(|it| row(section, it)).collect::<Vec<_>>());
    Ok(())
}

fn threads(count: u32) -> String {
    format!("{count} thread{}", if count == 1 { "" } else { "s" })
}

fn row(section: &Section, SpeedUp { record, setting, ratio }: &SpeedUp<'_>) -> Vec<String> {
    let sequential = section.record("recursive t1", &record.input);
    vec![
        k_of(record).to_string(),
        setting.to_string(),
        sequential.map(|record| value_or_failure(record, "s")).unwrap_or_default(),
        value_or_failure(record, "s"),
        ratio.with_interval(),
        format!("{:.0}%", 100.0 * ratio.median() / f64::from(*setting)),
        noise_text(ratio.noise),
    ]
}

pub(super) fn break_even(page: &mut Page, part: &Part, section: &Section) -> Result<()> {
    let ways = [("awake", ""), ("asleep", " after a pause")];
    let mut lines = Vec::new();
    for (state, suffix) in ways {
        let (sequential, split) = (format!("recursive{suffix}"), format!("split{suffix}"));
        let sizes = section.records.iter().filter(|record| record.strategy == split);
        let ratios: Vec<(u32, Ratio)> = sizes
            .filter_map(|it| Some((k_of(it), section.ratio(&sequential, &split, &it.input)?)))
            .collect();
        // The least k from which they pay at every larger size too.
        let paying = ratios.iter().rev().take_while(|(_, ratio)| ratio.is_above_one());
        page.text(&match paying.last() {
            Some((k, _)) => format!("**Threads that are {state} pay from k = {k}.**"),
            None => format!("**Threads that are {state} do not pay at these sizes.**"),
        });
        let points = ratios.iter().map(|&(k, ratio)| (k.into(), ratio.value)).collect();
        lines.push(Line { name: format!("threads {state}"), points });
    }
    let title = "Speed-up on small boards";
    let chart = LineChart { title, x: Axis::whole("k"), y: SPEED_UP, mark: Some(1.0) };
    page.chart(part.name, chart.draw(lines)?);
    crate::results::table(page, section, section);
    Ok(())
}

pub(super) fn cut_off(page: &mut Page, part: &Part, section: &Section) -> Result<()> {
    let speed_ups = SpeedUp::all(section, "recursive", "cut-off ");
    let title = "Speed-up by cut-off, on all threads";
    let chart = LineChart { title, x: Axis::whole("cut-off"), y: SPEED_UP, mark: Some(1.0) };
    page.chart(part.name, chart.draw(by_setting(&speed_ups))?);

    let mut rows = Vec::new();
    for of_input in speed_ups.chunk_by(|a, b| a.record.input == b.record.input) {
        let best = of_input.iter().max_by(|a, b| a.ratio.median().total_cmp(&b.ratio.median()));
        let Some(SpeedUp { record: best, setting, ratio }) = best else { continue };
        let is_as_good = |other: &&SpeedUp<'_>| {
            let against_best = section.ratio(&other.record.strategy, &best.strategy, &best.input);
            against_best.is_some_and(|ratio| !ratio.is_above_one())
        };
        let ties: Vec<_> =
            of_input.iter().filter(is_as_good).map(|it| it.setting.to_string()).collect();
        let noise = noise_text(ratio.noise);
        rows.push(vec![
            plain(&best.input),
            setting.to_string(),
            ratio.with_interval(),
            ties.join(", "),
            noise,
        ]);
    }
    page.table(&["input", "best cut-off", "its speed-up", "cut-offs that tie", "noise"], &rows);
    Ok(())
}
