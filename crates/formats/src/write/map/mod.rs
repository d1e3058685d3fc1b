//! A Tiled map with the rectangles as one more object layer.
//!
//! The map is not parsed and written again. The layer is spliced into its text, so every other byte
//! stays as it was, except for the two counters from which Tiled takes new ids.

mod tmj;
mod tmx;

use super::colliders::{self, Collider};
use super::refusal;
use crate::Answer;
use std::io::{self, Write};
use std::ops::Range;

/// The name of a new layer.
const NAME: &str = "Colliders";

/// The property that marks the layer as ours to replace, whatever it is called by then.
const MARK: &str = "tilewright";

/// Writes `map`, which is the Tiled map in XML or JSON that `answer` is about, with the answer's
/// rectangles as an object layer. A layer that this wrote before is replaced.
///
/// Fails with [`io::ErrorKind::InvalidInput`] unless the answer has rectangles, and `map` is in UTF-8.
pub fn map(map: &[u8], answer: &Answer<'_>, out: &mut dyn Write) -> io::Result<()> {
    let objects = Vec::from_iter(colliders::of(answer)?);
    let whole = str::from_utf8(map)
        .map_err(|_| refusal("the map is not in UTF-8; save it again in Tiled"))?;
    let text = whole.trim_start_matches('\u{feff}');
    let is_json = text.trim_start().starts_with('{');
    let survey = if is_json { tmj::survey(text) } else { tmx::survey(text) }.map_err(refusal)?;
    let layer = survey.layer(&objects);
    let written = if is_json { tmj::write(&layer) } else { tmx::write(&layer) };

    let (place, written) = match &survey.old {
        Some(old) => (old.place.clone(), written),
        None => (survey.end..survey.end, format!("{}{written}", survey.separator)),
    };
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let mut edits = vec![(place, written.replace('\n', line_end))];
    let next_object = layer.first_object.saturating_add(objects.len() as u64);
    edits.extend(survey.objects.edit(next_object));
    edits.extend(survey.layers.edit(survey.layers.next.max(layer.id.saturating_add(1))));
    edits.sort_by_key(|(place, _)| place.start);

    out.write_all(&map[..whole.len() - text.len()])?;
    let mut done = 0;
    for (place, new) in edits {
        write!(out, "{}{new}", &text[done..place.start])?;
        done = place.end;
    }
    out.write_all(&text.as_bytes()[done..])
}

/// What has to be known of a map to add a layer to it.
#[derive(Default)]
struct Survey {
    /// Where a last layer would go, and what must come before it there.
    end: usize,
    separator: &'static str,
    old: Option<Old>,
    layers: Ids,
    objects: Ids,
}

/// The layer that an earlier run wrote.
struct Old {
    place: Range<usize>,
    id: u64,
    name: String,
    /// That of the groups which it has been moved into.
    offset: (f64, f64),
    objects: Vec<u64>,
}

#[derive(Default)]
struct Ids {
    /// Where the map states its next id, and that number.
    counter: Option<Range<usize>>,
    next: u64,
    /// The highest that is in use, outside the old layer.
    highest: u64,
}

impl Ids {
    fn note(&mut self, id: u64) {
        self.highest = self.highest.max(id);
    }

    fn unused(&self) -> u64 {
        self.next.max(self.highest.saturating_add(1))
    }

    fn edit(&self, next: u64) -> Option<(Range<usize>, String)> {
        Some((self.counter.clone()?, next.to_string()))
    }
}

/// The layer to write.
struct Layer<'a> {
    id: u64,
    name: &'a str,
    offset: (f64, f64),
    first_object: u64,
    objects: &'a [Collider<'a>],
}

impl Survey {
    /// The old objects' ids are used again if none has been given out since. So a second run that finds
    /// the same rectangles changes nothing.
    fn layer<'a>(&'a self, objects: &'a [Collider<'a>]) -> Layer<'a> {
        let (id, first_object) = (self.layers.unused(), self.objects.unused());
        let Some(old) = &self.old else {
            return Layer { id, name: NAME, offset: (0.0, 0.0), first_object, objects };
        };
        let reused = first_object.saturating_sub(old.objects.len() as u64);
        let were_last =
            reused > self.objects.highest && old.objects.iter().copied().eq(reused..first_object);
        Layer {
            id: if old.id > 0 { old.id } else { id },
            name: &old.name,
            offset: (0.0 - old.offset.0, 0.0 - old.offset.1),
            first_object: if were_last { reused } else { first_object },
            objects,
        }
    }
}

impl Layer<'_> {
    fn numbered(&self) -> impl Iterator<Item = (u64, &Collider<'_>)> {
        (0..).map(|place| self.first_object.saturating_add(place)).zip(self.objects)
    }
}
