/// Which of the next 256 cells of the track are covered. All later ones are bare.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Outline {
    low: u128,
    high: u128,
}

const HALF: u32 = u128::BITS;

impl Outline {
    pub(super) const CELLS: u32 = 2 * HALF;

    /// Each of `cells` must be below [`Self::CELLS`].
    pub(super) fn of(cells: impl Iterator<Item = u32>) -> Self {
        let mut outline = Self::default();
        for cell in cells {
            let half = if cell < HALF { &mut outline.low } else { &mut outline.high };
            *half |= 1 << (cell % HALF);
        }
        outline
    }

    #[inline]
    pub(super) fn has(self, cell: u32) -> bool {
        let half = if cell < HALF { self.low } else { self.high };
        cell < Self::CELLS && (half >> (cell % HALF)) & 1 == 1
    }

    #[inline]
    pub(super) fn meets(self, other: Self) -> bool {
        (self.low & other.low) | (self.high & other.high) != 0
    }

    #[inline]
    pub(super) fn with(self, other: Self) -> Self {
        Self { low: self.low | other.low, high: self.high | other.high }
    }

    #[inline]
    pub(super) fn first_bare(self) -> u32 {
        match self.low.trailing_ones() {
            HALF => HALF + self.high.trailing_ones(),
            cell => cell,
        }
    }

    /// The same shape, so many `cells` further on. What passes the end is lost.
    #[inline]
    pub(super) fn moved_on(self, cells: u32) -> Self {
        if cells >= HALF {
            return Self { low: 0, high: self.low.unbounded_shl(cells - HALF) };
        }
        Self {
            low: self.low << cells,
            high: (self.high << cells) | self.low.unbounded_shr(HALF - cells),
        }
    }

    /// The outline as it is seen from `cell`.
    #[inline]
    pub(super) fn seen_from(self, cell: u32) -> Self {
        if cell >= HALF {
            return Self { low: self.high.unbounded_shr(cell - HALF), high: 0 };
        }
        Self {
            low: (self.low >> cell) | self.high.unbounded_shl(HALF - cell),
            high: self.high >> cell,
        }
    }
}
