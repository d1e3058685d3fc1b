//! Turns measurements into the charts and pages in `bench-results/`, and the README's headlines.

mod charts;
mod compare;
mod details;
mod folder;
mod page;
mod peers;
mod speed_up;
mod standings;
mod summary;
mod tables;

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

/// The section of this name. A partial one serves only if there is no whole one.
fn find<'a>(sections: &'a [Section], name: &str) -> Option<&'a Section> {
    sections.iter().filter(|section| section.name == name).min_by_key(|section| section.partial)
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
    if let (None, Some(headlines)) = (&args.out, peers::headlines(&sections)) {
        let path = root().join("README.md");
        let readme = peers::placed_in(&fs::read_to_string(&path)?, &headlines, &sections);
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
    let mut pages = details::pages(sections)?;
    pages.insert(0, summary::page(sections, &pages)?);
    folder::write(&pages, out)?;
    store::save(sections, &out.join(store::FILE))?;
    eprintln!("Wrote the report in {}. Start at README.md, or open report.html.", out.display());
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
