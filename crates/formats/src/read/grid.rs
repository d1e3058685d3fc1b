//! What all board readers share: the size limit, labels, and choosing by name.

use super::{Error, Loaded, MAX_AREA, Options, listed::Listed};
use crate::Labels;
use rustc_hash::{FxHashMap, FxHashSet};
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
        self.with_board(board, rule, options)
    }

    /// As [`Self::load`], once the cells are known.
    pub(super) fn with_board(
        &self,
        board: Board,
        rule: String,
        options: &Options,
    ) -> Result<Loaded, Error> {
        let labels = options.labels.then(|| self.labels()).transpose()?;
        Ok(Loaded {
            board,
            labels,
            origin: None,
            level: None,
            rule,
            warnings: Vec::new(),
            files: Vec::new(),
        })
    }

    fn labels(&self) -> Result<Labels, Error> {
        ensure_memory(u64::from(self.rows) * u64::from(self.cols) * 8)?;
        // Several keys may have one name, and are then one value.
        let (mut value_of_key, mut value_of_name) = (FxHashMap::default(), FxHashMap::default());
        let mut names = Vec::new();
        let values = self.positions().map(&self.key).map(|key| {
            *value_of_key.entry(key).or_insert_with(|| {
                *value_of_name.entry((self.name)(key)).or_insert_with_key(|name| {
                    names.push(name.clone());
                    names.len() as u32 - 1
                })
            })
        });
        Ok(Labels::new(Values::new(self.rows, self.cols, values.collect())?, names)?)
    }

    /// The keys that occur.
    pub(super) fn keys(&self) -> FxHashSet<u32> {
        let mut last = None;
        // Neighbours are mostly alike, which spares most of the hashing.
        self.positions().map(&self.key).filter(|&key| last.replace(key) != Some(key)).collect()
    }

    /// The board that `listed` chooses. `takes` asks it about one key.
    pub(super) fn load_listed(
        &self,
        format: &str,
        mut listed: Listed,
        takes: impl Fn(&mut Listed, u32) -> bool,
        options: &Options,
    ) -> Result<Loaded, Error> {
        let mut cells = self.keys();
        cells.retain(|&key| takes(&mut listed, key));
        let rule = format!("{format}, {}", listed.rule());
        let mut loaded = self.load(|key| cells.contains(&key), rule, options)?;
        loaded.warnings.extend(listed.warning());
        Ok(loaded)
    }
}

/// The place of the one of `names` that is `wanted`, or of the only one. A name may be a path with
/// `/` between groups, and `#2` means the second.
pub(super) fn choose(
    names: &[&str],
    wanted: Option<&str>,
    option: &'static str,
) -> Result<usize, Error> {
    let those = |test: &dyn Fn(usize, &str) -> bool| {
        Vec::from_iter((0..names.len()).filter(|&i| test(i, names[i])))
    };
    let mut found = those(&|_, name| wanted.is_none_or(|wanted| wanted == name));
    if let (Some(wanted), []) = (wanted, &found[..]) {
        found = those(&|i, name| {
            name.rsplit('/').next() == Some(wanted) || wanted == format!("#{}", i + 1)
        });
    }
    let message = match (&found[..], wanted) {
        (&[only], _) => return Ok(only),
        _ if names.is_empty() => {
            return Err(Error::invalid(format!(
                "the file has no {option} that holds a grid of tiles or values"
            )));
        }
        (_, None) => format!("the file has {} {option}s", names.len()),
        ([], Some(wanted)) => format!("no {option} is called {wanted:?}"),
        (_, Some(wanted)) => format!(
            "more than one {option} is called {wanted:?} ('#2' means the second in this list)"
        ),
    };
    Err(Error::Choose { message, option, choices: names.iter().map(|&name| name.into()).collect() })
}
