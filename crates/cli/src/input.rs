//! From the command line's BOARD and `--pieces` to a board and a list of pieces.

use crate::args::ReadArgs;
use crate::report::{advised, note};
use anyhow::{Context, Result, bail, ensure};
use std::{fs::File, io::Read, path::Path};
use tilewright_engine::{Board, Catalogue, Labels, Origin, Size, read, read::PieceList};

/// The largest file that is read: 2 GiB.
const MAX_FILE: u64 = 1 << 31;

pub(crate) struct Input {
    pub(crate) board: Board,
    pub(crate) labels: Option<Labels>,
    pub(crate) origin: Option<Origin>,
    pub(crate) level: Option<String>,
}

/// All that BOARD holds.
pub(crate) struct Project {
    /// One, unless all levels were asked for.
    pub(crate) levels: Vec<Input>,
    /// The format and the contents of its file, if that is a Tiled map.
    pub(crate) map: Option<(read::Format, Vec<u8>)>,
}

/// What becomes of a file's colours or tile numbers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Values {
    Ignored,
    Kept,
    /// They are kept, and each is a cell.
    AllCells,
}

impl Values {
    pub(crate) fn kept_if(by_value: bool) -> Self {
        if by_value { Self::Kept } else { Self::Ignored }
    }
}

/// What messages call `path`.
pub(crate) fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

/// The contents of a file, or of standard input for `-`.
pub(crate) fn bytes(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let too_large = "it is larger than the limit of 2 GiB";
        let mut bytes = Vec::new();
        if path == Path::new("-") {
            std::io::stdin().take(MAX_FILE + 1).read_to_end(&mut bytes)?;
        } else {
            let file = File::open(path)?;
            let length = file.metadata()?.len();
            ensure!(length <= MAX_FILE, too_large);
            bytes.try_reserve_exact(length as usize)?;
            file.take(MAX_FILE + 1).read_to_end(&mut bytes)?;
        }
        ensure!(bytes.len() as u64 <= MAX_FILE, too_large);
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", name(path)))
}

/// The size that BOARD gives, or `None` if it names a file. Write `./8x8` for a file of that name.
pub(crate) fn size(board: &Path, args: &ReadArgs) -> Result<Option<Size>> {
    let text = board.to_string_lossy();
    let meant_as_size = text != "-"
        && text.chars().all(|c| c.is_ascii_digit() || "xX×*,.- ".contains(c))
        && !board.exists();
    let size = match text.parse::<Size>() {
        Err(_) if !meant_as_size => return Ok(None),
        size => size?,
    };
    let has_text = [&args.cells, &args.empty, &args.level].iter().any(|option| option.is_some());
    let has_lists = !args.layer.is_empty() || !args.property.is_empty();
    let has_numbers = args.threshold.is_some() || args.skip_rows.is_some();
    if has_text || has_lists || has_numbers || args.input_format.is_some() {
        bail!("{size} is a size, so the options for reading a file do not apply; leave them out");
    }
    Ok(Some(size))
}

fn options(path: &Path, args: &ReadArgs, values: Values) -> read::Options {
    let mut options = read::Options::default();
    options.format = args.input_format;
    options.cells.clone_from(&args.cells);
    options.empty.clone_from(&args.empty);
    options.layers.clone_from(&args.layer);
    options.properties.clone_from(&args.property);
    options.skip_rows = args.skip_rows;
    options.folder = path.parent().filter(|_| path != Path::new("-")).map(Path::to_owned);
    options.level.clone_from(&args.level);
    options.threshold = args.threshold;
    options.labels = values != Values::Ignored;
    options.every_value = values == Values::AllCells;
    options.flag_prefix = Some("--");
    options
}

/// Loads BOARD, and says on standard error what was read from a file.
pub(crate) fn load(path: &Path, args: &ReadArgs, values: Values) -> Result<Input> {
    let mut levels = load_project(path, args, values)?.levels;
    ensure!(levels.len() == 1, "only rectangles takes --level all; name one level");
    Ok(levels.swap_remove(0))
}

/// As [`load`], for a command that takes all levels.
pub(crate) fn load_project(path: &Path, args: &ReadArgs, values: Values) -> Result<Project> {
    let adjusted = |mut board: Board| {
        if args.invert {
            board.invert();
        }
        args.hole
            .iter()
            .try_for_each(|&hole| board.set(hole, false))
            .context("--hole")
            .map(|()| board)
    };
    if let Some(size) = size(path, args)? {
        let (rows, cols) = Board::ensure_size(size)?;
        let board = adjusted(Board::full(rows, cols)?)?;
        let levels = vec![Input { board, labels: None, origin: None, level: None }];
        return Ok(Project { levels, map: None });
    }
    let (bytes, mut options) = (bytes(path)?, options(path, args, values));
    let in_file = |error: read::Error| advised(error).context(name(path));
    let format = read::format_of(&bytes, path.to_str(), &options).map_err(in_file)?;
    options.format = Some(format);
    let (mut levels, mut warnings) = (Vec::new(), Vec::new());
    for loaded in read::boards(&bytes, path.to_str(), &options).map_err(in_file)? {
        let board = adjusted(loaded.board)?;
        let (size, cells, rule) = (board.size(), board.cell_count(), loaded.rule);
        let inverted = if args.invert { "; then inverted" } else { "" };
        note(format_args!("read {}: {size}, {cells} cells ({rule}{inverted})", name(path)));
        warnings.extend(loaded.warnings);
        levels.push(Input {
            board,
            labels: loaded.labels,
            origin: loaded.origin,
            level: loaded.level,
        });
    }
    if levels.iter().all(|level| level.board.cell_count() == 0) {
        warnings.push("the board has no cells; see --cells and --invert".into());
    }
    warnings.iter().for_each(|warning| note(format_args!("warning: {warning}")));
    // Only a Tiled map is ever written back, and other files may be large.
    let is_tiled = matches!(format, read::Format::Tmx | read::Format::Tmj);
    Ok(Project { levels, map: is_tiled.then_some((format, bytes)) })
}

pub(crate) fn pieces(path: &Path) -> Result<PieceList> {
    let text = path.to_string_lossy();
    if let Some(catalogue) = Catalogue::built_in(&text).filter(|_| is_built_in(&text, path)) {
        return Ok(catalogue.into());
    }
    if let Some(set) = text.split_once(':').and_then(|(set, _)| Catalogue::built_in(set)) {
        let names = Vec::from_iter(set.kinds().iter().map(|kind| &*kind.name)).join(", ");
        ensure!(path.exists(), "--pieces {text}: the pieces of that set are {names}");
    }
    let sets = Catalogue::BUILT_IN.join(", ");
    let bytes = bytes(path).with_context(|| format!("--pieces takes {sets} or a file"))?;
    let list = read::pieces(&bytes, path.to_str()).with_context(|| name(path))?;
    let notes: String = list.notes().iter().map(|note| format!("; {note}")).collect();
    note(format_args!("read {}: {} kinds of piece{notes}", name(path), list.len()));
    Ok(list)
}

/// A file that has the name of a set is read, unless that name has always meant the set.
fn is_built_in(name: &str, path: &Path) -> bool {
    let always = ["dominoes", "trominoes", "tetrominoes", "pentominoes"];
    always.iter().any(|set| set.eq_ignore_ascii_case(name)) || !path.is_file()
}
