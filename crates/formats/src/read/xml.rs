//! What the readers of Tiled's XML share.

use super::{Error, number::normalised};
use roxmltree::{Document, Node, ParsingOptions};
use std::str::FromStr;
use tilewright_core::ensure_memory;

/// The deepest nesting of elements. Groups and properties are walked by recursion.
const DEEPEST: usize = 128;

/// What the tree needs for an element, its attribute and the blanks after it.
const BYTES_PER_TAG: u64 = 256;

/// Parses XML whose root should be called `name`. Places count from its first character but blanks.
pub(crate) fn parse<'a>(text: &'a str, name: &str) -> Result<Document<'a>, Error> {
    let text = text.trim_start();
    ensure_memory(text.matches('<').count() as u64 * BYTES_PER_TAG)?;
    // Old maps name a DTD. But entities can make a small file huge, and Tiled writes none.
    let options = ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
            Error::at_byte(text, text.len(), format!("the file ends before </{name}>"))
        }
        _ => Error::invalid(format!("the XML is damaged: {error}")),
    })?;
    if !document.root_element().has_tag_name(name) {
        let message = format!("this XML is not a Tiled {name}: it should start with <{name}>");
        return Err(document.root_element().fault(message));
    }
    if let Some(deep) = document.descendants().find(|it| it.ancestors().nth(DEEPEST).is_some()) {
        return Err(deep.fault(format!("elements are nested more than {DEEPEST} deep")));
    }
    Ok(document)
}

pub(crate) trait Element: Copy {
    /// The children that are called `name`.
    fn all(self, name: &'static str) -> impl Iterator<Item = Self>;

    /// An attribute, or the default if it is absent.
    fn get<T: FromStr + Default>(self, name: &str) -> Result<T, Error>;

    /// The text between its tags, without that of its children.
    fn own_text(self) -> String;

    fn fault(self, message: String) -> Error;
}

impl Element for Node<'_, '_> {
    fn all(self, name: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.has_tag_name(name))
    }

    fn get<T: FromStr + Default>(self, name: &str) -> Result<T, Error> {
        let Some(value) = self.attribute(name) else { return Ok(T::default()) };
        // Like JSON, a map that a script wrote may have `16.0` for 16.
        let parsed = value.parse().or_else(|_| normalised(value).parse());
        parsed.map_err(|_| self.fault(format!("{name}={value:.20?} is not a usable number")))
    }

    fn own_text(self) -> String {
        self.children().filter(Node::is_text).filter_map(|child| child.text()).collect()
    }

    fn fault(self, message: String) -> Error {
        Error::at_byte(self.document().input_text(), self.range().start, message)
    }
}
