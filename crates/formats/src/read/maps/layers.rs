//! Layers of tiles, and their union as one board.

use crate::Origin;
use crate::read::grid::{Grid, checked_size};
use crate::read::listed::{Listed, Value};
use crate::read::{Error, Loaded, Options};
use rustc_hash::{FxHashMap, FxHashSet};
use tilewright_core::{Cell, Size, ensure_memory};

/// A block of positions in a map.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Frame {
    pub(super) top: i64,
    pub(super) left: i64,
    pub(super) rows: u32,
    pub(super) cols: u32,
}

impl Frame {
    /// The smallest that holds all of `frames`. Fails past the limit on a board's size.
    pub(super) fn around(frames: impl Iterator<Item = Self> + Clone) -> Result<Self, Error> {
        let frames = frames.filter(|frame| frame.area() > 0);
        let (Some(top), Some(left)) =
            (frames.clone().map(|it| it.top).min(), frames.clone().map(|it| it.left).min())
        else {
            return Ok(Self::default());
        };
        let rows = frames.clone().map(|it| it.top - top + i64::from(it.rows)).max().unwrap_or(0);
        let cols = frames.map(|it| it.left - left + i64::from(it.cols)).max().unwrap_or(0);
        let (rows, cols) = checked_size(rows as u64, cols as u64)?;
        Ok(Self { top, left, rows, cols })
    }

    pub(super) fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// The map's row and column of the position that comes at `index` in reading order.
    pub(super) fn position(self, index: usize) -> (i64, i64) {
        let cols = self.cols as usize;
        (self.top + (index / cols) as i64, self.left + (index % cols) as i64)
    }

    /// The inverse of [`Self::position`].
    pub(super) fn index(self, (row, col): (i64, i64)) -> usize {
        (row - self.top) as usize * self.cols as usize + (col - self.left) as usize
    }
}

#[derive(Default)]
pub(super) struct Layer {
    pub(super) name: String,
    pub(super) frame: Frame,
    /// The x and y of the map's position (0, 0) in this layer, in pixels.
    pub(super) offset: (f64, f64),
    pub(super) tile_size: Size,
    /// One for each position; 0 is no tile.
    pub(super) tiles: Vec<u32>,
    /// Tiles that lie under others, each with its index.
    pub(super) hidden: Vec<(usize, u32)>,
    /// Whether the editor numbers tiles from 0, so that each is stored as one more.
    pub(super) counts_from_zero: bool,
    /// What tiles are called: each by its own name, and by that of its group.
    pub(super) names: FxHashMap<u32, Vec<String>>,
}

impl Layer {
    /// The tiles that occur, with 0 if there is an empty position.
    pub(super) fn distinct(&self) -> FxHashSet<u32> {
        let runs = self.tiles.chunk_by(|a, b| a == b).map(|run| run[0]);
        runs.chain(self.hidden.iter().map(|&(_, tile)| tile)).collect()
    }

    fn number(&self, tile: u32) -> Option<u32> {
        tile.checked_sub(self.counts_from_zero.into())
    }

    /// The tiles that are cells. An empty position is one only if 0 is listed as such.
    pub(super) fn cells(&self, listed: Option<&mut Listed>) -> FxHashSet<u32> {
        let mut cells = self.distinct();
        let Some(listed) = listed else {
            cells.remove(&0);
            return cells;
        };
        cells.retain(|&tile| {
            let Some(number) = self.number(tile) else { return false };
            let words = Vec::from_iter(self.names.get(&tile).into_iter().flatten().map(|it| &**it));
            let shown = match words[..] {
                [] => number.to_string(),
                _ => format!("{number} ({})", words.join(" in ")),
            };
            let value = Value { number: Some(number.into()), words: &words, colour: None };
            listed.takes(&value, &shown) && (tile != 0 || listed.are_cells)
        });
        cells
    }

