use crate::{Cell, Error, Piece, Values};

/// A board's values with their names: characters, tile numbers or colours such as `#ff8800`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Labels {
    /// For each position, an index into `names`.
    pub values: Values,
    /// The values as the file spelled them.
    pub names: Vec<String>,
}

impl Labels {
    /// Names for `values`. Fails if a value is not an index into `names`.
    ///
    /// ```
    /// use tilewright_core::{Cell, Labels, Values};
    ///
    /// let labels = Labels::new(Values::new(1, 3, vec![0, 0, 1])?, ["grass", "water"])?;
    /// assert_eq!(labels.name_at(Cell::new(0, 2)), Some("water"));
    /// assert!(Labels::new(labels.values, ["grass"]).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(
        values: Values,
        names: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<Self, Error> {
        let names: Vec<String> = names.into_iter().map(Into::into).collect();
        let needed = values.highest().map_or(0, |highest| u64::from(highest) + 1);
        let what = "the number of names that the values need";
        Error::at_most(what, needed, names.len() as u64, "give each value a name")?;
        Ok(Self { values, names })
    }

    /// The name of the value at `cell`.
    pub fn name_at(&self, cell: Cell) -> Option<&str> {
        self.names.get(self.values.get(cell)? as usize).map(String::as_str)
    }

    /// The name of the value that `piece` lies on.
    pub fn name_under(&self, piece: &Piece<'_>) -> Option<&str> {
        self.name_at(piece.cells().next()?)
    }
}
