//! What all charts have: a title, a legend, axes and colours.

use super::axis::Fitted;
use anyhow::Result;
use plotters::coord::{Shift, types::RangedCoordf64};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// Okabe and Ito's colours, and two more.
const COLOURS: [u32; 10] = [
    0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x000000, 0x999999, 0x882255,
    0x999933,
];
const WIDTH: u32 = 900;

/// The height of a line of the legend, and about the width of a letter, in pixels.
pub(super) const LINE_HEIGHT: u32 = 22;
const LETTER_WIDTH: u32 = 7;

pub(super) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub(super) type Plot<'a, 'b> =
    ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

pub(super) fn colour(index: usize) -> RGBColor {
    let [_, r, g, b] = COLOURS[index % COLOURS.len()].to_be_bytes();
    RGBColor(r, g, b)
}

pub(super) fn font(horizontal: HPos) -> TextStyle<'static> {
    TextStyle::from(("sans-serif", 16)).pos(Pos::new(horizontal, VPos::Center))
}

/// The width that the longest of `names` needs, but no more than a third of the chart.
pub(super) fn width_for<'a>(names: impl Iterator<Item = &'a str>) -> u32 {
    let letters = names.map(|name| name.chars().count() as u32).max().unwrap_or(0);
    (LETTER_WIDTH * letters).min(WIDTH / 3)
}

/// Draws a chart with `legend` to its right.
pub(super) fn framed(
    title: &str,
    height: u32,
    legend: &[(&str, RGBColor)],
    draw: impl FnOnce(&Area<'_>) -> Result<()>,
) -> Result<String> {
    let mut svg = String::new();
    {
        let root = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
        root.fill(&WHITE)?;
        let legend_width = 34 + width_for(legend.iter().map(|(name, _)| *name));
        let below_title = root.titled(title, ("sans-serif", 22))?;
        let (plot, side) = below_title.split_horizontally(WIDTH - legend_width);
        for (y, (name, colour)) in (20..).step_by(LINE_HEIGHT as usize).zip(legend) {
            side.draw(&Circle::new((10, y), 5, colour.filled()))?;
            side.draw_text(name, &font(HPos::Left), (22, y))?;
        }
        draw(&plot)?;
        root.present()?;
    }
    Ok(svg)
}

/// Draws the axes and the grid, with `left` pixels for the labels of `y`.
pub(super) fn axes<'a, 'b>(
    area: &'a Area<'b>,
    left: u32,
    x: &Fitted,
    y: &Fitted,
) -> Result<Plot<'a, 'b>> {
    let mut plot = ChartBuilder::on(area)
        .margin(14)
        .margin_right(26)
        .x_label_area_size(46)
        .y_label_area_size(left)
        .build_cartesian_2d(x.range.clone(), y.range.clone())?;
    plot.configure_mesh()
        .max_light_lines(0)
        .bold_line_style(RGBColor(225, 225, 225))
        .label_style(("sans-serif", 15))
        .axis_desc_style(("sans-serif", 16))
        .x_labels(x.most_labels)
        .y_labels(y.most_labels)
        .x_desc(x.axis.title)
        .y_desc(y.axis.title)
        .x_label_formatter(&|&place| x.axis.label(place))
        .y_label_formatter(&|&place| y.axis.label(place))
        .draw()?;
    Ok(plot)
}
