//! Tiled maps in JSON.

use super::layers::Frame;
use super::tiled::{Chunk, Map, StoredLayer};
use super::tileset::Tileset;
use crate::read::{Error, Options, json};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};

#[derive(Deserialize)]
struct File<'a> {
    #[serde(default)]
    orientation: String,
    #[serde(default)]
    tileheight: u32,
    #[serde(default)]
    tilewidth: u32,
    #[serde(default)]
    skewx: f64,
    #[serde(default)]
    skewy: f64,
    #[serde(default)]
    tilesets: Value,
    #[serde(borrow)]
    layers: Vec<Node<'a>>,
}

/// A layer, a group or a chunk.
#[derive(Deserialize, Default)]
#[serde(default)]
struct Node<'a> {
    name: String,
    x: f64,
    y: f64,
    height: u32,
    width: u32,
    offsetx: f64,
    offsety: f64,
    encoding: String,
    compression: String,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    chunks: Option<Vec<Node<'a>>>,
    layers: Vec<Node<'a>>,
}

pub(crate) fn parse(text: &str, options: &Options) -> Result<Map, Error> {
    let text = json::with_whole_numbers(text);
    let file: File<'_> = json::parse(&text, "a Tiled map")?;
    let tilesets = file.tilesets.as_array().into_iter().flatten();
    let files = tilesets.clone().flat_map(|tileset| [&tileset["source"], &tileset["image"]]);
    let mut map = Map {
        orientation: file.orientation,
        tile_size: (file.tileheight, file.tilewidth).into(),
        skew: (file.skewx, file.skewy),
        files: files.filter_map(Value::as_str).map(String::from).collect(),
        ..Map::default()
    };
    if !options.properties.is_empty() {
        map.tilesets = tilesets.map(Tileset::from_json).collect();
    }
    gather(file.layers, "", (0.0, 0.0), &mut map.layers);
    Ok(map)
}

fn gather(nodes: Vec<Node<'_>>, path: &str, (x, y): (f64, f64), layers: &mut Vec<StoredLayer>) {
    for node in nodes {
        let (name, offset) = (format!("{path}{}", node.name), (x + node.offsetx, y + node.offsety));
        let chunks = match &node.chunks {
            Some(chunks) => Some(chunks.iter().map(|it| chunk(it, (node.x, node.y))).collect()),
            None => node.data.map(|_| vec![chunk(&node, (0.0, 0.0))]),
        };
        gather(node.layers, &format!("{name}/"), offset, layers);
        if let Some(chunks) = chunks {
            let (is_infinite, encoding, compression) =
                (node.chunks.is_some(), node.encoding, node.compression);
            layers.push(StoredLayer { name, is_infinite, offset, encoding, compression, chunks });
        }
    }
}

/// The tiles of `node`, whose own place counts from `x` and `y`.
fn chunk(node: &Node<'_>, (x, y): (f64, f64)) -> Chunk {
    let raw = node.data.map_or("", RawValue::get);
    let data =
        serde_json::from_str(raw).unwrap_or_else(|_| raw.trim_matches(['[', ']']).to_owned());
    let [top, left] = [y + node.y, x + node.x].map(|at| i64::from(at as i32));
    Chunk { frame: Frame { top, left, rows: node.height, cols: node.width }, data }
}
