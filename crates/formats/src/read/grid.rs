//! What all board readers share: the size limit, the options `cells` and `empty`, and labels.

use super::{Error, Loaded, MAX_AREA, Options};
use crate::Labels;
use rustc_hash::FxHashMap;
use tilewright_core::{Board, Cell, Rect, Size, Values, ensure_memory};

/// The sides of a board that a file describes, if it is neither empty nor past the limit.
pub(super) fn checked_size(rows: u64, cols: u64) -> Result<(u32, u32), Error> {
    let size = Size::new(rows, cols);
    tilewright_core::Error::at_most(
        "the area of the board in this file",
        size.area(),
        MAX_AREA,
        "split the board",
    )?;
    if size.area() == 0 {
        return Err(Error::invalid("the board in this file is empty"));
    }
    Ok(size.sides()?)
}

/// A file's grid: a key for each position, and a name for each key.
pub(super) struct Grid<K, N> {
    pub(super) rows: u32,
    pub(super) cols: u32,
    pub(super) key: K,
    pub(super) name: N,
}

impl<K: Fn(Cell) -> u32, N: Fn(u32) -> String> Grid<K, N> {
    fn positions(&self) -> impl Iterator<Item = Cell> + use<K, N> {
        Rect::new(0, 0, self.rows, self.cols).cells()
    }

    /// The board whose cells have the keys that `is_cell` accepts.
    pub(super) fn load(
        &self,
        is_cell: impl Fn(u32) -> bool,
        rule: String,
        options: &Options,
    ) -> Result<Loaded, Error> {
        let board = Board::from_fn(self.rows, self.cols, |cell| is_cell((self.key)(cell)))?;
        let labels = options.labels.then(|| self.labels()).transpose()?;
        Ok(Loaded { board, labels, origin: None, rule, warning: None })
    }

    fn labels(&self) -> Result<Labels, Error> {
        ensure_memory(u64::from(self.rows) * u64::from(self.cols) * 8)?;
        let (mut index, mut names) = (FxHashMap::default(), Vec::new());
        let values = self.positions().map(&self.key).map(|key| {
            *index.entry(key).or_insert_with(|| {
                names.push((self.name)(key));
                names.len() as u32 - 1
            })
        });
        Ok(Labels { values: Values::new(self.rows, self.cols, values.collect())?, names })
    }

    /// The board that the list of values in `cells` or `empty` chooses, if one is given.
    /// `blank` is a key that is a gap under either.
    pub(super) fn load_listed(
        &self,
        format: &str,
        blank: Option<u32>,
        options: &Options,
    ) -> Option<Result<Loaded, Error>> {
        let (list, are_cells) = chosen(options)?;
        let mut names = FxHashMap::default();
        for key in self.positions().map(&self.key) {
            names.entry(key).or_insert_with(|| (self.name)(key));
        }
        let mut listed: Vec<String> = list.split(',').map(super::table::normalised).collect();
        // `XO` names two letters, as it would in a text board.
        if !list.contains(|c: char| c == ',' || c.is_ascii_digit())
            && !names.values().any(|name| name.eq_ignore_ascii_case(&listed[0]))
        {
            listed = list.chars().map(String::from).collect();
        }
        let is_listed = |name: &String| {
            listed.iter().any(|item| {
                item == name || (name.starts_with('#') && item.eq_ignore_ascii_case(name))
            })
        };
        let is_cell: FxHashMap<u32, bool> = names
            .iter()
            .map(|(&key, name)| (key, Some(key) != blank && is_listed(name) == are_cells))
            .collect();
        let rule = format!(
            "{format}, {} the values {listed:?}",
            if are_cells { "cells have" } else { "gaps have" }
        );
        Some(self.load(|key| is_cell[&key], rule, options))
    }
}

/// The text of `cells` or `empty`, and whether it names the cells.
pub(super) fn chosen(options: &Options) -> Option<(&str, bool)> {
    options
        .cells
        .as_deref()
        .map(|cells| (cells, true))
        .or(options.empty.as_deref().map(|empty| (empty, false)))
}

/// The one of `items` that `wanted` names, or the only one. A name may be a path with `/` between
/// groups, and `#2` means the second item.
pub(super) fn choose<T>(
    mut items: Vec<(String, T)>,
    wanted: Option<&str>,
    option: &'static str,
) -> Result<(String, T), Error> {
    let those = |test: &dyn Fn(usize, &str) -> bool| {
        (0..items.len()).filter(|&i| test(i, &items[i].0)).collect::<Vec<_>>()
    };
    let mut found = those(&|_, name| wanted.is_none_or(|wanted| wanted == name));
    if let (Some(wanted), []) = (wanted, &found[..]) {
        found = those(&|i, name| {
            name.rsplit('/').next() == Some(wanted) || wanted == format!("#{}", i + 1)
        });
    }
    let message = match (&found[..], wanted) {
        (&[only], _) => return Ok(items.swap_remove(only)),
        _ if items.is_empty() => {
            return Err(Error::invalid(format!(
                "the file has no {option} that holds a grid of tiles or values"
            )));
        }
        (_, None) => format!("the file has {} {option}s", items.len()),
        ([], Some(wanted)) => format!("no {option} is called {wanted:?}"),
        (_, Some(wanted)) => format!(
            "more than one {option} is called {wanted:?} ('#2' means the second in this list)"
        ),
    };
    Err(Error::Choose {
        message,
        option,
        choices: items.into_iter().map(|(name, _)| name).collect(),
    })
}
