//! Boards from the user's files, read as the command reads them when it is given no options.

use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use tilewright_formats::read::{self, Format, Loaded, Options};

/// A board from a file.
#[derive(Debug)]
pub struct Named {
    /// The file's name, and then its level and layer if it has several.
    pub name: String,
    /// What was read.
    pub loaded: Loaded,
}

/// The file at `path`, or the files in that folder which have the extension of a board's format.
pub fn listed(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let is_board = |file: &PathBuf| {
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        let is_known = extension.parse::<Format>().is_ok() || extension == "json";
        is_known && !name_of(file).starts_with('.') && !file.is_dir()
    };
    let entries = fs::read_dir(path).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = entries.with_context(|| cannot_read(path))?;
    files.retain(is_board);
    files.sort();
    ensure!(!files.is_empty(), "no file in {} has the extension of a board", path.display());
    Ok(files)
}

/// The boards in `files`. A file that a map names, such as its tileset, is not one.
pub fn boards(files: &[PathBuf]) -> Result<Vec<Named>> {
    let results = Vec::from_iter(files.iter().map(|file| boards_in(file)));
    let named = results.iter().flatten().flatten().flat_map(|board| &board.loaded.files);
    let parts_of_maps = Vec::from_iter(named.filter_map(|file| file.canonicalize().ok()));
    let mut boards = Vec::new();
    for (file, result) in files.iter().zip(results) {
        if !file.canonicalize().is_ok_and(|file| parts_of_maps.contains(&file)) {
            boards.extend(result.with_context(|| cannot_read(file))?);
        }
    }
    Ok(boards)
}

/// The name that the boards of `file` start with.
pub fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into()
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

fn boards_in(file: &Path) -> Result<Vec<Named>> {
    let mut options = Options::default();
    options.folder = file.parent().map(Path::to_owned);
    each_choice(&fs::read(file)?, file, name_of(file), &options)
}

/// Where the command would ask for a level or a layer, this takes each in turn.
fn each_choice(bytes: &[u8], file: &Path, name: String, options: &Options) -> Result<Vec<Named>> {
    let (option, choices) = match read::board(bytes, Some(&name_of(file)), options) {
        Err(read::Error::Choose { option, choices, .. }) => (option, choices),
        result => return Ok(vec![Named { name, loaded: result? }]),
    };
    let mut boards = Vec::new();
    for (number, choice) in (1..).zip(&choices) {
        let is_shared = choices.iter().filter(|&other| other == choice).count() > 1;
        let choice = if is_shared { format!("#{number}") } else { choice.clone() };
        let mut options = options.clone();
        let field = if option == "level" { &mut options.level } else { &mut options.layer };
        ensure!(field.replace(choice.clone()).is_none(), "its {option}s cannot be told apart");
        boards.extend(each_choice(bytes, file, format!("{name}, {choice}"), &options)?);
    }
    Ok(boards)
}
