//! The object layer in XML.

use super::{Edit, MARK, NAME, Old, Survey};
use crate::read::Error;
use crate::read::xml::{self, Element};
use crate::write::colliders::Collider;
use roxmltree::Node;
use tilewright_draw::escape_xml;

pub(super) fn survey(text: &str) -> Result<Survey, Error> {
    let document = xml::parse(text, "map")?;
    let map = document.root_element();
    let end = end_of_content(map).ok_or(Error::Invalid("the map has no layers".into()))?;
    let mut survey = Survey { end, ..Survey::default() };
    for (ids, counter) in
        [(&mut survey.layers, "nextlayerid"), (&mut survey.objects, "nextobjectid")]
    {
        ids.counter = map.attribute_node(counter).map(|counter| counter.range_value());
        ids.next = map.get(counter)?;
    }
    visit(map, [0.0; 2], &mut survey)?;
    Ok(survey)
}

/// Where one more child would go.
fn end_of_content(element: Node<'_, '_>) -> Option<usize> {
    Some(element.children().rfind(|child| !child.is_text())?.range().end)
}

fn visit(group: Node<'_, '_>, offset: [f64; 2], survey: &mut Survey) -> Result<(), Error> {
    let is_layer = |it: &Node<'_, '_>| {
        matches!(it.tag_name().name(), "layer" | "objectgroup" | "imagelayer" | "group")
    };
    for layer in group.children().filter(is_layer) {
        let own: [f64; 2] = [layer.get("offsetx")?, layer.get("offsety")?];
        let ids: Vec<u64> = layer.all("object").map(|it| it.get("id")).collect::<Result<_, _>>()?;
        let mut properties = layer.all("properties").flat_map(|list| list.all("property"));
        let is_marked = properties.any(|it| it.attribute("name") == Some(MARK));
        survey.layers.note(layer.get("id")?);
        if is_marked && layer.has_tag_name("objectgroup") && survey.old.is_none() {
            survey.old = Some(old(layer, ids, super::offsets_to_set(own, offset)));
        } else {
            ids.into_iter().for_each(|id| survey.objects.note(id));
            visit(layer, [offset[0] + own[0], offset[1] + own[1]], survey)?;
        }
    }
    Ok(())
}

fn old(layer: Node<'_, '_>, ids: Vec<u64>, offsets: Vec<(&str, f64)>) -> Old {
    let text = layer.document().input_text();
    let removal = |object: Node<'_, '_>| {
        (text[..object.range().start].trim_end().len()..object.range().end, String::new())
    };
    let setting = |(name, value): (&str, f64)| -> Edit {
        let first = layer.range().start + "<objectgroup".len();
        match layer.attribute_node(name) {
            Some(attribute) => (attribute.range_value(), value.to_string()),
            None => (first..first, format!(r#" {name}="{value}""#)),
        }
    };
    let edits = offsets.into_iter().map(setting).chain(layer.all("object").map(removal)).collect();
    // It has its mark, and so a child.
    Old { ids, edits, end: end_of_content(layer).unwrap_or_default() }
}

pub(super) fn objects(numbered: &[(u64, Collider<'_>)]) -> String {
    let object = |(id, Collider { value, x, y, width, height }): &(u64, Collider<'_>)| {
        let name =
            value.map(|value| format!(r#" name="{}""#, escape_xml(value))).unwrap_or_default();
        format!(
            r#"
  <object id="{id}"{name} x="{x}" y="{y}" width="{width}" height="{height}"/>"#
        )
    };
    numbered.iter().map(object).collect()
}

pub(super) fn layer(id: u64, objects: &str) -> String {
    format!(
        r#"
 <objectgroup id="{id}" name="{NAME}">
  <properties>
   <property name="{MARK}" type="bool" value="true"/>
  </properties>{objects}
 </objectgroup>"#
    )
}
