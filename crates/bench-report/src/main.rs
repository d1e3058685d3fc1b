//! Turns measurements into the charts and pages in `bench-results/`, and the README's headlines.

mod charts;
mod compare;
mod headlines;
mod opening;
mod page;
mod results;
mod sections;

use anyhow::{Context, Result, ensure};
use bench_report::{Section, root, store};
use clap::Parser;
use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Draws the charts and writes the report, from new measurements where there are some, and from the
/// committed ones otherwise.
#[derive(Parser)]
struct Args {
    /// Compare with the measurements.json of another run, and write nothing
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Use only the measurements in this file
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Where to write [default: bench-results, and the headlines in README.md]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

fn run(args: Args) -> Result<()> {
    let results = root().join("bench-results");
    let sections = match &args.from {
        Some(file) => store::load(file)?,
        None => renewed(&results.join(store::FILE))?,
    };
    if let Some(baseline) = args.baseline {
        let comparison = compare::markdown(&store::load(&baseline)?, &sections);
        // A reader that stops early, such as `head`, is no failure.
        let _ = std::io::stdout().write_all(comparison.as_bytes());
        return Ok(());
    }
    let out = args.out.as_ref().unwrap_or(&results);
    write_report(&sections, out).with_context(|| format!("cannot write in {}", out.display()))?;
    if let (None, Some(headlines)) = (&args.out, headlines::markdown(&sections)) {
        let path = root().join("README.md");
        let readme = headlines::placed_in(&fs::read_to_string(&path)?, &headlines);
        fs::write(&path, readme.context("README.md has lost the markers around its headlines")?)?;
    }
    Ok(())
}

/// The stored sections, with those that runs have left since.
fn renewed(stored: &Path) -> Result<Vec<Section>> {
    let mut sections = if stored.exists() { store::load(stored)? } else { vec![] };
    let mut renewed = BTreeSet::new();
    for section in store::waiting()? {
        let name = section.name.clone();
        if store::take_in(&mut sections, section) {
            renewed.insert(name);
        }
    }
    ensure!(!sections.is_empty(), "there are no measurements; run `cargo bench` first");
    if renewed.is_empty() {
        eprintln!(
            "No new measurements: using the stored ones. `cargo bench` measures this machine."
        );
    } else {
        let renewed = Vec::from_iter(renewed).join(", ");
        eprintln!(
            "New measurements for {renewed}. The report names the run that each part is from."
        );
    }
    Ok(sections)
}

fn write_report(sections: &[Section], out: &Path) -> Result<()> {
    let page = sections::report(sections)?;
    fs::create_dir_all(out.join("charts"))?;
    let chart_file = |name: &str| out.join(format!("charts/{name}.svg"));
    // The last report's charts go, since this one may have others. Files that it did not show stay.
    for name in page::charts_in(&fs::read_to_string(out.join("README.md")).unwrap_or_default()) {
        if chart_file(name).exists() {
            fs::remove_file(chart_file(name))?;
        }
    }
    for (name, svg) in &page.charts {
        fs::write(chart_file(name), svg)?;
    }
    fs::write(out.join("README.md"), &page.markdown)?;
    fs::write(out.join("report.html"), page.html())?;
    store::save(sections, &out.join(store::FILE))?;
    let (charts, out) = (page.charts.len(), out.display());
    eprintln!("Wrote {charts} charts, README.md, report.html and {} in {out}", store::FILE);
    Ok(())
}

fn main() -> ExitCode {
    match run(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
