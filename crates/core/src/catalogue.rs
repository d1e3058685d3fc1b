use crate::{Cost, Error, Piece, Shape, Turn};
use std::collections::HashSet;

/// One entry of a [`Catalogue`]. Copies of it are interchangeable.
#[derive(Debug, Clone, PartialEq, Eq)]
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
}

impl Kind {
    /// A piece that costs 1, may be rotated, and never runs out.
    pub fn new(name: impl Into<String>, shape: Shape) -> Self {
        Self { name: name.into(), shape, cost: 1.into(), stock: None, turn: Turn::Rotate }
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
}

/// The pieces that a cover may use.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Catalogue(Vec<Kind>);

/// The built-in sets: a name, the stock of each piece, and the pieces as `name=row/row`.
const BUILT_IN: [(&str, Option<u64>, &str); 4] = [
    ("dominoes", None, "domino=.."),
    ("trominoes", None, "L=../.#"),
    ("tetrominoes", None, "I=.... L=.../.## O=../.. S=#../..# T=.../#.#"),
    (
        "pentominoes",
        Some(1),
        "F=#../..#/#.# I=..... L=..../.### N=..##/#... P=.../..# T=.../#.#/#.# U=.#./... \
         V=.##/.##/... W=.##/..#/#.. X=#.#/.../#.# Y=..../#.## Z=..#/#.#/#..",
    ),
];

impl Catalogue {
    /// Gathers `kinds`. Fails, naming the piece, on an empty or repeated name or too high a cost.
    pub fn new(kinds: impl IntoIterator<Item = Kind>) -> Result<Self, Error> {
        let kinds: Vec<Kind> = kinds.into_iter().collect();
        let mut names = HashSet::new();
        for kind in &kinds {
            let problem = if kind.name.trim().is_empty() {
                "has an empty name"
            } else if !names.insert(&kind.name) {
                "is listed twice; give each piece its own name"
            } else if kind.cost > 1_000_000_000.into() {
                "costs more than the limit of 1000000000; use a larger unit"
            } else {
                continue;
            };
            return Err(Error::Piece { name: kind.name.clone(), problem });
        }
        Ok(Self(kinds))
    }

    /// `dominoes`, `trominoes` (the L) or `tetrominoes`, unlimited; or `pentominoes`, one of each.
    /// All may be flipped.
    pub fn built_in(name: &str) -> Option<Self> {
        let &(_, stock, pieces) = BUILT_IN.iter().find(|set| set.0.eq_ignore_ascii_case(name))?;
        let kinds = pieces.split(' ').map(|piece| {
            let (name, rows) = piece.split_once('=')?;
            let shape = rows.replace('/', "\n").parse().ok()?;
            Some(Kind { stock, turn: Turn::Flip, ..Kind::new(name, shape) })
        });
        kinds.collect::<Option<_>>().map(Self)
    }

    /// The entries, in the order given. [`Piece::kind`] indexes this.
    pub fn kinds(&self) -> &[Kind] {
        &self.0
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
