//! XML as a tree whose elements know where they stand in the file.

use super::Error;
use quick_xml::events::{BytesStart, Event};
use std::{ops::Range, str::FromStr};

/// The deepest nesting of elements.
const DEEPEST: usize = 128;

pub(crate) struct Element<'a> {
    file: &'a str,
    tag: BytesStart<'a>,
    pub(crate) text: String,
    pub(crate) children: Vec<Element<'a>>,
    /// The bytes of all of it, and of what is between its tags.
    pub(crate) outer: Range<usize>,
    pub(crate) inner: Range<usize>,
}

impl<'a> Element<'a> {
    /// The root of `file`, which must be called `name`.
    pub(crate) fn root(file: &'a str, name: &str) -> Result<Self, Error> {
        let mut reader = quick_xml::Reader::from_str(file);
        reader.config_mut().expand_empty_elements = true;
        let mut open: Vec<Self> = Vec::new();
        loop {
            let (start, event) = (reader.buffer_position() as usize, reader.read_event());
            let end = reader.buffer_position() as usize;
            let fault = |message: String| Error::at_byte(file, end.saturating_sub(1), message);
            let text = match event.map_err(|error| fault(format!("the XML is damaged: {error}")))? {
                Event::Start(_) if open.len() == DEEPEST => {
                    return Err(fault(format!("elements are nested more than {DEEPEST} deep")));
                }
                Event::Start(tag) if open.is_empty() && tag.name().as_ref() != name.as_bytes() => {
                    return Err(fault(format!(
                        "this XML is not a Tiled {name}: it should start with <{name}>"
                    )));
                }
                Event::Start(tag) => {
                    let (text, children) = (String::new(), Vec::new());
                    open.push(Self {
                        file,
                        tag,
                        text,
                        children,
                        outer: start..end,
                        inner: end..end,
                    });
                    continue;
                }
                Event::End(_) => {
                    let Some(mut element) = open.pop() else { continue };
                    (element.inner.end, element.outer.end) = (start, end);
                    match open.last_mut() {
                        Some(parent) => parent.adopt(element)?,
                        None => return Ok(element),
                    }
                    continue;
                }
                Event::Text(text) => text.into_inner(),
                Event::CData(text) => text.into_inner(),
                Event::GeneralRef(_) => {
                    let spelled = quick_xml::escape::unescape(&file[start..end]);
                    spelled.unwrap_or_default().into_owned().into_bytes().into()
                }
                Event::Eof => return Err(fault(format!("the file ends before </{name}>"))),
                _ => continue,
            };
            if let Some(element) = open.last_mut() {
                element.text.push_str(&String::from_utf8_lossy(&text));
            }
        }
    }

    /// A layer may have an element for each of millions of tiles. Those become a list of numbers.
    fn adopt(&mut self, child: Self) -> Result<(), Error> {
        if child.is("tile") && (self.is("data") || self.is("chunk")) {
            self.text += &format!("{},", child.get::<u32>("gid")?);
        } else {
            self.children.push(child);
        }
        Ok(())
    }

    pub(crate) fn is(&self, name: &str) -> bool {
        self.tag.name().as_ref() == name.as_bytes()
    }

    pub(crate) fn all(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.is(name))
    }

    /// An attribute, or the default if it is absent.
    pub(crate) fn get<T: FromStr + Default>(&self, name: &str) -> Result<T, Error> {
        let fault = |message: String| Error::at_byte(self.file, self.outer.start, message);
        let found = self.tag.try_get_attribute(name).map_err(|error| fault(error.to_string()))?;
        let Some(found) = found else { return Ok(T::default()) };
        let value = found.unescape_value().map_err(|error| fault(error.to_string()))?;
        // Like JSON, a map that a script wrote may have `16.0` for 16.
        let parsed = value.parse().or_else(|_| super::number::normalised(&value).parse());
        parsed.map_err(|_| fault(format!("{name}={value:.20?} is not a usable number")))
    }

    /// The bytes of an attribute's value in the file.
    pub(crate) fn place_of(&self, name: &str) -> Option<Range<usize>> {
        let value = self.tag.try_get_attribute(name).ok()??.value;
        let start =
            self.outer.start + "<".len() + (value.as_ptr().addr() - self.tag.as_ptr().addr());
        Some(start..start + value.len())
    }
}
