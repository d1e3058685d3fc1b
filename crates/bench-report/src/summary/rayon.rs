//! The sequential tromino recursion against the same one under rayon.

use crate::charts::{Axis, lines};
use crate::find;
use crate::page::{Page, counted};
use crate::speed_up::{SpeedUps, k_of, on_all_cores};
use anyhow::Result;
use bench_report::Section;
use bench_report::numbers::{number, span};
use bench_report::paired::noise_text;

/// A cell holds its piece's number as a `u32`.
const BYTES_PER_CELL: f64 = 4.0;

pub(super) fn write(page: &mut Page, sections: &[Section]) -> Result<()> {
    let Some(section) = find(sections, "tromino") else { return Ok(()) };
    let speed_ups = SpeedUps::of_rayon(section);
    let [(least_k, _), .., (top_k, at_top)] = speed_ups.0[..] else { return Ok(()) };
    let (break_even, fresh) =
        (find(sections, "tromino-break-even"), find(sections, "tromino-fresh"));
    let threads = counted(section.machine.cores, "thread");

    page.text("## Sequential against rayon");
    page.measured([Some(section), break_even, fresh].into_iter().flatten());
    page.text(
        "[`recursive`](../docs/methods.md#trominoes) covers the four quadrants of a 2^k × 2^k board in \
         turn, and `parallel` covers them under `rayon::join`. `fill` only writes as many bytes, to \
         show what the memory can take. `cargo bench -- tromino` measures your machine up to k = 14, \
         and `cargo bench --bench large -- tromino` as far as its memory allows.",
    );
    let fill = SpeedUps::of(section, "fill t1", &on_all_cores(section, "fill"));
    let title = format!("Speed-up on {threads}, over one");
    let axes = (Axis::whole_numbers("k"), Axis::from_zero("speed-up", "×"));
    let both = [speed_ups.line("recursion"), fill.line("plain fill")];
    page.chart("speed-up", lines(&title, axes, Some(1.0), both)?);

    let all = span(speed_ups.0.iter().map(|(_, ratio)| ratio.median()));
    let noise = at_top.noise.map(|_| format!("; noise {}", noise_text(at_top.noise)));
    let findings = [
        Some(format!(
            "On {threads}, **`parallel` is {all} as fast** from k = {least_k} to {top_k}, and \
             {at_top} at the top ({}{}).",
            at_top.interval(),
            noise.unwrap_or_default()
        )),
        break_even.map(where_threads_pay),
        limit_at_the_top(section),
        fresh.and_then(page_faults),
    ];
    let items = findings.into_iter().flatten().map(|finding| format!("- {finding}"));
    page.text(&Vec::from_iter(items).join("\n"));
    Ok(())
}

fn where_threads_pay(section: &Section) -> String {
    let largest = section.records.iter().map(k_of).max().unwrap_or(0);
    let [awake, asleep] = SpeedUps::of_splitting(section).map(|it| match it.paying_from() {
        Some(k) => format!("pay from k = {k}"),
        None => format!("do not pay up to k = {largest}"),
    });
    format!("**Threads {asleep}** if they must be woken first; in a busy loop they {awake}.")
}

/// There are two ceilings on the speed-up: the number of cores, and the speed of `fill`.
fn limit_at_the_top(section: &Section) -> Option<String> {
    let (parallel, fill) = (on_all_cores(section, "parallel"), on_all_cores(section, "fill"));
    let top = section.of(&parallel).last()?;
    let time = |strategy| Some(section.paced(section.record(strategy, &top.input)?)?[0]);
    let rate = |time| format!("{} GB/s", number(BYTES_PER_CELL * top.cells as f64 / time / 1e9));
    let ceiling = time("recursive t1")? / time(&fill)?;
    let limit = if ceiling > section.machine.cores as f64 {
        "the number of cores"
    } else {
        "memory bandwidth"
    };
    Some(format!(
        "**At k = {} the limit is {limit}.** `parallel` writes {} and `fill` {}, so the memory \
         allows a speed-up of {}×.",
        k_of(top),
        rate(time(&parallel)?),
        rate(time(&fill)?),
        number(ceiling)
    ))
}

fn page_faults(section: &Section) -> Option<String> {
    let record = section.of("parallel Vec").last()?;
    let ratio = |slow, fast| Some(number(section.ratio(slow, fast, &record.input)?.median()));
    Some(format!(
        "**In a new `Vec`, page faults make `parallel` take {}× as long** (k = {}). The speed-up is \
         then {}×, and `fill` allows {}×.",
        ratio("parallel Vec", "parallel, reused")?,
        k_of(record),
        ratio("recursive Vec", "parallel Vec")?,
        ratio("recursive Vec", "fill Vec")?,
    ))
}
