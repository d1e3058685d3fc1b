//! Cutting a rectangle into blocks, so that the costliest of them costs as little as it can.
//!
//! A rectangle is a block itself, or else a straight cut makes two smaller ones of it. So a table is
//! filled from small to large. A side that is longer than any block is cut into equal lengths and a
//! remainder, which keeps the table small however large the rectangle is.

use tilewright_core::{Cell, Error, Rect, ensure_room};

/// No block has a longer side.
const LONGEST: u32 = 64;

/// The most blocks that a plan asks the cost of.
pub(super) const MOST_BLOCKS: usize = (LONGEST * LONGEST) as usize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sides {
    pub(super) height: u32,
    pub(super) width: u32,
}

impl Sides {
    pub(super) fn of(rect: Rect) -> Self {
        Self { height: rect.height, width: rect.width }
    }

    pub(super) fn area(self) -> u64 {
        u64::from(self.height) * u64::from(self.width)
    }
}

/// A side as `times` lengths of `step`, and then `rest`.
#[derive(Clone, Copy)]
struct Cut {
    step: u32,
    times: u32,
    rest: u32,
}

/// The ways to cut a side. On a long one, the rest is as long as it may be: if a shorter rest would
/// do, so does that rest with some steps added.
fn cuts(side: u32) -> impl Iterator<Item = Cut> {
    let longest_step = if side > LONGEST { LONGEST } else { side / 2 };
    (1..=longest_step).map(move |step| {
        let times = side.saturating_sub(LONGEST).div_ceil(step).max(1);
        Cut { step, times, rest: side - times * step }
    })
}

/// The lengths that cutting `side` can give, from short to long.
fn lengths(side: u32) -> impl Iterator<Item = u32> + Clone {
    (1..side.min(LONGEST + 1)).chain([side])
}

#[derive(Clone, Copy)]
enum Way {
    Block,
    /// Parts above each other.
    Rows(Cut),
    /// Parts beside each other.
    Columns(Cut),
}

impl Way {
    /// The two sizes that it makes of `sides`, unless it is no cut.
    fn parts(self, sides: Sides) -> Option<[Sides; 2]> {
        match self {
            Self::Block => None,
            Self::Rows(cut) => Some([cut.step, cut.rest].map(|height| Sides { height, ..sides })),
            Self::Columns(cut) => Some([cut.step, cut.rest].map(|width| Sides { width, ..sides })),
        }
    }
}

#[derive(Clone, Copy)]
struct Entry {
    /// That of the costliest block, or [`NO_WAY`].
    cost: u64,
    way: Way,
}

const NO_WAY: u64 = u64::MAX;

pub(super) struct Plan {
    whole: Sides,
    table: Vec<Entry>,
}

impl Plan {
    /// About how much work [`Self::new`] is.
    pub(super) fn work(whole: Sides) -> usize {
        let (heights, widths) = (lengths(whole.height).count(), lengths(whole.width).count());
        heights * widths * (heights + widths)
    }

    /// `cost` is `None` for a block that cannot be had. So is the result, if `whole` needs one.
    pub(super) fn new(whole: Sides, cost: impl Fn(Sides) -> Option<u64>) -> Option<Self> {
        let blank = Entry { cost: NO_WAY, way: Way::Block };
        let mut plan = Self { whole, table: vec![blank; (LONGEST as usize + 1).pow(2)] };
        for height in lengths(whole.height) {
            for width in lengths(whole.width) {
                let sides = Sides { height, width };
                let own = if height.max(width) <= LONGEST { cost(sides) } else { None };
                let mut best = Entry { cost: own.unwrap_or(NO_WAY), way: Way::Block };
                let mut consider = |way: Way| {
                    let costs =
                        way.parts(sides).map(|parts| parts.map(|part| plan.entry(part).cost));
                    let cost = costs.map_or(NO_WAY, |[first, second]| first.max(second));
                    if cost < best.cost {
                        best = Entry { cost, way };
                    }
                };
                cuts(height).for_each(|cut| consider(Way::Rows(cut)));
                cuts(width).for_each(|cut| consider(Way::Columns(cut)));
                plan.table[Self::place(sides)] = best;
            }
        }
        (plan.entry(whole).cost != NO_WAY).then_some(plan)
    }

    /// Only one height and one width are over [`LONGEST`], and they come last.
    fn place(sides: Sides) -> usize {
        let along = |side: u32| (side - 1).min(LONGEST) as usize;
        along(sides.height) * (LONGEST as usize + 1) + along(sides.width)
    }

    fn entry(&self, sides: Sides) -> Entry {
        self.table[Self::place(sides)]
    }

    /// The block that costs the most, unless they all cost nothing.
    pub(super) fn costliest_block(&self) -> Option<Sides> {
        let mut sides = self.whole;
        while let Some([first, second]) = self.entry(sides).way.parts(sides) {
            sides = if self.entry(first).cost >= self.entry(second).cost { first } else { second };
        }
        (self.entry(sides).cost > 0).then_some(sides)
    }

    /// Calls `place` with the top left and the size of each block.
    pub(super) fn lay_out(
        &self,
        place: &mut impl FnMut(Cell, Sides) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut uncut = vec![(Cell::new(0, 0), self.whole)];
        while let Some((corner, sides)) = uncut.pop() {
            let way = self.entry(sides).way;
            let (Way::Rows(cut) | Way::Columns(cut), Some([step, rest])) = (way, way.parts(sides))
            else {
                place(corner, sides)?;
                continue;
            };
            let after = |steps: u32| match way {
                Way::Rows(_) => Cell::new(corner.row + steps * cut.step, corner.col),
                _ => Cell::new(corner.row, corner.col + steps * cut.step),
            };
            ensure_room(&mut uncut, cut.times as usize + 1)?;
            uncut.extend((0..cut.times).map(|steps| (after(steps), step)));
            uncut.push((after(cut.times), rest));
        }
        Ok(())
    }
}
