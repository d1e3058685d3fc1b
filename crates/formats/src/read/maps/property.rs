//! The properties of Tiled's tiles. Lists and classes are taken apart, so that each has one value.

use crate::read::xml::Element;
use roxmltree::Node;
use serde_json::Value;

pub(super) struct Property {
    /// `None` for the tile's class. A member of a class property is called `property.member`.
    name: Option<String>,
    value: String,
}

impl Property {
    pub(super) fn class(value: &str) -> Self {
        Self { name: None, value: value.to_owned() }
    }

    /// Whether it is what `NAME` or `NAME=VALUE` asks for. A member also goes by its own name alone.
    pub(super) fn is(&self, wanted: &str) -> bool {
        let is_called = |own: &str, name: &str| {
            own.strip_suffix(name).is_some_and(|path| path.is_empty() || path.ends_with('.'))
        };
        match (&self.name, wanted.split_once('=')) {
            (Some(own), None) => is_called(own, wanted) && self.is_set(),
            (Some(own), Some((name, value))) => {
                is_called(own, name.trim()) && self.equals(value.trim())
            }
            (None, None) => self.value == wanted,
            (None, Some((name, value))) => matches!(name, "class" | "type") && self.value == value,
        }
    }

    /// A box that is not ticked is not set, and nor is 0. An empty text is, as many use it for a tag.
    fn is_set(&self) -> bool {
        !self.equals("false") && !self.equals("0")
    }

    fn equals(&self, value: &str) -> bool {
        let number = |text: &str| text.parse::<f64>().ok();
        let is_box = matches!(&*self.value, "true" | "false");
        self.value == value
            || (is_box && self.value.eq_ignore_ascii_case(value))
            || number(value).is_some_and(|value| Some(value) == number(&self.value))
    }

    pub(super) fn shown(&self) -> String {
        format!("{}={}", self.name.as_deref().unwrap_or("class"), self.value)
    }
}

/// The properties of one tile.
#[derive(Default)]
pub(super) struct Properties(pub(super) Vec<Property>);

impl Properties {
    /// An enum may be of flags. It then holds any number of its values, with commas between them.
    fn add(&mut self, name: &str, value: &str, is_enum: bool) {
        let named = |value: &str| Property { name: Some(name.to_owned()), value: value.to_owned() };
        if is_enum && value.contains(',') {
            self.0.extend(value.split(',').map(named));
        }
        if !(is_enum && value.is_empty()) {
            self.0.push(named(value));
        }
    }

    /// Those of a tile, or with its `path` the members of a class property.
    pub(super) fn add_xml(&mut self, owner: Node<'_, '_>, path: &str) {
        for property in owner.all("properties").flat_map(|list| list.all("property")) {
            let name = property.attribute("name").unwrap_or_default();
            self.add_xml_value(&format!("{path}{name}"), property);
        }
    }

    fn add_xml_value(&mut self, name: &str, element: Node<'_, '_>) {
        match element.attribute("type") {
            Some("list") => element.all("item").for_each(|item| self.add_xml_value(name, item)),
            Some("class") => {
                self.add(name, "", false);
                self.add_xml(element, &format!("{name}."));
            }
            _ => {
                // A text of several lines stands between the tags.
                let text = element.own_text();
                let value = element.attribute("value").unwrap_or(text.trim());
                self.add(name, value, element.has_attribute("propertytype"));
            }
        }
    }

    /// A property, or an item of a list: an object with a `value` and perhaps a `propertytype`.
    pub(super) fn add_json_typed(&mut self, name: &str, typed: &Value) {
        self.add_json(name, &typed["value"], typed["propertytype"].is_string());
    }

    pub(super) fn add_json(&mut self, name: &str, value: &Value, is_enum: bool) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| match item.get("value") {
                Some(_) => self.add_json_typed(name, item),
                None => self.add_json(name, item, false),
            }),
            Value::Object(members) => {
                self.add(name, "", false);
                // JSON does not give a member's type, so any text with commas may be flags.
                for (member, value) in members {
                    self.add_json(&format!("{name}.{member}"), value, value != "");
                }
            }
            Value::String(text) => self.add(name, text, is_enum),
            other => self.add(name, &other.to_string(), false),
        }
    }
}
