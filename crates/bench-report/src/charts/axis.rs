//! Scales, and their labels.

use bench_report::numbers::quantity;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
enum Scale {
    /// Whole decades, each with a label.
    Logarithmic,
    FromZero,
    /// Just the whole numbers that occur.
    Whole,
}

#[derive(Clone, Copy)]
pub(crate) struct Axis {
    pub(super) title: &'static str,
    unit: &'static str,
    scale: Scale,
}

/// An axis that has been fitted to its values.
#[derive(Clone)]
pub(super) struct Fitted {
    pub(super) axis: Axis,
    /// The ends, as [`Axis::place`] gives them.
    pub(super) range: Range<f64>,
    pub(super) most_labels: usize,
}

impl Axis {
    pub(crate) const TIME: Self = Self::logarithmic("time", "s");
    pub(crate) const CELLS: Self = Self::logarithmic("cells", "");

    pub(crate) const fn logarithmic(title: &'static str, unit: &'static str) -> Self {
        Self { title, unit, scale: Scale::Logarithmic }
    }

    pub(crate) const fn from_zero(title: &'static str, unit: &'static str) -> Self {
        Self { title, unit, scale: Scale::FromZero }
    }

    pub(crate) const fn whole(title: &'static str) -> Self {
        Self { title, unit: "", scale: Scale::Whole }
    }

    /// Where `value` lies along the axis.
    pub(super) fn place(self, value: f64) -> f64 {
        if self.scale == Scale::Logarithmic { value.max(1e-12).log10() } else { value }
    }

    /// How far to move the `index`-th of `count` lines along it, so that their bars do not hide each
    /// other. Only between whole numbers is there room that cannot be misread.
    pub(super) fn nudge(self, index: usize, count: usize) -> f64 {
        let from_middle = index as f64 - (count - 1) as f64 / 2.0;
        if self.scale == Scale::Whole { 0.2 * from_middle / count as f64 } else { 0.0 }
    }

    pub(super) fn fit(self, values: impl Iterator<Item = f64>) -> Fitted {
        let places: Vec<f64> = values.map(|value| self.place(value)).collect();
        let low = places.iter().copied().reduce(f64::min).unwrap_or(0.0);
        let high = places.iter().copied().reduce(f64::max).unwrap_or(1.0);
        let (range, most_labels) = match self.scale {
            Scale::Logarithmic => {
                let decades = high.floor() + 1.0 - low.floor();
                (low.floor()..high.floor() + 1.0, decades as usize + 1)
            }
            Scale::FromZero => (0.0..high * 1.08 + 1e-9, 12),
            Scale::Whole => (low - 0.3..high + 0.3, ((high - low) as usize + 1).min(16)),
        };
        Fitted { axis: self, range, most_labels }
    }

    pub(super) fn label(self, place: f64) -> String {
        let is_whole = (place - place.round()).abs() < 1e-6;
        match self.scale {
            Scale::Logarithmic if is_whole => quantity(10f64.powf(place), self.unit),
            Scale::Whole if is_whole => quantity(place, self.unit),
            Scale::FromZero => quantity(place, self.unit),
            _ => String::new(),
        }
    }
}
