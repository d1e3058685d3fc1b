//! What Tiled's XML and JSON maps share: layers, chunks and their encodings.

use super::grid::{Grid, checked_size, choose};
use super::{Error, Loaded, MAX_AREA, Options};
use crate::Origin;
use base64::Engine;
use std::io::Read;
use tilewright_core::{Cell, Size, ensure_memory};

/// The top four bits of a tile say how it is flipped or turned.
const TILE_NUMBER: u32 = 0x0fff_ffff;

#[derive(Default)]
pub(super) struct Map {
    pub(super) orientation: String,
    pub(super) tile_size: Size,
    /// Tile layers, named by their path through the groups.
    pub(super) layers: Vec<(String, Layer)>,
}

#[derive(Default)]
pub(super) struct Layer {
    pub(super) infinite: bool,
    /// The x and y offset in pixels, with that of its groups.
    pub(super) offset: (f64, f64),
    /// `base64`, or anything else for a list of numbers.
    pub(super) encoding: String,
    pub(super) compression: String,
    /// A finite layer has just one.
    pub(super) chunks: Vec<Chunk>,
}

#[derive(Default)]
pub(super) struct Chunk {
    pub(super) row: i32,
    pub(super) col: i32,
    pub(super) size: Size,
    pub(super) data: String,
}

impl Layer {
    fn tiles(&self, chunk: &Chunk) -> Result<Vec<u32>, String> {
        let area = chunk.size.area() as u64;
        let tiles: Vec<u32> = if self.encoding == "base64" {
            let text: String = chunk.data.split_whitespace().collect();
            let packed = base64::engine::general_purpose::STANDARD
                .decode(text)
                .map_err(|error| format!("its base64 is damaged: {error}"))?;
            let damaged = |error: &dyn std::fmt::Display| {
                format!("its {} data is damaged: {error}", self.compression)
            };
            let stream: Box<dyn Read> = match &*self.compression {
                "" => Box::new(&packed[..]),
                "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
                "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
                "zstd" => Box::new(
                    ruzstd::decoding::StreamingDecoder::new(&packed[..])
                        .map_err(|error| damaged(&error))?,
                ),
                other => {
                    return Err(format!(
                        "the compression {other:?} is unknown; save it with zlib, gzip or zstd"
                    ));
                }
            };
            // Inflating stops just past the size that the layer declares.
            let mut bytes = Vec::new();
            stream.take(area * 4 + 4).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
            bytes.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile)).collect()
        } else {
            let numbers = chunk
                .data
                .split(|c: char| c == ',' || c.is_whitespace())
                .filter(|number| !number.is_empty());
            numbers
                .map(|number| {
                    number.parse().map_err(|_| format!("{number:.20?} is not a tile number"))
                })
                .collect::<Result<_, _>>()?
        };
        match tiles.len() as u64 {
            found if found > area => Err(format!(
                "it holds more than the {area} tiles that its size of {} allows",
                chunk.size
            )),
            found if found < area => {
                Err(format!("it holds {found} tiles, but its size of {} needs {area}", chunk.size))
            }
            _ => Ok(tiles.into_iter().map(|tile| tile & TILE_NUMBER).collect()),
        }
    }
}

impl Map {
    pub(super) fn load(self, options: &Options) -> Result<Loaded, Error> {
        if matches!(&*self.orientation, "hexagonal" | "staggered") {
            return Err(Error::invalid(format!(
                "the map is {}, so its tiles do not form a square grid",
                self.orientation
            )));
        }
        let (name, layer) = choose(self.layers, options.layer.as_deref(), "layer")?;
        let declared =
            layer.chunks.iter().fold(0u128, |sum, chunk| sum.saturating_add(chunk.size.area()));
        tilewright_core::Error::at_most(
            "the area of the board in this file",
            declared,
            MAX_AREA,
            "split the board",
        )?;
        ensure_memory(declared as u64 * 12)?;
        let decoded = layer.chunks.iter().map(|chunk| {
            layer.tiles(chunk).map_err(|why| Error::invalid(format!("layer {name:?}: {why}")))
        });
        let decoded: Vec<Vec<u32>> = decoded.collect::<Result<_, _>>()?;

        // An infinite layer has no edges, so its board is the block around its tiles.
        let placed = layer.chunks.iter().zip(&decoded).flat_map(|(chunk, tiles)| {
            let cols = chunk.size.cols as i64;
            (0..).zip(tiles).map(move |(i, &tile)| {
                (i64::from(chunk.row) + i / cols, i64::from(chunk.col) + i % cols, tile)
            })
        });
        let placed = placed.filter(|&(_, _, tile)| tile != 0 || !layer.infinite);
        let edges = placed.clone().map(|(row, col, _)| [row, col, row, col]);
        let edges =
            edges.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
        let [top, left, bottom, right] =
            edges.ok_or_else(|| Error::invalid(format!("layer {name:?} is empty")))?;
        let (rows, cols) = checked_size((bottom - top + 1) as u64, (right - left + 1) as u64)?;
        ensure_memory(u64::from(rows) * u64::from(cols) * 4)?;
        let mut tiles = vec![0; rows as usize * cols as usize];
        placed.for_each(|(row, col, tile)| {
            tiles[((row - top) * i64::from(cols) + col - left) as usize] = tile
        });

        let Size { rows: height, cols: width } = self.tile_size;
        let pixel = (
            left as f64 * width as f64 + layer.offset.0,
            top as f64 * height as f64 + layer.offset.1,
        );
        let origin = Origin { tile: (top, left), pixel, tile_size: self.tile_size };
        load_numbers(&tiles, (rows, cols), &format!("Tiled layer {name:?}"), origin, options)
    }
}

/// The board of a map's layer, in which 0 is no tile.
pub(super) fn load_numbers(
    tiles: &[u32],
    (rows, cols): (u32, u32),
    format: &str,
    origin: Origin,
    options: &Options,
) -> Result<Loaded, Error> {
    let key = |cell: Cell| tiles[cell.row as usize * cols as usize + cell.col as usize];
    let grid = Grid { rows, cols, key, name: |key: u32| key.to_string() };
    let any = || grid.load(|key| key != 0, format!("{format}, any tile is a cell"), options);
    let blank = options.cells.is_none().then_some(0);
    Ok(Loaded {
        origin: Some(origin),
        ..grid.load_listed(format, blank, options).unwrap_or_else(any)?
    })
}
