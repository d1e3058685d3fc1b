//! From a size, a diamond or a file to boards.

use super::{Group, Notes, Refusal, Request, Source, diamond};
use crate::board::full_board;
use std::{cmp::Reverse, fmt::Display, path::Path};
use tilewright_core::{Board, Size};
use tilewright_formats::{Labels, Origin, read};

pub(super) struct Input {
    pub(super) board: Board,
    pub(super) labels: Option<Labels>,
    pub(super) origin: Option<Origin>,
    pub(super) level: Option<String>,
}

/// All that the board's file holds.
pub(super) struct Project {
    /// One, unless all levels were asked for.
    pub(super) levels: Vec<Input>,
    /// The format and the contents of the file, if that is a Tiled map.
    pub(super) map: Option<(read::Format, Vec<u8>)>,
}

/// What becomes of a file's colours or tile numbers.
#[derive(PartialEq)]
pub(super) enum Values {
    Ignored,
    Kept,
    /// They are kept, and each is a cell.
    AllCells,
    /// Each pixel is a cell, and takes the nearest of these colours.
    NearestOf(Vec<u32>),
}

impl Values {
    pub(super) fn kept_if(by_value: bool) -> Self {
        if by_value { Self::Kept } else { Self::Ignored }
    }
}

impl Request {
    /// The cells alone, after `invert` and the holes.
    pub fn board(&self, notes: &mut Notes) -> Result<Board, Refusal> {
        Ok(self.load(Values::Ignored, notes)?.board)
    }

    /// The format of the board's file, and the levels and layers that it has.
    pub fn survey(&self) -> Result<read::Survey, Refusal> {
        let source = self.board_source()?;
        let survey = read::survey(&source.bytes()?, Some(&source.name()), &self.read);
        survey.map_err(|error| self.refusal(error).at(source.name()))
    }

    fn board_source(&self) -> Result<&Source, Refusal> {
        self.board.as_ref().ok_or_else(|| Refusal::plain("give a board: a size or a file"))
    }

    /// The size that stands for the board, or `None` if that is a file.
    pub(super) fn size(&self) -> Result<Option<Size>, Refusal> {
        let Some(path) = self.board_source()?.path() else { return Ok(None) };
        let text = path.to_string_lossy();
        let meant_as_size =
            text.chars().all(|c| c.is_ascii_digit() || "xX×*,.- ".contains(c)) && !path.exists();
        let size = match text.parse::<Size>() {
            Err(_) if !meant_as_size => return Ok(None),
            size => size.map_err(|error| self.refusal(error))?,
        };
        self.ensure_nothing_to_read(format_args!("{size} is a size"))?;
        Ok(Some(size))
    }

    /// The board, if it is a size or a diamond. A file that has a diamond's name stays a file.
    fn built_in_board(&self) -> Result<Option<Board>, Refusal> {
        let name = self.board_source()?.path().filter(|path| !path.exists());
        let board = match name.and_then(|name| diamond::order(&name.to_string_lossy())) {
            Some(order) => {
                self.ensure_nothing_to_read("the board is a diamond")?;
                Some(order.and_then(Board::aztec))
            }
            None => self.size()?.map(full_board),
        };
        board.transpose().map_err(|error| self.refusal(error))
    }

    fn ensure_nothing_to_read(&self, because: impl Display) -> Result<(), Refusal> {
        if self.given().any(|setting| setting.group == Group::File) || self.read.layer.is_some() {
            return Err(Refusal::plain(format_args!(
                "{because}, so the options for reading a file do not apply; leave them out"
            )));
        }
        Ok(())
    }

    pub(super) fn load(&self, values: Values, notes: &mut Notes) -> Result<Input, Refusal> {
        let mut levels = self.load_project(values, notes)?.levels;
        if levels.len() > 1 {
            let level = self.spell("level");
            return Err(Refusal::plain(format!(
                "only rectangles takes {level} all; name one level"
            )));
        }
        Ok(levels.swap_remove(0))
    }

