//! Tiled maps in XML.

use super::layers::Frame;
use super::tiled::{Chunk, Map, StoredLayer};
use super::tileset::Tileset;
use crate::read::{Error, Loaded, Options, xml::Element};

pub(crate) fn read(text: &str, options: &Options) -> Result<Loaded, Error> {
    let root = Element::root(text, "map")?;
    let mut map = Map {
        orientation: root.get("orientation")?,
        tile_size: (root.get("tileheight")?, root.get("tilewidth")?).into(),
        skew: (root.get("skewx")?, root.get("skewy")?),
        ..Map::default()
    };
    if !options.properties.is_empty() {
        map.tilesets = root.all("tileset").map(Tileset::from_xml).collect::<Result<_, _>>()?;
    }
    let is_infinite = matches!(&*root.get::<String>("infinite")?, "1" | "true");
    gather(root, &StoredLayer { is_infinite, ..StoredLayer::default() }, &mut map.layers)?;
    map.load(options)
}

/// Adds the tile layers in `group`, which hands down its path and offset in `outer`.
fn gather(
    group: Element<'_>,
    outer: &StoredLayer,
    layers: &mut Vec<StoredLayer>,
) -> Result<(), Error> {
    for element in group.children.into_iter().filter(|it| it.is("group") || it.is("layer")) {
        let (x, y): (f64, f64) = (element.get("offsetx")?, element.get("offsety")?);
        let mut layer = StoredLayer {
            name: outer.name.clone() + &element.get::<String>("name")?,
            offset: (outer.offset.0 + x, outer.offset.1 + y),
            is_infinite: outer.is_infinite,
            ..StoredLayer::default()
        };
        if element.is("group") {
            layer.name.push('/');
            gather(element, &layer, layers)?;
        } else {
            read_data(element, &mut layer)?;
            layers.push(layer);
        }
    }
    Ok(())
}

fn read_data(element: Element<'_>, layer: &mut StoredLayer) -> Result<(), Error> {
    let (whole, mut text) = (frame(&element)?, String::new());
    if let Some(data) = element.children.into_iter().find(|child| child.is("data")) {
        (layer.encoding, layer.compression) = (data.get("encoding")?, data.get("compression")?);
        for chunk in data.children.into_iter().filter(|child| child.is("chunk")) {
            let own = frame(&chunk)?;
            let frame = Frame { top: whole.top + own.top, left: whole.left + own.left, ..own };
            layer.chunks.push(Chunk { frame, data: chunk.text });
        }
        text = data.text;
    }
    // An infinite layer with no tiles has no chunks either.
    layer.is_infinite = !layer.chunks.is_empty() || (layer.is_infinite && text.trim().is_empty());
    if !layer.is_infinite {
        layer.chunks.push(Chunk { frame: whole, data: text });
    }
    Ok(())
}

fn frame(element: &Element<'_>) -> Result<Frame, Error> {
    let (top, left): (i32, i32) = (element.get("y")?, element.get("x")?);
    let (rows, cols) = (element.get("height")?, element.get("width")?);
    Ok(Frame { top: top.into(), left: left.into(), rows, cols })
}
