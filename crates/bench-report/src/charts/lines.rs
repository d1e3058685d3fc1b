//! Lines through points that have intervals.

use super::axis::Scale;
use super::frame::{MARK, axes, colour, font, framed, width_for};
use super::{Axis, Chart};
use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

const HEIGHT: u32 = 300;

/// The outlines of the points, so that no line is told by its colour alone.
const MARKERS: [&[(i32, i32)]; 4] = [
    &[(-3, -3), (3, -3), (3, 3), (-3, 3)],
    &[(0, -5), (5, 4), (-5, 4)],
    &[(0, -5), (5, 0), (0, 5), (-5, 0)],
    &[(0, 5), (5, -4), (-5, -4)],
];

pub(crate) struct Line {
    pub(crate) name: String,
    /// For each x, a value with the low and high ends of its interval.
    pub(crate) points: Vec<(f64, [f64; 3])>,
}

/// `mark` is a value of y to rule across. Lines with no points are left out.
pub(crate) fn lines<X: Scale, Y: Scale>(
    title: &str,
    (x, y): (Axis<X>, Axis<Y>),
    mark: Option<f64>,
    lines: impl IntoIterator<Item = Line>,
) -> Result<Chart> {
    let lines = Vec::from_iter(lines.into_iter().filter(|line| !line.points.is_empty()));
    let points = lines.iter().flat_map(|line| &line.points);
    let x_scale = x.fit(points.clone().map(|&(x, _)| x));
    let y_scale = y.fit(points.flat_map(|&(_, values)| values).chain(mark));
    let legend_width = 44 + width_for(lines.iter().map(|line| &*line.name));

    framed(title, HEIGHT, |area| {
        let mut plot = axes(area, [76, legend_width], (&x, x_scale), (&y, y_scale))?;
        let across = plot.x_range();
        let ruled = |mark| PathElement::new([(across.start, mark), (across.end, mark)], MARK);
        plot.draw_series(mark.map(ruled))?;
        let legend_x = plot.plotting_area().get_pixel_range().0.end + 26;
        for (index, Line { name, points }) in lines.iter().enumerate() {
            let colour = colour(index);
            let marker = || Polygon::new(MARKERS[index % MARKERS.len()], colour.filled());
            let path = points.iter().map(|&(x, [y, ..])| (x, y));
            plot.draw_series(LineSeries::new(path.clone(), colour.stroke_width(2)))?;
            plot.draw_series(path.map(|point| EmptyElement::at(point) + marker()))?;
            let with_interval = points.iter().filter(|(_, [_, low, high])| low < high);
            plot.draw_series(
                with_interval
                    .map(|&(x, [y, low, high])| ErrorBar::new_vertical(x, low, y, high, colour, 7)),
            )?;

            let legend_y = 44 + 22 * index as i32;
            area.draw(&(EmptyElement::at((legend_x, legend_y)) + marker()))?;
            area.draw_text(name, &font(HPos::Left), (legend_x + 12, legend_y))?;
        }
        Ok(())
    })
}
