//! Where measurements are kept. A run leaves its sections in an inbox in the build folder, and the
//! report takes them from there into its own file.

use crate::{Measurements, Section, VERSION, target};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

/// The name of the report's file.
pub const FILE: &str = "measurements.json";

fn inbox() -> PathBuf {
    target().join("measurements")
}

/// Leaves `section` for the report, in place of an earlier one of its kind that is still waiting.
pub fn leave(section: &Section) -> Result<()> {
    let kind = if section.partial { "-partial" } else { "" };
    let file = format!("{}{kind}.json", section.name.replace('/', "-"));
    fs::create_dir_all(inbox())?;
    replace(&inbox().join(file), &serde_json::to_string(section)?)
}

/// The sections that runs have left.
pub fn waiting() -> Result<Vec<Section>> {
    let mut sections = Vec::new();
    for entry in fs::read_dir(inbox()).into_iter().flatten() {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "json") {
            let section = serde_json::from_slice(&fs::read(&path)?);
            sections.push(section.with_context(|| format!("cannot read {}", path.display()))?);
        }
    }
    Ok(sections)
}

/// Adds `new` to `sections` in place of those that it outdates, unless it is outdated itself.
/// Returns whether it was added.
pub fn take_in(sections: &mut Vec<Section>, new: Section) -> bool {
    if sections.iter().any(|old| outdates(old, &new)) {
        return false;
    }
    sections.retain(|old| !outdates(&new, old));
    sections.push(new);
    sections.sort_by(|a, b| (&a.name, a.partial).cmp(&(&b.name, b.partial)));
    true
}

/// Rounds are paired only within one run, so two runs' records cannot be merged. A partial section
/// therefore stands beside the whole one, and never takes its place.
fn outdates(newer: &Section, older: &Section) -> bool {
    newer.name == older.name
        && newer.machine.date >= older.machine.date
        && (older.partial || !newer.partial)
}

/// Reads a report's file.
pub fn load(path: &Path) -> Result<Vec<Section>> {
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

/// Writes a report's file. One record per line keeps its history readable.
pub fn save(sections: &[Section], path: &Path) -> Result<()> {
    let json =
        serde_json::to_string(&Measurements { version: VERSION, sections: sections.into() })?;
    let json = json.replace("{\"strategy\"", "\n{\"strategy\"").replace("{\"name\"", "\n{\"name\"");
    replace(path, &(json + "\n"))
}

/// Whenever this is interrupted, `path` holds either all of the old text or all of the new.
fn replace(path: &Path, text: &str) -> Result<()> {
    let unfinished = path.with_extension("unfinished");
    let written = fs::write(&unfinished, text).and_then(|()| fs::rename(&unfinished, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
