//! What all charts have: a title, axes with a grid, and room for text at the sides.

use super::Chart;
use super::axis::{Axis, Scale};
use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

const WIDTH: u32 = 820;
const FONT: (&str, u32) = ("sans-serif", 17);

/// About the width of a letter, in pixels.
const LETTER_WIDTH: u32 = 8;

/// For a line that marks a value, such as the ratio at which neither side wins.
pub(super) const MARK: RGBColor = RGBColor(90, 90, 90);

pub(super) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub(super) type Plot<'a, 'b, X, Y> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<X, Y>>;

/// Okabe and Ito's colours, which the colour-blind can tell apart. Their yellow is too pale for a line.
pub(super) fn colour(index: usize) -> RGBColor {
    const COLOURS: [u32; 7] = [0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0];
    let [_, r, g, b] = COLOURS[index % COLOURS.len()].to_be_bytes();
    RGBColor(r, g, b)
}

pub(super) fn font(horizontal: HPos) -> TextStyle<'static> {
    TextStyle::from(FONT).pos(Pos::new(horizontal, VPos::Center))
}

/// The width that the longest of `texts` needs, but no more than a third of the chart.
pub(super) fn width_for<'a>(texts: impl Iterator<Item = &'a str>) -> u32 {
    let letters = texts.map(|text| text.chars().count() as u32).max().unwrap_or(0);
    (LETTER_WIDTH * letters).min(WIDTH / 3)
}

pub(super) fn framed(
    title: &str,
    height: u32,
    draw: impl FnOnce(&Area<'_>) -> Result<()>,
) -> Result<Chart> {
    let mut svg = String::new();
    {
        let root = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
        root.fill(&WHITE)?;
        root.draw_text(title, &font(HPos::Center).color(&BLACK), (WIDTH as i32 / 2, 14))?;
        draw(&root)?;
        root.present()?;
    }
    Ok(Chart { title: title.into(), svg })
}

/// Draws the axes, each with its scale and its number of labels, between margins of these widths.
pub(super) fn axes<'a, 'b, X: Scale, Y: Scale>(
    area: &'a Area<'b>,
    [left, right]: [u32; 2],
    (x, (x_scale, x_labels)): (&Axis<X>, (X, usize)),
    (y, (y_scale, y_labels)): (&Axis<Y>, (Y, usize)),
) -> Result<Plot<'a, 'b, X, Y>> {
    let mut plot = ChartBuilder::on(area)
        .margin(6)
        .margin_top(32)
        .margin_right(right)
        .x_label_area_size(44)
        .y_label_area_size(left)
        .build_cartesian_2d(x_scale, y_scale)?;
    plot.configure_mesh()
        .light_line_style(TRANSPARENT)
        .max_light_lines(0)
        .bold_line_style(RGBColor(225, 225, 225))
        .label_style(FONT)
        .axis_desc_style(FONT)
        .x_labels(x_labels)
        .y_labels(y_labels)
        .x_desc(&x.title)
        .y_desc(&y.title)
        .x_label_formatter(&|&value| x.label(value))
        .y_label_formatter(&|&value| y.label(value))
        .draw()?;
    Ok(plot)
}
