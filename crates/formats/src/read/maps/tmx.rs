//! Tiled maps in XML.

use super::layers::Frame;
use super::tiled::{Chunk, Map, StoredLayer};
use super::tileset::Tileset;
use crate::read::xml::{self, Element};
use crate::read::{Error, Options};
use roxmltree::Node;

pub(crate) fn parse(text: &str, options: &Options) -> Result<Map, Error> {
    let document = xml::parse(text, "map")?;
    let root = document.root_element();
    let sources = root.descendants().filter_map(|element| element.attribute("source"));
    let mut map = Map {
        orientation: root.get("orientation")?,
        tile_size: (root.get("tileheight")?, root.get("tilewidth")?).into(),
        skew: (root.get("skewx")?, root.get("skewy")?),
        files: sources.map(String::from).collect(),
        ..Map::default()
    };
    if !options.properties.is_empty() {
        map.tilesets = root.all("tileset").map(Tileset::from_xml).collect::<Result<_, _>>()?;
    }
    let is_infinite = matches!(root.attribute("infinite"), Some("1" | "true"));
    gather(root, &StoredLayer { is_infinite, ..StoredLayer::default() }, &mut map.layers)?;
    Ok(map)
}

/// Adds the tile layers in `group`, which hands down its path and offset in `outer`.
fn gather(
    group: Node<'_, '_>,
    outer: &StoredLayer,
    layers: &mut Vec<StoredLayer>,
) -> Result<(), Error> {
    for element in group.children().filter(|it| matches!(it.tag_name().name(), "group" | "layer")) {
        let (x, y): (f64, f64) = (element.get("offsetx")?, element.get("offsety")?);
        let mut layer = StoredLayer {
            name: outer.name.clone() + element.attribute("name").unwrap_or_default(),
            offset: (outer.offset.0 + x, outer.offset.1 + y),
            is_infinite: outer.is_infinite,
            ..StoredLayer::default()
        };
        if element.has_tag_name("group") {
            layer.name.push('/');
            gather(element, &layer, layers)?;
        } else {
            read_data(element, &mut layer)?;
            layers.push(layer);
        }
    }
    Ok(())
}

fn read_data(element: Node<'_, '_>, layer: &mut StoredLayer) -> Result<(), Error> {
    let (whole, mut text) = (frame(element)?, String::new());
    if let Some(data) = element.all("data").next() {
        (layer.encoding, layer.compression) = (data.get("encoding")?, data.get("compression")?);
        for chunk in data.all("chunk") {
            let own = frame(chunk)?;
            let frame = Frame { top: whole.top + own.top, left: whole.left + own.left, ..own };
            layer.chunks.push(Chunk { frame, data: tiles(chunk)? });
        }
        text = tiles(data)?;
    }
    // An infinite layer with no tiles has no chunks either.
    layer.is_infinite = !layer.chunks.is_empty() || (layer.is_infinite && text.trim().is_empty());
    if !layer.is_infinite {
        layer.chunks.push(Chunk { frame: whole, data: text });
    }
    Ok(())
}

/// The oldest encoding has an element for each tile. Those become a list of numbers.
fn tiles(data: Node<'_, '_>) -> Result<String, Error> {
    let mut text = data.own_text();
    for tile in data.all("tile") {
        text += &format!("{},", tile.get::<u32>("gid")?);
    }
    Ok(text)
}

fn frame(element: Node<'_, '_>) -> Result<Frame, Error> {
    let (top, left): (i32, i32) = (element.get("y")?, element.get("x")?);
    let (rows, cols) = (element.get("height")?, element.get("width")?);
    Ok(Frame { top: top.into(), left: left.into(), rows, cols })
}
