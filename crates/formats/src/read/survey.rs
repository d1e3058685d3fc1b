//! What a file leaves to choose, before any board is read from it.

use super::maps::{ldtk, tmj, tmx};
use super::{Error, Format, Options, decode::decode, format_of};

/// What [`survey`] finds. Each name is one that the option for it takes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Survey {
    /// The file's format, which [decides](Format::takes) the options that apply.
    pub format: Format,
    /// The levels of an LDtk project.
    pub levels: Vec<String>,
    /// The layers of a map that hold tiles or values.
    pub layers: Vec<String>,
}

/// Looks at a board's file, so that a form can offer its levels and layers.
///
/// ```
/// use tilewright_formats::read::{survey, Options};
///
/// let map = br#"<map><layer name="Walls"/><layer name="Props"/><layer name="Props"/></map>"#;
/// assert_eq!(survey(map, None, &Options::default())?.layers, ["Walls", "#2", "#3"]);
/// # Ok::<(), tilewright_formats::read::Error>(())
/// ```
pub fn survey(bytes: &[u8], name: Option<&str>, options: &Options) -> Result<Survey, Error> {
    let format = format_of(bytes, name, options)?;
    let (levels, layers) = match format {
        Format::Ldtk => ldtk::levels_and_layers(&decode(bytes)?)?,
        Format::Tmx => (Vec::new(), tmx::parse(&decode(bytes)?, options)?.layer_names()),
        Format::Tmj => (Vec::new(), tmj::parse(&decode(bytes)?, options)?.layer_names()),
        _ => (Vec::new(), Vec::new()),
    };
    Ok(Survey { format, levels: told_apart(&levels), layers: told_apart(&layers) })
}

/// A name that is empty or occurs twice gives way to its position.
fn told_apart(names: &[String]) -> Vec<String> {
    let mut uses = rustc_hash::FxHashMap::<&str, usize>::default();
    names.iter().for_each(|name| *uses.entry(name).or_default() += 1);
    let choice = |(name, position): (&String, usize)| match uses[name.as_str()] {
        1 if !name.is_empty() => name.clone(),
        _ => format!("#{position}"),
    };
    names.iter().zip(1..).map(choice).collect()
}
