//! The object layer in JSON.

use super::{Edit, MARK, NAME, Old, Survey};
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
    offsetx: Option<&'a RawValue>,
    offsety: Option<&'a RawValue>,
    properties: Value,
    objects: Option<&'a RawValue>,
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

fn number(field: Option<&RawValue>) -> f64 {
    field.and_then(|field| field.get().parse().ok()).unwrap_or(0.0)
}

pub(super) fn survey(text: &str) -> Result<Survey, Error> {
    // Parsing all of it first limits the nesting, which the visit then cannot overrun.
    json::parse::<Value>(text, WHAT)?;
    let map: Node<'_> = json::parse(text, WHAT)?;
    let last = map.layers.last().ok_or(Error::Invalid("the map has no layers".into()))?;
    let mut survey = Survey { end: place_of(last, text).end, ..Survey::default() };
    for (ids, counter) in
        [(&mut survey.layers, map.nextlayerid), (&mut survey.objects, map.nextobjectid)]
    {
        ids.counter = counter.map(|counter| place_of(counter, text));
        ids.next = number(counter) as u64;
    }
    visit(&map, text, [0.0; 2], &mut survey)?;
    Ok(survey)
}

fn visit(group: &Node<'_>, text: &str, offset: [f64; 2], survey: &mut Survey) -> Result<(), Error> {
    for &raw in &group.layers {
        let layer: Node<'_> = json::parse(raw.get(), WHAT)?;
        let own = [layer.offsetx, layer.offsety].map(number);
        let objects: Vec<Object> = json::parse(layer.objects.map_or("[]", RawValue::get), WHAT)?;
        let ids = Vec::from_iter(objects.iter().map(|object| object.id as u64));
        let is_marked =
            layer.properties.as_array().into_iter().flatten().any(|it| it["name"] == MARK);
        survey.layers.note(layer.id as u64);
        if let Some(list) = layer.objects.filter(|_| is_marked && survey.old.is_none()) {
            let (first, list) = (place_of(raw, text).start + 1, place_of(list, text));
            let setting = |(name, value): (&str, f64)| -> Edit {
                match if name == "offsetx" { layer.offsetx } else { layer.offsety } {
                    Some(field) => (place_of(field, text), value.to_string()),
                    None => (first..first, format!(r#""{name}": {value}, "#)),
                }
            };
            let mut edits =
                Vec::from_iter(super::offsets_to_set(own, offset).into_iter().map(setting));
            let inside_brackets = list.start + 1..list.end - 1;
            edits.push((inside_brackets.clone(), String::new()));
            survey.old = Some(Old { ids, edits, end: inside_brackets.end });
        } else {
            ids.into_iter().for_each(|id| survey.objects.note(id));
            visit(&layer, text, [offset[0] + own[0], offset[1] + own[1]], survey)?;
        }
    }
    Ok(())
}

pub(super) fn objects(numbered: &[(u64, Collider<'_>)]) -> String {
    let object = |(id, Collider { value, x, y, width, height }): &(u64, Collider<'_>)| {
        let name = json!(value.unwrap_or_default());
        format!(
            r#"
    {{"id": {id}, "name": {name}, "type": "", "x": {x}, "y": {y}, "width": {width}, "height": {height}, "rotation": 0, "visible": true}}"#
        )
    };
    Vec::from_iter(numbered.iter().map(object)).join(",")
}

/// It starts with the comma that parts it from the layer before.
pub(super) fn layer(id: u64, objects: &str) -> String {
    format!(
        r#",
  {{"type": "objectgroup", "id": {id}, "name": "{NAME}", "draworder": "topdown", "opacity": 1, "visible": true,
   "x": 0, "y": 0, "offsetx": 0, "offsety": 0,
   "properties": [{{"name": "{MARK}", "type": "bool", "value": true}}],
   "objects": [{objects}]}}"#
    )
}
