//! A Tiled map with the rectangles as one more object layer.
//!
//! The map is not parsed and written again. The layer is spliced into its text, so every other byte
//! stays as it was, except for the two counters from which Tiled takes new ids. Once the layer is
//! there, only its objects are replaced.

mod tmj;
mod tmx;

use super::{colliders, refusal};
use crate::Answer;
use std::io::{self, Write};
use std::ops::Range;

/// The name of a new layer.
const NAME: &str = "Colliders";

/// The property that marks the layer as ours to fill, whatever it is called by then.
const MARK: &str = "tilewright";

/// Writes `map`, which is the Tiled map in XML or JSON that `answer` is about, with the answer's
/// rectangles as an object layer. A layer that this wrote before gets them in place of its own.
///
/// Fails with [`io::ErrorKind::InvalidInput`] unless the answer has rectangles, and `map` is in UTF-8.
pub fn map(map: &[u8], answer: &Answer<'_>, out: &mut dyn Write) -> io::Result<()> {
    let colliders = colliders::of(answer)?;
    let whole = str::from_utf8(map)
        .map_err(|_| refusal("the map is not in UTF-8; save it again in Tiled"))?;
    let text = whole.trim_start_matches('\u{feff}').trim_start();
    let is_json = text.starts_with('{');
    let survey = if is_json { tmj::survey(text) } else { tmx::survey(text) }.map_err(refusal)?;

    let first = survey.first_object();
    let numbered = Vec::from_iter((0..).map(|place| first.saturating_add(place)).zip(colliders));
    let objects = if is_json { tmj::objects(&numbered) } else { tmx::objects(&numbered) };
    let mut edits =
        Vec::from_iter(survey.objects.edit(first.saturating_add(numbered.len() as u64)));
    if let Some(old) = survey.old {
        edits.extend(old.edits);
        edits.push((old.end..old.end, objects));
    } else {
        let id = survey.layers.unused();
        let layer = if is_json { tmj::layer(id, &objects) } else { tmx::layer(id, &objects) };
        edits.extend(survey.layers.edit(id.saturating_add(1)));
        edits.push((survey.end..survey.end, layer));
    }
    edits.sort_by_key(|(place, _)| place.start);

    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    out.write_all(&map[..whole.len() - text.len()])?;
    let mut done = 0;
    for (place, new) in edits {
        write!(out, "{}{}", &text[done..place.start], new.replace('\n', line_end))?;
        done = place.end;
    }
    out.write_all(&text.as_bytes()[done..])
}

/// Some bytes of the map, and the text that takes their place.
type Edit = (Range<usize>, String);

/// What has to be known of a map to add a layer to it.
#[derive(Default)]
struct Survey {
    /// Where a last layer would go.
    end: usize,
    old: Option<Old>,
    layers: Ids,
    objects: Ids,
}

/// The layer that an earlier run wrote.
struct Old {
    /// Those of its objects.
    ids: Vec<u64>,
    /// These take its objects out, and set any offset.
    edits: Vec<Edit>,
    /// Where the new objects go.
    end: usize,
}

/// A layer that was moved into a group gets the offset that keeps it over its tiles, unless it has
/// one of its `own`.
fn offsets_to_set(own: [f64; 2], of_groups: [f64; 2]) -> Vec<(&'static str, f64)> {
    let offsets = ["offsetx", "offsety"].into_iter().zip(of_groups.map(|offset| -offset));
    offsets.filter(|&(_, offset)| offset != 0.0 && own == [0.0; 2]).collect()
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

    fn edit(&self, next: u64) -> Option<Edit> {
        Some((self.counter.clone()?, next.to_string()))
    }
}

impl Survey {
    /// The old objects' ids are used again if none has been given out since. So a second run that finds
    /// the same rectangles changes nothing.
    fn first_object(&self) -> u64 {
        let unused = self.objects.unused();
        let old = self.old.as_ref().map_or(&[][..], |old| &old.ids);
        let reused = unused.saturating_sub(old.len() as u64);
        let were_last = reused > self.objects.highest && old.iter().copied().eq(reused..unused);
        if were_last { reused } else { unused }
    }
}
