//! The object layer in JSON.

use super::{Layer, MARK, Old, Survey};
use crate::read::{Error, json};
use crate::write::colliders::Collider;
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};
use std::ops::Range;

const WHAT: &str = "a Tiled map";

/// The map, or one of its layers.
#[derive(Deserialize, Default)]
#[serde(default)]
struct Node<'a> {
    #[serde(borrow)]
    layers: Vec<&'a RawValue>,
    nextlayerid: Option<&'a RawValue>,
    nextobjectid: Option<&'a RawValue>,
    id: f64,
    name: String,
    offsetx: f64,
    offsety: f64,
    properties: Value,
    objects: Option<Vec<Object>>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Object {
    id: f64,
}

/// Where in `text` the parser found `part`, which borrows from it.
fn place_of(part: &RawValue, text: &str) -> Range<usize> {
    let start = part.get().as_ptr().addr() - text.as_ptr().addr();
    start..start + part.get().len()
}

pub(super) fn survey(text: &str) -> Result<Survey, Error> {
    // Parsing all of it first limits the nesting, which the visit then cannot overrun.
    json::parse::<Value>(text, WHAT)?;
    let map: Node<'_> = json::parse(text, WHAT)?;
    let last = map.layers.last().ok_or(Error::Invalid("the map has no layers".into()))?;
    let mut survey =
        Survey { end: place_of(last, text).end, separator: ",\n  ", ..Survey::default() };
    for (ids, counter) in
        [(&mut survey.layers, map.nextlayerid), (&mut survey.objects, map.nextobjectid)]
    {
        ids.counter = counter.map(|counter| place_of(counter, text));
        ids.next =
            counter.and_then(|counter| counter.get().parse::<f64>().ok()).unwrap_or(0.0) as u64;
    }
    visit(&map, text, (0.0, 0.0), &mut survey)?;
    Ok(survey)
}

fn visit(
    group: &Node<'_>,
    text: &str,
    offset: (f64, f64),
    survey: &mut Survey,
) -> Result<(), Error> {
    for &raw in &group.layers {
        let layer: Node<'_> = json::parse(raw.get(), WHAT)?;
        let objects = Vec::from_iter(layer.objects.iter().flatten().map(|object| object.id as u64));
        let is_marked =
            layer.properties.as_array().into_iter().flatten().any(|it| it["name"] == MARK);
        survey.layers.note(layer.id as u64);
        if is_marked && layer.objects.is_some() && survey.old.is_none() {
            let (place, id) = (place_of(raw, text), layer.id as u64);
            survey.old = Some(Old { place, id, name: layer.name, offset, objects });
        } else {
            objects.into_iter().for_each(|id| survey.objects.note(id));
            visit(&layer, text, (offset.0 + layer.offsetx, offset.1 + layer.offsety), survey)?;
        }
    }
    Ok(())
}

pub(super) fn write(layer: &Layer<'_>) -> String {
    let object = |(id, Collider { value, x, y, width, height }): (u64, &Collider<'_>)| {
        let name = json!(value.unwrap_or_default());
        format!(
            r#"
    {{"id": {id}, "name": {name}, "type": "", "x": {x}, "y": {y}, "width": {width}, "height": {height}, "rotation": 0, "visible": true}}"#
        )
    };
    let objects = Vec::from_iter(layer.numbered().map(object)).join(",");
    let (id, name, (x, y)) = (layer.id, json!(layer.name), layer.offset);
    format!(
        r#"{{"type": "objectgroup", "id": {id}, "name": {name}, "draworder": "topdown", "opacity": 1, "visible": true,
   "x": 0, "y": 0, "offsetx": {x}, "offsety": {y},
   "properties": [{{"name": "{MARK}", "type": "bool", "value": true}}],
   "objects": [{objects}]}}"#
    )
}
