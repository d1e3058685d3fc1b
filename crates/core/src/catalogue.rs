use crate::{Cost, Error, Piece, Shape, Turn, built_in};
use std::collections::{HashMap, HashSet};

/// One entry of a [`Catalogue`]. Copies of it are interchangeable.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Kind {
    /// What the parts list calls it.
    pub name: String,
    /// Its shape as drawn.
    pub shape: Shape,
    /// The price of one copy, at most 1,000,000,000.
    pub cost: Cost,
    /// How many copies there are; `None` for no limit.
    pub stock: Option<u64>,
    /// How it may be turned.
    pub turn: Turn,
    /// The name of the only value that it may lie on, such as a colour.
    pub value: Option<String>,
    /// A layout uses at least this many copies.
    pub least: u64,
    /// Its part of the area, relative to the other shares. The kinds that have shares divide the area
    /// that they cover, and each gets its due to within a quarter of it.
    pub share: Option<u32>,
}

impl Kind {
    /// A piece that costs 1, may be rotated, and never runs out.
    pub fn new(name: impl Into<String>, shape: Shape) -> Self {
        Self {
            name: name.into(),
            shape,
            cost: 1.into(),
            stock: None,
            turn: Turn::Rotate,
            value: None,
            least: 0,
            share: None,
        }
    }

    /// This piece at another price.
    #[must_use]
    pub fn with_cost(self, cost: impl Into<Cost>) -> Self {
        Self { cost: cost.into(), ..self }
    }

    /// This piece with only `stock` copies.
    #[must_use]
    pub fn with_stock(self, stock: u64) -> Self {
        Self { stock: Some(stock), ..self }
    }

    /// This piece with other turns allowed.
    #[must_use]
    pub fn with_turn(self, turn: Turn) -> Self {
        Self { turn, ..self }
    }

    /// This piece, to lie only on the value of this name.
    #[must_use]
    pub fn with_value(self, value: impl Into<String>) -> Self {
        Self { value: Some(value.into()), ..self }
    }

    /// This piece, of which at least `least` copies must be used.
    #[must_use]
    pub fn with_least(self, least: u64) -> Self {
        Self { least, ..self }
    }

    /// This piece, with a [share](Self::share) of the area.
    #[must_use]
    pub fn with_share(self, share: u32) -> Self {
        Self { share: Some(share), ..self }
    }

    /// The letter that stands for it in a drawing, if it has one: `F` for the names `F`, `F'` and `F2`.
    pub fn letter(&self) -> Option<char> {
        let mut stem =
            self.name.trim_end_matches(|c: char| c == '\'' || c.is_ascii_digit()).chars();
        stem.next().filter(|letter| letter.is_alphabetic() && stem.next().is_none())
    }
}

/// The pieces that a cover may use.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Catalogue(Vec<Kind>);

impl Catalogue {
    /// The sets that [`Self::built_in`] knows.
    pub const SETS: &'static [&'static str] = built_in::NAMES;

    /// Six of [`Self::SETS`].
    #[deprecated = "its type has no room for more sets; use `SETS`"]
    pub const BUILT_IN: [&'static str; 6] = [
        "dominoes",
        "trominoes",
        "tetrominoes",
        "pentominoes",
        "hexominoes",
        "one-sided-pentominoes",
    ];

    /// Gathers `kinds`. Fails, naming the piece, on an empty name, too high a cost, a least number
    /// above the stock, or a name that is repeated other than for different values.
    pub fn new(kinds: impl IntoIterator<Item = Kind>) -> Result<Self, Error> {
        let kinds: Vec<Kind> = kinds.into_iter().collect();
        let mut values_of = HashMap::<&str, HashSet<Option<&str>>>::new();
        for kind in &kinds {
            let values = values_of.entry(&kind.name).or_default();
            let is_new = values.insert(kind.value.as_deref());
            let problem = if kind.name.trim().is_empty() {
                "has an empty name"
            } else if !is_new || (values.len() > 1 && values.contains(&None)) {
                "is listed twice; give each piece its own name"
            } else if kind.cost > 1_000_000_000.into() {
                "costs more than the limit of 1000000000; use a larger unit"
            } else if kind.stock.is_some_and(|stock| stock < kind.least) {
                "must be used more often than its stock allows; lower its least number"
            } else {
                continue;
            };
            return Err(Error::Piece { name: kind.name.clone(), problem });
        }
        let mut sharers = kinds.iter().filter(|kind| kind.share.is_some()).peekable();
        if let Some(&first) = sharers.peek()
            && sharers.all(|kind| kind.share == Some(0))
        {
            let problem = "has a share of 0, and no other piece has more; leave the shares out";
            return Err(Error::Piece { name: first.name.clone(), problem });
        }
        Ok(Self(kinds))
    }

    /// A set by its name. All but the one-sided pieces may be flipped.
    ///
    /// | name | pieces |
    /// |---|---|
    /// | `dominoes`, `trominoes` (the L), `tetrominoes`, `one-sided-tetrominoes` | unlimited |
    /// | `pentominoes`, `one-sided-pentominoes`, `hexominoes` | one of each |
    /// | `pentominoes:Y`, `tetrominoes:T,L` | those of the set that are named, unlimited |
    /// | `tetrominoes:T,T,S`, `tetrominoes:2T,S` | with a repeat or a number, just those |
    ///
    /// Among tetrominoes, `J` and `Z` are the mirror images of `L` and `S`.
    pub fn built_in(name: &str) -> Option<Self> {
        built_in::kinds(name).map(Self)
    }

    /// Whether some kind lies only on one value.
    pub fn has_values(&self) -> bool {
        self.0.iter().any(|kind| kind.value.is_some())
    }

    /// Whether some kind has a least number or a share.
    pub fn has_quotas(&self) -> bool {
        self.0.iter().any(|kind| kind.least > 0 || kind.share.is_some())
    }

    /// The entries, in the order given. [`Piece::kind`] indexes this.
    pub fn kinds(&self) -> &[Kind] {
        &self.0
    }

    /// The entry that `piece` is a copy of.
    pub fn kind_of(&self, piece: &Piece<'_>) -> Option<&Kind> {
        self.0.get(piece.kind()?)
    }

    /// The entries that `pieces` use, each with its number of copies.
    pub fn parts<'a>(&self, pieces: impl IntoIterator<Item = Piece<'a>>) -> Vec<(&Kind, u64)> {
        let mut parts: Vec<_> = self.0.iter().map(|kind| (kind, 0)).collect();
        for kind in pieces.into_iter().filter_map(|piece| piece.kind()) {
            if let Some((_, used)) = parts.get_mut(kind) {
                *used += 1;
            }
        }
        parts.retain(|&(_, used)| used > 0);
        parts
    }

    /// What `pieces` cost together.
    pub fn cost<'a>(&self, pieces: impl IntoIterator<Item = Piece<'a>>) -> Cost {
        self.parts(pieces).iter().map(|&(kind, used)| kind.cost.times(used)).sum()
    }
}
