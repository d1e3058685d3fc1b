use super::{Error, Format};
use std::path::PathBuf;
use tilewright_core::Size;

/// How to read a board. The default applies each format's documented rule.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// The format, in place of the file's signature and extension.
    pub format: Option<Format>,
    /// What is a cell: characters in text, or in other formats values with commas between them. A value
    /// is a number, a range such as `1-3`, a colour or a name.
    pub cells: Option<String>,
    /// What is a gap, written as `cells` is. Ignored if `cells` is set.
    pub empty: Option<String>,
    /// The Tiled or LDtk layer.
    pub layer: Option<String>,
    /// Further layers. A position is a cell if it is one in any of them.
    pub layers: Vec<String>,
    /// Only Tiled tiles that have one of these are cells. Each is a class, `NAME` or `NAME=VALUE`.
    pub properties: Vec<String>,
    /// Where the file lies. Without this, no tileset or level that it names is read.
    pub folder: Option<PathBuf>,
    /// The number of lines above the grid in a table. With this or `skip_cols`, nothing is taken for
    /// a title, a heading or an index.
    pub skip_rows: Option<usize>,
    /// The number of columns to the left of the grid in a table.
    pub skip_cols: Option<usize>,
    /// The LDtk level, or for [`super::boards`], `all`.
    pub level: Option<String>,
    /// Pixels whose brightness, from 0 to 255, is below this are cells. The default is 128.
    pub threshold: Option<u16>,
    /// The size that an image is scaled to, before anything else is made of its pixels.
    pub resize: Option<Size>,
    /// Unless this is empty, each pixel's value is the one of these colours, as `0xRRGGBB`, that looks
    /// most like its own. [`super::PieceList::colours`] gives those of some pieces.
    pub nearest_of: Vec<u32>,
    /// Whether to fill in [`super::Loaded::labels`].
    pub labels: bool,
    /// Whether every opaque pixel, and every field of a table but 0, is a cell unless another option
    /// says otherwise. A mosaic needs this.
    pub every_value: bool,
    /// What the user types before the name of one of these options, such as `--`. Messages that
    /// advise an option use it. Without it they put the field's name in backticks.
    pub flag_prefix: Option<&'static str>,
    /// For a user who types no names: what messages call an option, given its flag without `--`.
    /// It goes before `flag_prefix`.
    pub spelling: Option<fn(&str) -> String>,
}

impl Options {
    /// What a message calls the option that the command knows as `flag`.
    pub fn spell(&self, flag: &str) -> String {
        if let Some(spelling) = self.spelling {
            return spelling(flag);
        }
        match (self.flag_prefix, flag) {
            (Some(prefix), _) => format!("{prefix}{flag}"),
            (None, "property") => "`properties`".into(),
            (None, _) => format!("`{}`", flag.replace('-', "_")),
        }
    }

    /// The text of `cells` or `empty`, and whether it names the cells.
    pub(super) fn chosen(&self) -> Option<(&str, bool)> {
        let cells = self.cells.as_deref().map(|cells| (cells, true));
        cells.or(self.empty.as_deref().map(|empty| (empty, false)))
    }

    /// The layers' names, or one `None` for the default.
    pub(super) fn wanted_layers(&self) -> Vec<Option<&str>> {
        let named = Vec::from_iter(self.layer.iter().chain(&self.layers).map(|it| Some(&**it)));
        if named.is_empty() { vec![None] } else { named }
    }

    /// Fails on an option that would have no effect on a file in `format`.
    pub(super) fn ensure_apply_to(&self, format: Format) -> Result<(), Error> {
        let options = [
            ("layer", self.wanted_layers() != [None]),
            ("level", self.level.is_some()),
            ("property", !self.properties.is_empty()),
            ("threshold", self.threshold.is_some()),
            ("resize", self.resize.is_some()),
            ("nearest-colour", !self.nearest_of.is_empty()),
            ("skip-rows", self.skip_rows.is_some()),
            ("skip-cols", self.skip_cols.is_some()),
        ];
        match options.into_iter().find(|&(flag, is_set)| is_set && !format.takes(flag)) {
            Some((flag, _)) => Err(Error::invalid(format!(
                "{} does not apply to this kind of file; leave it out",
                self.spell(flag)
            ))),
            None => Ok(()),
        }
    }
}
