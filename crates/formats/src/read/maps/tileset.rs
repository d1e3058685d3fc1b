//! The properties and classes that Tiled's tilesets give their tiles.

use super::{layers::Union, named};
use crate::read::{Error, Options, json, listed::absent_warning, xml::Element};
use rustc_hash::FxHashSet;
use serde_json::Value;
use std::collections::BTreeSet;

pub(super) struct Tileset {
    /// The map's number for its tile 0.
    first: u32,
    /// Its file, if it is not in the map.
    source: String,
    traits: Vec<Trait>,
}

/// A property of one tile. Its class is one too, with no `name`.
struct Trait {
    tile: u32,
    name: Option<String>,
    value: String,
}

impl Trait {
    /// Whether it is what `NAME` or `NAME=VALUE` asks for. A box that is not ticked is no property.
    fn is(&self, wanted: &str) -> bool {
        let number = |text: &str| text.parse::<f64>().ok();
        let equals = |value: &str| {
            let is_flag = matches!(&*self.value, "true" | "false");
            self.value == value
                || (is_flag && self.value.eq_ignore_ascii_case(value))
                || number(value).is_some_and(|value| Some(value) == number(&self.value))
        };
        match (&self.name, wanted.split_once('=')) {
            (Some(own), None) => own == wanted && self.value != "false",
            (Some(own), Some((name, value))) => own == name.trim() && equals(value.trim()),
            (None, None) => self.value == wanted,
            (None, Some((name, value))) => matches!(name, "class" | "type") && self.value == value,
        }
    }

    fn shown(&self) -> String {
        format!("{}={}", self.name.as_deref().unwrap_or("class"), self.value)
    }
}

impl Tileset {
    pub(super) fn from_xml(element: &Element<'_>) -> Result<Self, Error> {
        let mut traits = Vec::new();
        for entry in element.all("tile") {
            let tile = entry.get("id")?;
            // Tiled 1.9 alone wrote `class`.
            for value in [entry.get::<String>("type")?, entry.get("class")?] {
                traits.extend((!value.is_empty()).then_some(Trait { tile, name: None, value }));
            }
            for property in entry.all("properties").flat_map(|list| list.all("property")) {
                // A text of several lines stands between the tags.
                let value = property.get::<String>("value")? + property.text.trim();
                traits.push(Trait { tile, name: Some(property.get("name")?), value });
            }
        }
        Ok(Self { first: element.get("firstgid")?, source: element.get("source")?, traits })
    }

    /// Before Tiled 1.2, `tiles` and `tileproperties` were objects with the tiles' numbers as keys.
    pub(super) fn from_json(json: &Value) -> Self {
        let number = |it: &Value| it.as_u64().and_then(|it| u32::try_from(it).ok()).unwrap_or(0);
        let text = |it: &Value| it.as_str().map_or_else(|| it.to_string(), str::to_owned);
        let keyed = |field: &str| {
            let entries = json[field].as_object().into_iter().flatten();
            entries.filter_map(|(key, entry)| Some((key.parse::<u32>().ok()?, entry)))
        };
        let listed =
            json["tiles"].as_array().into_iter().flatten().map(|it| (number(&it["id"]), it));
        let mut traits = Vec::new();
        for (tile, entry) in listed.chain(keyed("tiles")) {
            for class in [&entry["type"], &entry["class"]].into_iter().filter_map(Value::as_str) {
                traits.push(Trait { tile, name: None, value: class.to_owned() });
            }
            for property in entry["properties"].as_array().into_iter().flatten() {
                let (name, value) = (Some(text(&property["name"])), text(&property["value"]));
                traits.push(Trait { tile, name, value });
            }
        }
        for (tile, properties) in keyed("tileproperties") {
            for (name, value) in properties.as_object().into_iter().flatten() {
                traits.push(Trait { tile, name: Some(name.clone()), value: text(value) });
            }
        }
        let source = json["source"].as_str().unwrap_or_default().to_owned();
        Self { first: number(&json["firstgid"]), source, traits }
    }

    /// A map in either format may name a tileset in either.
    fn from_file(text: &str) -> Result<Self, Error> {
        if text.trim_start().starts_with('{') {
            Ok(Self::from_json(&json::parse(&json::with_whole_numbers(text), "a Tiled tileset")?))
        } else {
            Self::from_xml(&Element::root(text, "tileset")?)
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
    for Tileset { first, source, mut traits } in tilesets {
        let own = first..std::mem::replace(&mut end, first);
        if !source.is_empty() && used.range(own.clone()).next().is_some() {
            traits = named::read("tileset", &source, options, Tileset::from_file)?.traits;
        }
        for it in traits {
            let tile = first.saturating_add(it.tile);
            if own.contains(&tile) && used.contains(&tile) {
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
