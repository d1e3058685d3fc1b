//! From the fields of a table or an array to cells and gaps.

use super::listed::{Listed, Value};
use super::number::{self, is_nan, is_one, is_zero};
use super::table::{Key, Table};
use super::{Error, Loaded, Options, colour, grid::Grid};

/// Whether the field `name` is a cell. One that is empty never is, nor is `nan` unless it is listed.
pub(super) fn takes(listed: &mut Listed, name: &str) -> bool {
    let colour = colour::parse(name).filter(|_| name.starts_with('#'));
    let value = Value { number: number::value(name), colour, words: &[name] };
    !name.is_empty() && listed.takes(&value, name) && (listed.are_cells || !is_nan(name))
}

pub(super) fn load(table: &Table, format: &str, options: &Options) -> Result<Loaded, Error> {
    let (rows, cols) = table.sides()?;
    let name = |key: Key| table.name(key).to_owned();
    let grid = Grid { rows, cols, key: |cell| table.get(cell), name };
    if let Some(listed) = Listed::new(options)? {
        let takes = |listed: &mut Listed, key| takes(listed, table.name(key));
        return grid.load_listed(format, listed, takes, options);
    }

    let is_cell = table.judged(|name| !name.is_empty() && !is_zero(name));
    let is_odd = table.judged(|name| !name.is_empty() && !is_zero(name) && !is_one(name));
    let rule = match table.fields().find(|&(_, key)| is_odd[key as usize]) {
        None => "1 is a cell",
        Some(_) if options.every_value => "any value but 0 is a cell",
        Some((cell, key)) => {
            let (cells, empty) = (options.spell("cells"), options.spell("empty"));
            let message = format!(
                "the value {:.40?} is neither 0 nor 1; list the values that are cells with {cells}, or \
                 those that are gaps with {empty} (Tiled's CSV export needs {empty}=-1, and its maps use 0)",
                table.name(key)
            );
            return Err(table.fault(cell, message));
        }
    };
    grid.load(|key| is_cell[key as usize], format!("{format}, {rule}"), options)
}
