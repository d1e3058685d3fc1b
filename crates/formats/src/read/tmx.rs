//! Tiled maps in XML.

use super::tiled::{Chunk, Layer, Map};
use super::{Error, Loaded, Options};
use quick_xml::events::{BytesStart, Event};
use std::str::FromStr;
use tilewright_core::Size;

/// The deepest nesting of elements.
const DEEPEST: usize = 128;

#[derive(Default)]
struct Parser {
    map: Map,
    /// The names of the open elements.
    open: Vec<Vec<u8>>,
    /// For each open group or layer, its path and offset.
    groups: Vec<(String, (f64, f64))>,
    closed: bool,
}

pub(super) fn read(text: &str, options: &Options) -> Result<Loaded, Error> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut parser = Parser::default();
    while !parser.closed {
        let step = reader
            .read_event()
            .map_err(|error| format!("the XML is damaged: {error}"))
            .and_then(|event| parser.step(event));
        if let Err(message) = step {
            let before = &text.as_bytes()[..text.len().min(reader.buffer_position() as usize)];
            let mut lines = before.split(|&byte| byte == b'\n');
            return Err(Error::at(
                lines.clone().count(),
                lines.next_back().map_or(0, <[u8]>::len).max(1),
                message,
            ));
        }
    }
    parser.map.load(options)
}

fn attribute<T: FromStr + Default>(element: &BytesStart<'_>, name: &str) -> Result<T, String> {
    let Some(found) = element.try_get_attribute(name).map_err(|error| error.to_string())? else {
        return Ok(T::default());
    };
    let value = found.unescape_value().map_err(|error| error.to_string())?;
    value.parse().map_err(|_| format!("{name}={value:.20?} is not a usable number"))
}

fn size(element: &BytesStart<'_>, height: &str, width: &str) -> Result<Size, String> {
    Ok((attribute::<u32>(element, height)?, attribute::<u32>(element, width)?).into())
}

impl Parser {
    fn step(&mut self, event: Event<'_>) -> Result<(), String> {
        match event {
            Event::Start(element) => {
                self.start(&element)?;
                self.open.push(element.name().as_ref().to_vec());
            }
            Event::End(_) => {
                if matches!(self.open.pop().as_deref(), Some(b"group" | b"layer")) {
                    self.groups.pop();
                }
                self.closed = self.open.is_empty();
            }
            Event::Text(text) => self.append(&String::from_utf8_lossy(&text)),
            Event::CData(text) => self.append(&String::from_utf8_lossy(&text)),
            Event::Eof => return Err("the file ends before </map>".into()),
            _ => {}
        }
        Ok(())
    }

    /// The layer whose `<data>` is open, directly or around a `<chunk>`.
    fn layer_in_data(&mut self) -> Option<&mut Layer> {
        let mut open =
            self.open.iter().rev().map(Vec::as_slice).skip_while(|&name| name == b"chunk");
        let inside = open.next() == Some(b"data") && open.next() == Some(b"layer");
        self.map.layers.last_mut().filter(|_| inside).map(|(_, layer)| layer)
    }

    fn append(&mut self, text: &str) {
        if let Some(chunk) = self.layer_in_data().and_then(|layer| layer.chunks.last_mut()) {
            chunk.data.push_str(text);
        }
    }

    fn start(&mut self, element: &BytesStart<'_>) -> Result<(), String> {
        if self.open.len() == DEEPEST {
            return Err(format!("elements are nested more than {DEEPEST} deep"));
        }
        match (self.open.last().map(Vec::as_slice), element.name().as_ref()) {
            (None, b"map") => {
                self.map.orientation = attribute(element, "orientation")?;
                self.map.tile_size = size(element, "tileheight", "tilewidth")?;
            }
            (None, _) => {
                return Err("this XML is not a Tiled map: it should start with <map>".into());
            }
            (_, tag @ (b"group" | b"layer")) => {
                let (path, (x, y)) = self.groups.last().cloned().unwrap_or_default();
                let name = path + &attribute::<String>(element, "name")?;
                let offset = (
                    x + attribute::<f64>(element, "offsetx")?,
                    y + attribute::<f64>(element, "offsety")?,
                );
                self.groups.push((format!("{name}/"), offset));
                if tag == b"layer" {
                    let whole =
                        Chunk { size: size(element, "height", "width")?, ..Chunk::default() };
                    self.map
                        .layers
                        .push((name, Layer { offset, chunks: vec![whole], ..Layer::default() }));
                }
            }
            (Some(b"layer"), b"data") => {
                if let Some((_, layer)) = self.map.layers.last_mut() {
                    (layer.encoding, layer.compression) =
                        (attribute(element, "encoding")?, attribute(element, "compression")?);
                }
            }
            (_, b"chunk") => {
                if let Some(layer) = self.layer_in_data() {
                    if !std::mem::replace(&mut layer.infinite, true) {
                        layer.chunks.clear();
                    }
                    let (row, col) = (attribute(element, "y")?, attribute(element, "x")?);
                    layer.chunks.push(Chunk {
                        row,
                        col,
                        size: size(element, "height", "width")?,
                        data: String::new(),
                    });
                }
            }
            (Some(b"data" | b"chunk"), b"tile") => {
                self.append(&format!("{},", attribute::<u32>(element, "gid")?))
            }
            _ => {}
        }
        Ok(())
    }
}
