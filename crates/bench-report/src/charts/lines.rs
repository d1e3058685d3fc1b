//! Lines through points that have intervals.

use super::Axis;
use super::frame::{axes, colour, framed};
use anyhow::Result;
use plotters::prelude::*;

pub(crate) struct Line {
    pub(crate) name: String,
    /// For each x, a value with the low and high ends of its interval.
    pub(crate) points: Vec<(f64, [f64; 3])>,
}

pub(crate) struct LineChart<'a> {
    pub(crate) title: &'a str,
    pub(crate) x: Axis,
    pub(crate) y: Axis,
    /// A value of y to mark, such as the ratio at which neither side wins.
    pub(crate) mark: Option<f64>,
}

impl LineChart<'_> {
    /// Lines with no points are left out.
    pub(crate) fn draw(&self, lines: impl IntoIterator<Item = Line>) -> Result<String> {
        let lines: Vec<Line> = lines.into_iter().filter(|line| !line.points.is_empty()).collect();
        let legend: Vec<_> = (0..).zip(&lines).map(|(i, line)| (&*line.name, colour(i))).collect();
        let points = || lines.iter().flat_map(|line| &line.points);
        let x = self.x.fit(points().map(|&(x, _)| x));
        let y = self.y.fit(points().flat_map(|&(_, values)| values).chain(self.mark));
        framed(self.title, 440, &legend, |area| {
            let mut plot = axes(area, 76, &x, &y)?;
            if let Some(mark) = self.mark.map(|mark| self.y.place(mark)) {
                let across = [(x.range.start, mark), (x.range.end, mark)];
                plot.draw_series([PathElement::new(across, RGBColor(90, 90, 90))])?;
            }
            for (index, (line, (_, colour))) in lines.iter().zip(&legend).enumerate() {
                let nudge = self.x.nudge(index, lines.len());
                let mut path = Vec::new();
                for &(along, values) in &line.points {
                    let [value, low, high] =
                        values.map(|y| (self.x.place(along) + nudge, self.y.place(y)));
                    plot.draw_series([PathElement::new([low, high], colour.stroke_width(2))])?;
                    plot.draw_series([Circle::new(value, 3, colour.filled())])?;
                    path.push(value);
                }
                plot.draw_series(LineSeries::new(path, colour.stroke_width(2)))?;
            }
            Ok(())
        })
    }
}