    /// Its frame among the positions of `first`. Fails unless their tiles line up.
    fn frame_beside(&self, first: &Self) -> Result<Frame, Error> {
        let tiles = |own: f64, other: f64, side: u64| {
            let shift = if own == other { 0.0 } else { (own - other) / side as f64 };
            (shift.fract() == 0.0 && shift.abs() < u32::MAX.into()).then_some(shift as i64)
        };
        let down = tiles(self.offset.1, first.offset.1, self.tile_size.rows);
        let across = tiles(self.offset.0, first.offset.0, self.tile_size.cols);
        match down.zip(across).filter(|_| self.tile_size == first.tile_size) {
            Some((down, across)) => Ok(Frame {
                top: self.frame.top + down,
                left: self.frame.left + across,
                ..self.frame
            }),
            None => Err(Error::invalid(format!(
                "the tiles of layers {:?} and {:?} differ in size or offset, so they have no union; \
                 take them one at a time",
                first.name, self.name
            ))),
        }
    }
}

/// One or more layers, each with its tiles that are cells.
pub(super) struct Union {
    pub(super) layers: Vec<(Layer, FxHashSet<u32>)>,
    /// Whether a number means the same in all of them.
    pub(super) shares_numbers: bool,
}

impl Union {
    /// Such as `layers "A" and "B"`.
    pub(super) fn title(&self) -> String {
        let names =
            Vec::from_iter(self.layers.iter().map(|(layer, _)| format!("{:?}", layer.name)));
        format!("layer{} {}", if names.len() > 1 { "s" } else { "" }, names.join(" and "))
    }

    /// A position has the value of the first layer in which it is a cell.
    pub(super) fn load(&self, rule: String, options: &Options) -> Result<Loaded, Error> {
        let first = &self.layers[0].0;
        let frames = self.layers.iter().map(|(layer, _)| layer.frame_beside(first));
        let frames: Vec<Frame> = frames.collect::<Result<_, _>>()?;
        let frame = Frame::around(frames.iter().copied())?;
        ensure_memory(frame.area() as u64 * 5)?;

        // A key is a place in `values`. The first is that of positions outside every layer.
        let (mut keys, mut values) = (vec![0; frame.area()], vec![("0".to_owned(), false)]);
        let mut key_of = FxHashMap::from_iter([(values[0].clone(), 0)]);
        for ((layer, cells), own) in self.layers.iter().zip(frames) {
            let mut key_of_tile = FxHashMap::default();
            for (index, tile) in
                layer.tiles.iter().copied().enumerate().chain(layer.hidden.iter().copied())
            {
                let key = *key_of_tile.entry(tile).or_insert_with(|| {
                    let value = (self.name(layer, tile), cells.contains(&tile));
                    *key_of.entry(value).or_insert_with_key(|value| {
                        values.push(value.clone());
                        values.len() as u32 - 1
                    })
                });
                let held = &mut keys[frame.index(own.position(index))];
                if *held == 0 || (values[key as usize].1 && !values[*held as usize].1) {
                    *held = key;
                }
            }
        }

        let key = |cell: Cell| keys[cell.row as usize * frame.cols as usize + cell.col as usize];
        let name = |key: u32| values[key as usize].0.clone();
        let grid = Grid { rows: frame.rows, cols: frame.cols, key, name };
        let mut loaded = grid.load(|key| values[key as usize].1, rule, options)?;
        let Size { rows: height, cols: width } = first.tile_size;
        let x = frame.left as f64 * width as f64 + first.offset.0;
        let y = frame.top as f64 * height as f64 + first.offset.1;
        loaded.origin = Some(Origin::new((frame.top, frame.left), (x, y), first.tile_size));
        Ok(loaded)
    }

    fn name(&self, layer: &Layer, tile: u32) -> String {
        let number = layer.number(tile).map_or(-1, i64::from);
        let is_plain = self.shares_numbers || self.layers.len() == 1;
        if is_plain { number.to_string() } else { format!("{}/{number}", layer.name) }
    }
}
