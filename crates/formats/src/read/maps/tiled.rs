//! What Tiled's XML and JSON maps share: layers, chunks and their encodings, and orientations.

use super::layers::{Frame, Layer, Union};
use super::named;
use super::tileset::{self, Tileset};
use crate::Orientation;
use crate::read::grid::{checked_size, choose};
use crate::read::{Error, Loaded, MAX_AREA, Options, TILE_NUMBER, listed::Listed};
use base64::Engine;
use std::io::Read;
use tilewright_core::{Size, ensure_memory};

#[derive(Default)]
pub(crate) struct Map {
    pub(super) orientation: String,
    pub(super) tile_size: Size,
    /// In an oblique map, how far each row is moved right and each column down, in pixels.
    pub(super) skew: (f64, f64),
    pub(super) layers: Vec<StoredLayer>,
    /// Left empty unless properties are asked for.
    pub(super) tilesets: Vec<Tileset>,
    /// The tilesets and images that it names.
    pub(super) files: Vec<String>,
}

#[derive(Default)]
pub(super) struct StoredLayer {
    /// Its path through the groups.
    pub(super) name: String,
    pub(super) is_infinite: bool,
    /// The x and y offset on the screen, with that of its groups.
    pub(super) offset: (f64, f64),
    /// `base64`, or anything else for a list of numbers.
    pub(super) encoding: String,
    pub(super) compression: String,
    /// A finite layer has just one.
    pub(super) chunks: Vec<Chunk>,
}

pub(super) struct Chunk {
    pub(super) frame: Frame,
    pub(super) data: String,
}

impl Map {
    pub(crate) fn layer_names(&self) -> Vec<String> {
        self.layers.iter().map(|layer| layer.name.clone()).collect()
    }

    pub(crate) fn load(self, options: &Options) -> Result<Loaded, Error> {
        let orientation = self.orientation()?;
        let mut listed = Listed::new(options)?;
        if let Some(listed) = &listed {
            let why = format!(
                "is not a tile number, and those count from 1, with 0 for no tile; for a property or \
                 a class, use {}",
                options.spell("property")
            );
            listed.ensure_each(|item| item.is_number_up_to(TILE_NUMBER), &why)?;
        }
        let names = Vec::from_iter(self.layers.iter().map(|layer| &*layer.name));
        let mut union = Union { layers: Vec::new(), shares_numbers: true };
        for wanted in options.wanted_layers() {
            let stored = &self.layers[choose(&names, wanted, "layer")?];
            let mut layer = stored.decoded()?;
            (layer.tile_size, layer.offset) = self.in_object_space(orientation, stored.offset);
            let cells = layer.cells(listed.as_mut());
            union.layers.push((layer, cells));
        }

        let mut rules = Vec::from_iter(listed.as_ref().map(Listed::rule));
        let mut warnings = Vec::from_iter(listed.and_then(|listed| listed.warning()));
        if !options.properties.is_empty() {
            warnings.extend(tileset::keep_wanted(&mut union, self.tilesets, options)?);
            rules.push(format!("cells have the property or class {:?}", options.properties));
        }
        if orientation != Orientation::Orthogonal {
            warnings.push(format!(
                "the map is {}, so positions are those that Tiled gives its objects, not those on the screen",
                self.orientation
            ));
        }
        let rule = if rules.is_empty() { "any tile is a cell".into() } else { rules.join(", ") };
        let loaded = union.load(format!("Tiled {}, {rule}", union.title()), options)?;
        let origin = loaded.origin.map(|origin| crate::Origin { orientation, ..origin });
        let files = self.files.iter().filter_map(|file| named::path(file, options)).collect();
        Ok(Loaded { origin, warnings, files, ..loaded })
    }

    fn orientation(&self) -> Result<Orientation, Error> {
        let problem = match &*self.orientation {
            "" | "orthogonal" | "unknown" => return Ok(Orientation::Orthogonal),
            "isometric" => return Ok(Orientation::Isometric),
            "oblique" => return Ok(Orientation::Oblique),
            "hexagonal" | "staggered" => "its tiles do not form a square grid",
            _ => "it is not known where its tiles lie",
        };
        Err(Error::invalid(format!("the map is {:.20}, so {problem}", self.orientation)))
    }

