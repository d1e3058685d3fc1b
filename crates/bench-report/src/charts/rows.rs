//! Rows of dots along a logarithmic axis. Each row is labelled, so there is one colour and no legend.

use super::frame::{MARK, axes, colour, font, framed, width_for};
use super::{Axis, Chart};
use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

const ROW_HEIGHT: u32 = 20;

pub(crate) struct Row {
    pub(crate) label: String,
    pub(crate) values: Vec<f64>,
    /// It stands to the right of the row.
    pub(crate) note: String,
}

/// `mark` is a value to rule down the rows.
pub(crate) fn rows(
    title: &str,
    x: Axis<LogCoord<f64>>,
    mark: Option<f64>,
    rows: &[Row],
) -> Result<Chart> {
    let x_scale = x.fit(rows.iter().flat_map(|row| &row.values).copied().chain(mark));
    let count = rows.len() as f64;
    let (y, y_scale) = (Axis::whole_numbers(""), ((0.0..count).into(), 0));
    let labels = width_for(rows.iter().map(|row| &*row.label));
    let notes = width_for(rows.iter().map(|row| &*row.note));

    framed(title, 82 + ROW_HEIGHT * rows.len() as u32, |area| {
        let mut plot = axes(area, [labels + 12, notes + 24], (&x, x_scale), (&y, y_scale))?;
        plot.draw_series(mark.map(|mark| PathElement::new([(mark, 0.0), (mark, count)], MARK)))?;
        let along = plot.x_range();
        for (index, row) in rows.iter().enumerate() {
            let height = count - 0.5 - index as f64;
            let ends = [(along.start, height), (along.end, height)];
            plot.draw_series([PathElement::new(ends, BLACK.mix(0.08))])?;
            let dot = |&value: &f64| Circle::new((value, height), 5, colour(0).mix(0.6).filled());
            plot.draw_series(row.values.iter().map(dot))?;

            let [(left, middle), (right, _)] = ends.map(|end| plot.backend_coord(&end));
            area.draw_text(&row.label, &font(HPos::Right), (left - 8, middle))?;
            area.draw_text(&row.note, &font(HPos::Left), (right + 10, middle))?;
        }
        Ok(())
    })
}
