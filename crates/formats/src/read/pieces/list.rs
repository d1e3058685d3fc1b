//! Pieces whose sizes have yet to be turned into cells.

use crate::LengthUnit;
use crate::read::{Error, colour};
use num_integer::gcd;
use tilewright_core::{Catalogue, Cost, Kind, Shape, Size};

/// What a piece file lists. Its sizes may be in cells or in a unit such as millimetres, which only
/// the board can tell.
#[derive(Debug, Clone, Default)]
pub struct PieceList {
    pub(super) items: Vec<Item>,
    pub(super) notes: Vec<String>,
    /// Where a table leaves a cost out.
    pub(super) lacks_cost: Option<Error>,
    /// What a table gives above its sizes.
    pub(super) unit_of_column: Option<LengthUnit>,
}

#[derive(Debug, Clone)]
pub(super) struct Item {
    /// Its shape counts only if there is no `size`, and its share is not yet set.
    pub(super) kind: Kind,
    pub(super) size: Option<(u32, u32)>,
    /// What is written after its size, such as `mm`; mostly nothing.
    pub(super) unit: String,
    /// A cost is the exact decimal type at hand.
    pub(super) share: Option<Cost>,
}

impl From<Catalogue> for PieceList {
    fn from(catalogue: Catalogue) -> Self {
        let item = |kind: &Kind| Item {
            kind: kind.clone(),
            size: None,
            unit: String::new(),
            share: kind.share.map(|share| u64::from(share).into()),
        };
        Self { items: catalogue.kinds().iter().map(item).collect(), ..Self::default() }
    }
}

impl PieceList {
    /// The number of kinds.
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// What the user should know was assumed, such as a column that was ignored.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Fails if the list is a table that leaves a cost out. The default of 1 would then make any
    /// lowest cost a false one.
    pub fn ensure_costs(&self) -> Result<(), Error> {
        self.lacks_cost.clone().map_or(Ok(()), Err)
    }

    /// The unit that stands after the sizes, or else above them.
    pub fn length_unit(&self) -> Option<LengthUnit> {
        let measured = self.items.iter().find(|item| !item.unit.is_empty());
        measured.map_or(self.unit_of_column, |item| LengthUnit::named(&item.unit))
    }

    /// Sizes are compared as bare numbers, so their units must agree.
    pub(super) fn ensure_one_unit(&self) -> Result<(), Error> {
        let mut measured = self.items.iter().filter(|item| !item.unit.is_empty());
        let Some(first) = measured.next() else { return Ok(()) };
        let Some(other) = measured.find(|item| item.unit != first.unit) else { return Ok(()) };
        Err(Error::invalid(format!(
            "piece {:?} is measured in {:?}, but {:?} in {:?}; use one unit",
            first.kind.name, first.unit, other.kind.name, other.unit
        )))
    }

    /// The values that kinds keep to, with repeats.
    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter_map(|item| item.kind.value.as_deref())
    }

    /// The colours that kinds keep to, as `0xRRGGBB`. Fails if there are none, or a value is no colour.
    pub fn colours(&self) -> Result<Vec<u32>, Error> {
        let parsed = |value: &str| {
            let why = || format!("{value:?} is not a known colour; write it as #rrggbb");
            colour::parse(value).ok_or_else(|| Error::invalid(why()))
        };
        let mut colours: Vec<u32> = self.values().map(parsed).collect::<Result<_, _>>()?;
        colours.sort_unstable();
        colours.dedup();
        if colours.is_empty() {
            return Err(Error::invalid("no piece has a colour; add a colour column"));
        }
        Ok(colours)
    }

    /// This list, for a board with no values. Kinds that differ only in value get it in their names.
    #[must_use]
    pub fn without_values(mut self) -> Self {
        let mut uses = rustc_hash::FxHashMap::<String, usize>::default();
        for item in &self.items {
            *uses.entry(item.kind.name.clone()).or_default() += 1;
        }
        for Item { kind, .. } in &mut self.items {
            if let Some(value) = kind.value.take().filter(|_| uses[&kind.name] > 1) {
                kind.name = format!("{} {value}", kind.name);
            }
        }
        self
    }

    /// This list, with each colour's name, such as `white`, spelled as a picture's value is, unless
    /// it is one of the board's `values` as it stands.
    #[must_use]
    pub fn for_values(mut self, values: &[String]) -> Self {
        for value in self.items.iter_mut().filter_map(|item| item.kind.value.as_mut()) {
            let spelled = colour::parse(value).map(colour::name);
            if let Some(spelled) =
                spelled.filter(|it| values.contains(it) && !values.contains(value))
            {
                *value = spelled;
            }
        }
        self
    }

    /// The longest length that divides every side of every piece. It is 1 if any piece is drawn.
    pub fn divisor(&self) -> u32 {
        let of_item = |item: &Item| item.size.map_or(1, |(height, width)| gcd(height, width));
        self.items.iter().map(of_item).fold(0, gcd).max(1)
    }

    /// The area of the largest piece that is given by its size, or 0.
    pub fn largest_area(&self) -> u128 {
        let sizes = self.items.iter().filter_map(|item| item.size);
        sizes.map(|size| Size::from(size).area()).max().unwrap_or(0)
    }

    /// The pieces, on cells that are `unit` long. Fails unless that divides [`Self::divisor`], or
    /// if [`Catalogue::new`] does.
    pub fn catalogue(&self, unit: u32) -> Result<Catalogue, Error> {
        let shares = self.items.iter().filter_map(|item| item.share);
        let one_share = shares.map(Cost::millionths).fold(0, gcd).max(1);
        let mut kinds = Vec::new();
        for item in &self.items {
            let named = |why: String| Error::invalid(format!("piece {:?}: {why}", item.kind.name));
            let mut kind = item.kind.clone();
            kind.shape = item.shape(unit).map_err(named)?;
            let share = item.share.map(|share| u32::try_from(share.millionths() / one_share));
            let too_fine = |_| named("its share has too many digits; round the shares".into());
            kind.share = share.transpose().map_err(too_fine)?;
            kinds.push(kind);
        }
        Ok(Catalogue::new(kinds)?)
    }
}

impl Item {
    fn shape(&self, unit: u32) -> Result<Shape, String> {
        let Some((height, width)) = self.size else {
            return match unit {
                1 => Ok(self.kind.shape.clone()),
                _ => Err("it is drawn, so it has no lengths; give it a size".into()),
            };
        };
        if unit == 0 || !(height.is_multiple_of(unit) && width.is_multiple_of(unit)) {
            return Err(format!("{height}x{width} is not a whole number of cells of {unit}"));
        }
        let (rows, cols) = (height / unit, width / unit);
        if Size::from((rows, cols)).area() > Shape::MAX_CELLS.into() {
            return Err(format!(
                "on a grid of {unit}, {height}x{width} has more than {} cells; round the sizes so \
                 that they have a larger common divisor",
                Shape::MAX_CELLS
            ));
        }
        Shape::rectangle(rows, cols).map_err(|error| error.to_string())
    }
}