    /// The size of a tile, and an offset on the screen, in the coordinates of Tiled's objects.
    fn in_object_space(&self, orientation: Orientation, (x, y): (f64, f64)) -> (Size, (f64, f64)) {
        let (height, width) = (self.tile_size.rows as f64, self.tile_size.cols as f64);
        let (size, (x, y)) = match orientation {
            Orientation::Orthogonal => (self.tile_size, (x, y)),
            // Both axes run along the diamonds' sides, and are measured in tile heights.
            Orientation::Isometric => {
                let (side, sideways) = (self.tile_size.rows, x * height / width);
                (Size::new(side, side), (y + sideways, y - sideways))
            }
            // The screen is the objects' plane, sheared. This undoes the shear.
            Orientation::Oblique => {
                let (right, down) = (self.skew.0 / height, self.skew.1 / width);
                let area = 1.0 - right * down;
                (self.tile_size, ((x - right * y) / area, (y - down * x) / area))
            }
        };
        (size, if x.is_finite() && y.is_finite() { (x, y) } else { (0.0, 0.0) })
    }
}

impl StoredLayer {
    fn decoded(&self) -> Result<Layer, Error> {
        let declared: u128 = self.chunks.iter().map(|chunk| chunk.frame.area() as u128).sum();
        let what = "the area of the board in this file";
        tilewright_core::Error::at_most(what, declared, MAX_AREA, "split the board")?;
        ensure_memory(declared as u64 * 12)?;
        let named = |why| Error::invalid(format!("layer {:?}: {why}", self.name));
        let mut decoded = Vec::new();
        for chunk in &self.chunks {
            decoded.push((chunk.frame, self.tiles(chunk).map_err(named)?));
        }
        let name = self.name.clone();
        if !self.is_infinite
            && let Some((frame, tiles)) = decoded.pop()
        {
            checked_size(frame.rows.into(), frame.cols.into())?;
            return Ok(Layer { name, frame, tiles, ..Layer::default() });
        }

        // An infinite layer has no edges, so its board is the block around its tiles.
        let placed = decoded.iter().flat_map(|(frame, tiles)| {
            let laid = tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0);
            laid.map(|(index, &tile)| (frame.position(index), tile))
        });
        let single = |((top, left), _)| Frame { top, left, rows: 1, cols: 1 };
        let frame = Frame::around(placed.clone().map(single))?;
        ensure_memory(frame.area() as u64 * 4)?;
        let mut tiles = vec![0; frame.area()];
        placed.for_each(|(position, tile)| tiles[frame.index(position)] = tile);
        Ok(Layer { name, frame, tiles, ..Layer::default() })
    }

    fn tiles(&self, chunk: &Chunk) -> Result<Vec<u32>, String> {
        let (area, size) = (chunk.frame.area(), Size::from((chunk.frame.rows, chunk.frame.cols)));
        let tiles: Vec<u32> = if self.encoding == "base64" {
            // Inflating stops just past the size that the layer declares.
            let bytes = self.unpacked(&chunk.data, area as u64 * 4 + 4)?;
            bytes.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile)).collect()
        } else {
            let numbers = chunk.data.split(|c: char| c == ',' || c.is_whitespace());
            let tile = |it: &str| it.parse().map_err(|_| format!("{it:.20?} is not a tile number"));
            numbers.filter(|number| !number.is_empty()).map(tile).collect::<Result<_, _>>()?
        };
        match tiles.len() {
            found if found > area => {
                Err(format!("it holds more than the {area} tiles that its size of {size} allows"))
            }
            found if found < area => {
                Err(format!("it holds {found} tiles, but its size of {size} needs {area}"))
            }
            _ => Ok(tiles.into_iter().map(|tile| tile & TILE_NUMBER).collect()),
        }
    }

    fn unpacked(&self, data: &str, most: u64) -> Result<Vec<u8>, String> {
        let packed = base64::engine::general_purpose::STANDARD
            .decode(String::from_iter(data.split_whitespace()))
            .map_err(|error| format!("its base64 is damaged: {error}"))?;
        let damaged = |error: &dyn std::fmt::Display| {
            format!("its {} data is damaged: {error}", self.compression)
        };
        let stream: Box<dyn Read> = match &*self.compression {
            "" => Box::new(&packed[..]),
            "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
            "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
            "zstd" => Box::new(
                ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(|it| damaged(&it))?,
            ),
            other => {
                return Err(format!(
                    "the compression {other:?} is unknown; save it with zlib, gzip or zstd"
                ));
            }
        };
        let mut bytes = Vec::new();
        stream.take(most).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
        Ok(bytes)
    }
}
