//! Reading and writing the file of measurements.

use anyhow::{Context, Result, ensure};
use bench_report::{Measurements, Section, VERSION, inbox};
use std::fs;
use std::path::Path;

pub(crate) const FILE: &str = "measurements.json";

pub(crate) fn load(path: &Path) -> Result<Vec<Section>> {
    let read = || -> Result<Vec<Section>> {
        let Measurements { version, sections } = serde_json::from_slice(&fs::read(path)?)?;
        ensure!(
            version == VERSION,
            "it has version {version}, but this program reads version {VERSION}"
        );
        Ok(sections)
    };
    read().with_context(|| format!("cannot read the measurements in {}", path.display()))
}

/// The stored sections, each replaced whole if a newer one of its name is waiting.
pub(crate) fn renewed(stored: &Path) -> Result<Vec<Section>> {
    let mut sections = if stored.exists() { load(stored)? } else { vec![] };
    let mut renewed = Vec::new();
    for entry in fs::read_dir(inbox()).into_iter().flatten() {
        let path = entry?.path();
        let new: Section = serde_json::from_slice(&fs::read(&path)?)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let is_as_new =
            |old: &Section| old.name == new.name && old.machine.date >= new.machine.date;
        if !sections.iter().any(is_as_new) {
            sections.retain(|old| old.name != new.name);
            renewed.push(new.name.clone());
            sections.push(new);
        }
    }
    ensure!(!sections.is_empty(), "there are no measurements; run `cargo bench` first");
    renewed.sort();
    if renewed.is_empty() {
        eprintln!(
            "No new measurements: using the committed ones. `cargo bench` measures this machine."
        );
    } else {
        let renewed = renewed.join(", ");
        eprintln!("New measurements for {renewed}. Each section names the run that it is from.");
    }
    sections.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(sections)
}

/// One record per line keeps the file's history readable.
pub(crate) fn save(sections: &[Section], path: &Path) -> Result<()> {
    let json =
        serde_json::to_string(&Measurements { version: VERSION, sections: sections.into() })?;
    let json = json.replace("{\"strategy\"", "\n{\"strategy\"").replace("{\"name\"", "\n{\"name\"");
    Ok(fs::write(path, json + "\n")?)
}
