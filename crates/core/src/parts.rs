use crate::{Catalogue, Kind, Labels, Piece};
use std::collections::BTreeMap;

/// One line of a parts list: the copies of one kind that lie on one value.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Part<'a> {
    /// The kind's place in its catalogue.
    pub index: usize,
    /// The kind.
    pub kind: &'a Kind,
    /// The name of the value, if the board has values.
    pub value: Option<&'a str>,
    /// How many copies there are.
    pub copies: u64,
    /// One of them.
    pub example: Piece<'a>,
}

impl<'a> Part<'a> {
    /// What has to be bought to lay `pieces`, by value and then in the catalogue's order.
    pub fn list(
        pieces: impl IntoIterator<Item = Piece<'a>>,
        catalogue: &'a Catalogue,
        labels: Option<&'a Labels>,
    ) -> Vec<Self> {
        let mut parts = BTreeMap::new();
        for example in pieces {
            let Some((index, kind)) = example.kind().zip(catalogue.kind_of(&example)) else {
                continue;
            };
            let value = labels.and_then(|labels| labels.name_under(&example));
            let unused = Self { index, kind, value, copies: 0, example };
            // Kinds that have their own values stay in the catalogue's order.
            let place = (value.filter(|_| kind.value.is_none()), index);
            parts.entry(place).or_insert(unused).copies += 1;
        }
        parts.into_values().collect()
    }

    /// Such as `plate on #ff0000`.
    pub fn title(&self) -> String {
        match self.value {
            Some(value) => format!("{} on {value}", self.kind.name),
            None => self.kind.name.clone(),
        }
    }
}
