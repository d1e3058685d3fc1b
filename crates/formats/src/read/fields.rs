//! Grids of numbers or words, from a table or an array.

use super::listed::{Listed, Value};
use super::{Error, Loaded, Options, colour, grid::Grid};
use tilewright_core::{Cell, Rect};

/// Each position's key is a place in `names`. The first name is empty, and is always a gap.
pub(super) struct Fields<'a, K> {
    pub(super) rows: u32,
    pub(super) cols: u32,
    pub(super) key: K,
    pub(super) names: &'a [String],
}

fn is_zero(name: &str) -> bool {
    name == "0" || name.eq_ignore_ascii_case("false") || name.eq_ignore_ascii_case("nan")
}

fn is_one(name: &str) -> bool {
    name == "1" || name.eq_ignore_ascii_case("true")
}

fn takes(listed: &mut Listed, name: &str) -> bool {
    let flag =
        [("false", 0.0), ("true", 1.0)].into_iter().find(|it| it.0.eq_ignore_ascii_case(name));
    let number = name.parse().ok().or(flag.map(|(_, number)| number));
    let colour = colour::parse(name).filter(|_| name.starts_with('#'));
    !name.is_empty() && listed.takes(&Value { number, colour, word: Some(name) }, name)
}

/// For each of `names`, whether it spells out a gap.
pub(super) fn gaps(names: &[String], mut listed: Option<Listed>) -> Vec<bool> {
    let is_gap = |name: &String| match &mut listed {
        Some(listed) => !name.is_empty() && !takes(listed, name),
        None => is_zero(name),
    };
    names.iter().map(is_gap).collect()
}

impl<K: Fn(Cell) -> u32> Fields<'_, K> {
    /// `fault` gives a message its place in the file.
    pub(super) fn load(
        self,
        format: &str,
        fault: impl FnOnce(Cell, String) -> Error,
        options: &Options,
    ) -> Result<Loaded, Error> {
        let Self { rows, cols, key, names } = self;
        let name = |key: u32| &*names[key as usize];
        let grid = Grid { rows, cols, key: &key, name: |key| name(key).to_owned() };
        if let Some(listed) = Listed::new(options)? {
            return grid.load_listed(
                format,
                listed,
                |listed, key| takes(listed, name(key)),
                options,
            );
        }
        let is_cell = Vec::from_iter(names.iter().map(|name| !name.is_empty() && !is_zero(name)));
        let is_odd =
            Vec::from_iter(names.iter().zip(&is_cell).map(|(name, &is)| is && !is_one(name)));
        let odd = Rect::new(0, 0, rows, cols).cells().find(|&cell| is_odd[key(cell) as usize]);
        let rule = match odd {
            None => "1 is a cell",
            Some(_) if options.every_value => "any value but 0 is a cell",
            Some(cell) => {
                let (cells, empty) = (options.spell("cells"), options.spell("empty"));
                let message = format!(
                    "the value {:.40?} is neither 0 nor 1; list the values that are cells with {cells}, or \
                     those that are gaps with {empty} (Tiled's CSV export needs {empty}=-1, and its maps use 0)",
                    name(key(cell))
                );
                return Err(fault(cell, message));
            }
        };
        grid.load(|key| is_cell[key as usize], format!("{format}, {rule}"), options)
    }
}
