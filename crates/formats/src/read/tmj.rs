//! Tiled maps in JSON.

use super::tiled::{Chunk, Layer, Map};
use super::{Error, Loaded, Options};
use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Deserialize)]
struct File<'a> {
    #[serde(default)]
    orientation: String,
    #[serde(default)]
    tileheight: u32,
    #[serde(default)]
    tilewidth: u32,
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

pub(super) fn read(text: &str, options: &Options) -> Result<Loaded, Error> {
    let file: File<'_> = parse_json(text, "a Tiled map")?;
    let mut map = Map {
        orientation: file.orientation,
        tile_size: (file.tileheight, file.tilewidth).into(),
        layers: vec![],
    };
    gather(file.layers, "", (0.0, 0.0), &mut map.layers);
    map.load(options)
}

/// Parses JSON that should be `what`, with the place of any fault.
pub(super) fn parse_json<'a, T: Deserialize<'a>>(text: &'a str, what: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        Error::at(error.line(), error.column().max(1), format!("this is not {what}: {cause}"))
    })
}

fn gather(nodes: Vec<Node<'_>>, path: &str, (x, y): (f64, f64), layers: &mut Vec<(String, Layer)>) {
    for node in nodes {
        let (name, offset) = (format!("{path}{}", node.name), (x + node.offsetx, y + node.offsety));
        let chunk = |node: &Node<'_>| {
            let raw = node.data.map_or("", RawValue::get);
            let data = serde_json::from_str(raw)
                .unwrap_or_else(|_| raw.trim_matches(['[', ']']).to_owned());
            Chunk {
                row: node.y as i32,
                col: node.x as i32,
                size: (node.height, node.width).into(),
                data,
            }
        };
        let chunks = match &node.chunks {
            Some(chunks) => Some(chunks.iter().map(chunk).collect()),
            None => node.data.map(|_| vec![chunk(&node)]),
        };
        gather(node.layers, &format!("{name}/"), offset, layers);
        if let Some(chunks) = chunks {
            let (infinite, encoding, compression) =
                (node.chunks.is_some(), node.encoding, node.compression);
            layers.push((name, Layer { infinite, offset, encoding, compression, chunks }));
        }
    }
}