    /// As [`Self::load`], for a problem that takes all levels.
    pub(super) fn load_project(
        &self,
        values: Values,
        notes: &mut Notes,
    ) -> Result<Project, Refusal> {
        let Some(board) = self.built_in_board()? else { return self.load_file(values, notes) };
        let board = self.adjusted(board)?;
        let levels = vec![Input { board, labels: None, origin: None, level: None }];
        Ok(Project { levels, map: None })
    }

    fn load_file(&self, values: Values, notes: &mut Notes) -> Result<Project, Refusal> {
        let (has_cells, has_empty) = (self.read.cells.is_some(), self.read.empty.is_some());
        self.ensure_not_both(("cells", has_cells), ("empty", has_empty))?;
        let source = self.board_source()?;
        let (bytes, name) = (source.bytes()?, source.name());
        let in_file = |error: read::Error| self.refusal(error).at(&name);
        let mut options = self.read.clone();
        options.folder =
            source.path().and_then(Path::parent).map(Path::to_owned).or(options.folder);
        options.labels = values != Values::Ignored;
        options.every_value |= matches!(values, Values::AllCells | Values::NearestOf(_));
        if let Values::NearestOf(colours) = values {
            options.nearest_of = colours;
        }
        let format = read::format_of(&bytes, Some(&name), &options).map_err(in_file)?;
        options.format = Some(format);
        let is_tiled = matches!(format, read::Format::Tmx | read::Format::Tmj);
        if is_tiled {
            notes.inputs.set_map(source, format);
        } else {
            notes.inputs.add(source);
        }

        let mut levels = Vec::new();
        for loaded in read::boards(&bytes, Some(&name), &options).map_err(in_file)? {
            let read::Loaded { board, labels, origin, level, rule, warnings, files, .. } = loaded;
            files.into_iter().for_each(|file| notes.inputs.add(&Source::named(file)));
            let board = self.adjusted(board)?;
            let (size, cells) = (board.size(), board.cell_count());
            let inverted = if self.invert { "; then inverted" } else { "" };
            notes.remarks.push(format!("read {name}: {size}, {cells} cells ({rule}{inverted})"));
            if let Some(labels) = labels.as_ref().filter(|_| !options.nearest_of.is_empty()) {
                notes.remarks.push(format!("cells of each colour: {}", tally(&board, labels)));
            }
            notes.warnings.extend(warnings);
            levels.push(Input { board, labels, origin, level });
        }
        if levels.iter().all(|level| level.board.cell_count() == 0) {
            let (cells, invert) = (self.spell("cells"), self.spell("invert"));
            notes.warnings.push(format!("the board has no cells; see {cells} and {invert}"));
        }
        // Only a Tiled map is ever written back, and other files may be large.
        Ok(Project { levels, map: is_tiled.then(|| (format, bytes.into_owned())) })
    }

    fn adjusted(&self, mut board: Board) -> Result<Board, Refusal> {
        if self.invert {
            board.invert();
        }
        self.leave_out_holes(&mut board)?;
        Ok(board)
    }

    pub(super) fn leave_out_holes(&self, board: &mut Board) -> Result<(), Refusal> {
        let cleared = self.holes.iter().try_for_each(|&hole| board.set(hole, false));
        cleared.map_err(|error| self.refusal(error).at(self.spell("hole")))
    }
}

/// How many cells have each value, from the commonest down.
fn tally(board: &Board, labels: &Labels) -> String {
    let mut counts = Vec::from_iter(labels.names.iter().map(|name| (0u64, name)));
    for value in board.cells().filter_map(|cell| labels.values.get(cell)) {
        counts[value as usize].0 += 1;
    }
    counts.retain(|&(count, _)| count > 0);
    counts.sort_by_key(|&(count, name)| (Reverse(count), name));
    Vec::from_iter(counts.iter().map(|(count, name)| format!("{count} {name}"))).join(", ")
}
