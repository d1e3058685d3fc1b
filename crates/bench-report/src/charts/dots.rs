//! A row for each input, and in it a dot for each strategy.

use super::axis::{Axis, Fitted};
use super::frame::{LINE_HEIGHT, Plot, axes, colour, font, framed, width_for};
use anyhow::Result;
use bench_report::{Record, Section};
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

/// A strategy with no result gets a cross, to the right of all the dots.
pub(crate) fn dots(title: &str, axis: Axis, section: &Section) -> Result<String> {
    let (strategies, inputs) = (section.strategies(), section.inputs());
    let legend: Vec<_> = (0..).zip(&strategies).map(|(i, &name)| (name, colour(i))).collect();
    let row_height = 14 + 6 * strategies.len() as u32;
    let legend_height = 80 + LINE_HEIGHT * strategies.len() as u32;
    let height = (110 + row_height * inputs.len() as u32).max(legend_height).max(200);

    let mut x = axis.fit(section.records.iter().filter_map(|record| record.value).flatten());
    let span = x.range.end - x.range.start;
    let crosses = x.range.end + 0.05 * span;
    if section.records.iter().any(|record| record.value.is_none()) {
        x.range.end += 0.08 * span;
    }
    let y = Fitted { axis: Axis::whole(""), range: 0.0..inputs.len() as f64, most_labels: 0 };

    framed(title, height, &legend, |area| {
        let mut plot = axes(area, 10 + width_for(inputs.iter().copied()), &x, &y)?;
        for (row, input) in inputs.iter().enumerate() {
            let top = (inputs.len() - row) as f64;
            let rule = [(x.range.start, top), (x.range.end, top)];
            plot.draw_series([PathElement::new(rule, RGBColor(190, 190, 190))])?;
            let (left, middle) = plot.backend_coord(&(x.range.start, top - 0.5));
            let label_at = (left - 8, middle - area.get_base_pixel().1);
            area.draw_text(input, &font(HPos::Right), label_at)?;
            for (place, &(strategy, colour)) in (1..).zip(&legend) {
                let height = top - f64::from(place) / (legend.len() + 1) as f64;
                match section.record(strategy, input) {
                    Some(Record { value: Some(values), .. }) => {
                        dot(&mut plot, values.map(|value| (axis.place(value), height)), colour)?;
                    }
                    Some(_) => {
                        plot.draw_series([Cross::new(
                            (crosses, height),
                            3,
                            colour.stroke_width(2),
                        )])?;
                    }
                    None => {}
                }
            }
        }
        Ok(())
    })
}

fn dot(
    plot: &mut Plot<'_, '_>,
    [value, low, high]: [(f64, f64); 3],
    colour: RGBColor,
) -> Result<()> {
    plot.draw_series([PathElement::new([low, high], colour.stroke_width(2))])?;
    plot.draw_series([Circle::new(value, 4, colour.filled())])?;
    Ok(())
}
