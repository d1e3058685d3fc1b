//! What an axis shows, and how far it reaches.

use bench_report::numbers::quantity;
use plotters::coord::ranged1d::ValueFormatter;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;

/// One of the chart library's scales.
pub(crate) trait Scale: Ranged<ValueType = f64> + ValueFormatter<f64> {}

impl Scale for RangedCoordf64 {}
impl Scale for LogCoord<f64> {}

pub(crate) struct Axis<S> {
    pub(super) title: String,
    unit: &'static str,
    /// Makes the scale for the lowest and the highest value, and says how many labels it may have.
    span: fn(f64, f64) -> (S, usize),
}

impl Axis<LogCoord<f64>> {
    /// It covers whole decades, each with a label.
    pub(crate) fn logarithmic(title: &str, unit: &'static str) -> Self {
        let span = |low: f64, high: f64| {
            let (first, last) =
                (low.max(1e-12).log10().floor(), high.max(1e-12).log10().floor() + 1.0);
            // The margins keep the outer labels from being lost to rounding.
            let range = 0.9 * 10f64.powf(first)..1.1 * 10f64.powf(last);
            (range.log_scale().into(), (last - first) as usize + 2)
        };
        Self { title: title.into(), unit, span }
    }
}

impl Axis<RangedCoordf64> {
    pub(crate) fn from_zero(title: &str, unit: &'static str) -> Self {
        Self { title: title.into(), unit, span: |_, high| ((0.0..1.08 * high + 1e-9).into(), 7) }
    }

    pub(crate) fn whole_numbers(title: &str) -> Self {
        let span = |low: f64, high: f64| {
            ((low - 0.3..high + 0.3).into(), ((high - low) as usize + 1).min(12))
        };
        Self { title: title.into(), unit: "", span }
    }
}

impl<S> Axis<S> {
    /// The scale that holds `values`, and the most labels that it should have.
    pub(super) fn fit(&self, values: impl Iterator<Item = f64> + Clone) -> (S, usize) {
        let low = values.clone().reduce(f64::min).unwrap_or(1.0);
        (self.span)(low, values.fold(low, f64::max))
    }

    pub(super) fn label(&self, value: f64) -> String {
        quantity(value, self.unit)
    }
}
