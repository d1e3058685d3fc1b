//! The object layer in XML.

use super::{Layer, MARK, Old, Survey};
use crate::read::{Error, xml::Element};
use crate::write::{colliders::Collider, svg::escaped};

pub(super) fn survey(text: &str) -> Result<Survey, Error> {
    let map = Element::root(text, "map")?;
    let end = text[..map.inner.end].trim_end().len();
    let mut survey = Survey { end, separator: "\n ", ..Survey::default() };
    for (ids, counter) in
        [(&mut survey.layers, "nextlayerid"), (&mut survey.objects, "nextobjectid")]
    {
        (ids.counter, ids.next) = (map.place_of(counter), map.get(counter)?);
    }
    visit(&map, (0.0, 0.0), &mut survey)?;
    Ok(survey)
}

fn visit(group: &Element<'_>, offset: (f64, f64), survey: &mut Survey) -> Result<(), Error> {
    let is_layer = |it: &&Element<'_>| {
        ["layer", "objectgroup", "imagelayer", "group"].iter().any(|name| it.is(name))
    };
    for layer in group.children.iter().filter(is_layer) {
        let id = layer.get("id")?;
        let objects: Vec<u64> =
            layer.all("object").map(|it| it.get("id")).collect::<Result<_, _>>()?;
        let mut properties = layer.all("properties").flat_map(|list| list.all("property"));
        let is_marked =
            properties.any(|it| it.get::<String>("name").is_ok_and(|name| name == MARK));
        survey.layers.note(id);
        if is_marked && layer.is("objectgroup") && survey.old.is_none() {
            let (place, name) = (layer.outer.clone(), layer.get("name")?);
            survey.old = Some(Old { place, id, name, offset, objects });
        } else {
            objects.into_iter().for_each(|id| survey.objects.note(id));
            let (x, y): (f64, f64) = (layer.get("offsetx")?, layer.get("offsety")?);
            visit(layer, (offset.0 + x, offset.1 + y), survey)?;
        }
    }
    Ok(())
}

pub(super) fn write(layer: &Layer<'_>) -> String {
    let mut text = format!(r#"<objectgroup id="{}" name="{}""#, layer.id, escaped(layer.name));
    if layer.offset != (0.0, 0.0) {
        text += &format!(r#" offsetx="{}" offsety="{}""#, layer.offset.0, layer.offset.1);
    }
    text += &format!(
        ">\n  <properties>\n   <property name=\"{MARK}\" type=\"bool\" value=\"true\"/>\n  </properties>\n"
    );
    for (id, Collider { value, x, y, width, height }) in layer.numbered() {
        let name = value.map(|value| format!(r#" name="{}""#, escaped(value))).unwrap_or_default();
        text += &format!(
            r#"  <object id="{id}"{name} x="{x}" y="{y}" width="{width}" height="{height}"/>"#
        );
        text.push('\n');
    }
    text + " </objectgroup>"
}
