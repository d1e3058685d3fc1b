//! The properties and classes that Tiled's tilesets give their tiles.

use super::property::{Properties, Property};
use super::{layers::Union, named};
use crate::read::xml::{self, Element};
use crate::read::{Error, Options, json, listed::absent_warning};
use roxmltree::Node;
use rustc_hash::FxHashSet;
use serde_json::Value;
use std::collections::BTreeSet;

pub(super) struct Tileset {
    /// The map's number for its tile 0.
    first: u32,
    /// Its file, if it is not in the map.
    source: String,
    tiles: Vec<(u32, Properties)>,
}

/// Tiled 1.9 alone wrote the second.
const CLASS: [&str; 2] = ["type", "class"];

impl Tileset {
    pub(super) fn from_xml(element: Node<'_, '_>) -> Result<Self, Error> {
        let mut tiles = Vec::new();
        for entry in element.all("tile") {
            let classes = CLASS.into_iter().filter_map(|name| entry.attribute(name));
            let mut properties = Properties(classes.map(Property::class).collect());
            properties.add_xml(entry, "");
            tiles.push((entry.get("id")?, properties));
        }
        Ok(Self { first: element.get("firstgid")?, source: element.get("source")?, tiles })
    }

    /// Before Tiled 1.2, `tiles` and `tileproperties` were objects with the tiles' numbers as keys.
    pub(super) fn from_json(json: &Value) -> Self {
        let number = |it: &Value| it.as_u64().and_then(|it| u32::try_from(it).ok()).unwrap_or(0);
        let keyed = |field: &str| {
            let entries = json[field].as_object().into_iter().flatten();
            entries.filter_map(|(key, entry)| Some((key.parse::<u32>().ok()?, entry)))
        };
        let listed =
            json["tiles"].as_array().into_iter().flatten().map(|it| (number(&it["id"]), it));
        let mut tiles = Vec::new();
        for (tile, entry) in listed.chain(keyed("tiles")) {
            let classes = CLASS.into_iter().filter_map(|name| entry[name].as_str());
            let mut properties = Properties(classes.map(Property::class).collect());
            for property in entry["properties"].as_array().into_iter().flatten() {
                properties.add_json_typed(property["name"].as_str().unwrap_or_default(), property);
            }
            tiles.push((tile, properties));
        }
        for (tile, entry) in keyed("tileproperties") {
            let mut properties = Properties::default();
            for (name, value) in entry.as_object().into_iter().flatten() {
                properties.add_json(name, value, false);
            }
            tiles.push((tile, properties));
        }
        let source = json["source"].as_str().unwrap_or_default().to_owned();
        Self { first: number(&json["firstgid"]), source, tiles }
    }

    /// A map in either format may name a tileset in either.
    fn from_file(text: &str) -> Result<Self, Error> {
        if text.trim_start().starts_with('{') {
            Ok(Self::from_json(&json::parse(&json::with_whole_numbers(text), "a Tiled tileset")?))
        } else {
            Self::from_xml(xml::parse(text, "tileset")?.root_element())
        }
    }
}

/// Keeps as cells only the tiles that have one of the options' properties. A tileset's file is read
/// only if one of its tiles is in question. Returns a warning if some property is on none of those.
pub(super) fn keep_wanted(
    union: &mut Union,
    mut tilesets: Vec<Tileset>,
    options: &Options,
) -> Result<Option<String>, Error> {
    let used: BTreeSet<u32> = union.layers.iter().flat_map(|(_, cells)| cells).copied().collect();
    let (mut wanted, mut present) = (FxHashSet::default(), BTreeSet::new());
    let mut absent = Vec::from_iter(options.properties.iter().map(String::as_str));
    // Each tileset's numbers end where the next one's begin.
    tilesets.sort_by_key(|tileset| std::cmp::Reverse(tileset.first));
    let mut end = u32::MAX;
    for Tileset { first, source, mut tiles } in tilesets {
        let own = first..std::mem::replace(&mut end, first);
        if !source.is_empty() && used.range(own.clone()).next().is_some() {
            tiles = named::read("tileset", &source, options, Tileset::from_file)?.tiles;
        }
        for (tile, Properties(properties)) in tiles {
            let tile = first.saturating_add(tile);
            for it in properties.iter().filter(|_| own.contains(&tile) && used.contains(&tile)) {
                wanted.extend(options.properties.iter().any(|asked| it.is(asked)).then_some(tile));
                absent.retain(|asked| !it.is(asked));
                present.insert(it.shown());
            }
        }
    }
    union.layers.iter_mut().for_each(|(_, cells)| cells.retain(|tile| wanted.contains(tile)));
    let present = present.iter().map(String::as_str);
    Ok(absent_warning(&options.spell("property"), absent.into_iter(), present))
}
