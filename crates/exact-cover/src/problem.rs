use bitvec::bitvec;
use std::ops::{Range, RangeInclusive};
use tilewright_core::{Error, ensure_room};

/// Items and options. Each are numbered from 0, in the order in which they are added.
///
/// ```
/// use tilewright_exact_cover::{count, Limits, Problem};
///
/// // Three shifts need a worker each. Ann works one or two, and Bo at most eight hours.
/// let mut rota = Problem::new();
/// let (shifts, ann, bo) = (rota.add_primary(3), rota.add_item(1..=2), rota.add_item(0..=8));
/// for (shift, hours) in shifts.zip([4, 4, 6]) {
///     rota.add_option([shift, ann])?;
///     rota.add_weighted_option([(shift, 1), (bo, hours)])?;
/// }
/// assert_eq!(count(&rota, &Limits::none())?, 4);
/// # Ok::<(), tilewright_exact_cover::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Problem {
    pub(crate) items: Vec<Multiplicity>,
    /// Those of all options, one option after another.
    uses: Vec<Use>,
    /// Where each option ends in that list.
    ends: Vec<usize>,
    pub(crate) symmetries: Vec<Vec<usize>>,
}

/// How often a solution uses an item.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Multiplicity {
    pub(crate) least: u64,
    pub(crate) most: u64,
}

impl Multiplicity {
    pub(crate) const PRIMARY: Self = Self { least: 1, most: 1 };
    const SECONDARY: Self = Self { least: 0, most: 1 };
}

/// What an option takes of one item.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Use {
    pub(crate) item: usize,
    pub(crate) amount: u64,
}

impl Problem {
    /// The most options that a problem may have.
    pub const MAX_OPTIONS: u32 = u32::MAX;

    /// No items and no options. Its one solution is the empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `count` items that are used exactly once, and returns their numbers.
    pub fn add_primary(&mut self, count: usize) -> Range<usize> {
        self.add_items(count, Multiplicity::PRIMARY)
    }

    /// Adds `count` items that are used at most once, and returns their numbers.
    pub fn add_secondary(&mut self, count: usize) -> Range<usize> {
        self.add_items(count, Multiplicity::SECONDARY)
    }

    /// Adds an item that is used so many `times`, and returns its number.
    /// An end of `u64::MAX` sets no limit.
    pub fn add_item(&mut self, times: RangeInclusive<u64>) -> usize {
        self.add_items(1, Multiplicity { least: *times.start(), most: *times.end() }).start
    }

    fn add_items(&mut self, count: usize, multiplicity: Multiplicity) -> Range<usize> {
        let start = self.items.len();
        self.items.extend(std::iter::repeat_n(multiplicity, count));
        start..self.items.len()
    }

    /// Adds an option that uses each of `items` once, and returns its number.
    /// Fails as [`Self::add_weighted_option`] does.
    pub fn add_option(&mut self, items: impl IntoIterator<Item = usize>) -> Result<usize, Error> {
        self.add_weighted_option(items.into_iter().map(|item| (item, 1)))
    }

    /// Adds an option that uses each item as many times as the number beside it, and returns its
    /// number. An option needs no primary item: one that has none may join any solution that has
    /// room for it, which makes another solution.
    ///
    /// Fails, and adds nothing, if the option uses no item, or names one twice or before it is added.
    pub fn add_weighted_option(
        &mut self,
        uses: impl IntoIterator<Item = (usize, u64)>,
    ) -> Result<usize, Error> {
        let start = self.uses.len();
        let added = self.push_option(start, uses.into_iter());
        added.inspect_err(|_| self.uses.truncate(start))
    }

    fn push_option(
        &mut self,
        start: usize,
        uses: impl Iterator<Item = (usize, u64)>,
    ) -> Result<usize, Error> {
        for (item, amount) in uses.filter(|&(_, amount)| amount > 0) {
            ensure_room(&mut self.uses, 1)?;
            self.uses.push(Use { item, amount });
        }
        let own = &mut self.uses[start..];
        own.sort_unstable_by_key(|used| used.item);
        let last = own.last().ok_or(Error::Conflict("an option must use at least one item"))?;
        if last.item >= self.items.len() {
            return Err(Error::Conflict("an option names an item that has not been added"));
        }
        if own.windows(2).any(|pair| pair[0].item == pair[1].item) {
            return Err(Error::Conflict("an option names an item twice; give it a weight instead"));
        }
        let number = self.ends.len();
        let advice = "leave out those that cannot be part of a solution";
        Error::at_most("the number of options", number as u64 + 1, Self::MAX_OPTIONS, advice)?;
        ensure_room(&mut self.ends, 1)?;
        self.ends.push(self.uses.len());
        Ok(number)
    }

    /// States that putting `images[option]` for each option makes a solution of every solution, as
    /// turning a board does. A count then searches only one of the parts that are alike, and still
    /// counts all solutions. The statement is taken on trust.
    ///
    /// Fails unless `images` has each option so far exactly once. Later options are their own images.
    pub fn add_symmetry(&mut self, images: Vec<usize>) -> Result<(), Error> {
        let mut is_image = bitvec![0; self.option_count()];
        let is_new = |&image: &usize| image < is_image.len() && !is_image.replace(image, true);
        if images.len() != self.option_count() || !images.iter().all(is_new) {
            return Err(Error::Conflict("a symmetry must list each option exactly once"));
        }
        self.symmetries.push(images);
        Ok(())
    }

    /// The number of items.
    pub fn item_count(&self) -> usize {
        self.items.len()
    }

    /// The number of options.
    pub fn option_count(&self) -> usize {
        self.ends.len()
    }

    /// In order of their items.
    #[inline]
    pub(crate) fn uses(&self, option: usize) -> &[Use] {
        let start = option.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.uses[start..self.ends[option]]
    }

    #[inline]
    pub(crate) fn is_primary(&self, item: usize) -> bool {
        self.items[item] == Multiplicity::PRIMARY
    }
}
