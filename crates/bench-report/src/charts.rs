//! The three kinds of chart. Text is left to the viewer to set, so no fonts are needed.

use crate::lookup::{distinct, quantity, record};
use anyhow::Result;
use bench_report::Section;
use plotters::coord::{Shift, types::RangedCoordf64};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// Okabe and Ito's colours, and two more.
const COLOURS: [u32; 10] = [
    0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x000000, 0x999999, 0x882255,
    0x999933,
];
const WIDTH: u32 = 860;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

fn colour(index: usize) -> RGBColor {
    let [_, r, g, b] = COLOURS[index % COLOURS.len()].to_be_bytes();
    RGBColor(r, g, b)
}

fn font(horizontal: HPos) -> TextStyle<'static> {
    TextStyle::from(("sans-serif", 16)).pos(Pos::new(horizontal, VPos::Center))
}

/// Draws a chart with `legend` to its right.
fn framed(
    title: &str,
    height: u32,
    legend: &[(&str, RGBColor)],
    draw: impl FnOnce(&Area<'_>) -> Result<()>,
) -> Result<String> {
    let mut svg = String::new();
    {
        let root = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
        root.fill(&WHITE)?;
        let (plot, side) = root.titled(title, ("sans-serif", 22))?.split_horizontally(WIDTH - 165);
        for (y, (name, colour)) in (20..).step_by(22).zip(legend) {
            side.draw(&Circle::new((10, y), 5, colour.filled()))?;
            side.draw_text(name, &font(HPos::Left), (22, y))?;
        }
        draw(&plot)?;
        root.present()?;
    }
    Ok(svg)
}

/// An axis: its title, its unit, and whether it is logarithmic.
#[derive(Clone, Copy)]
pub(crate) struct Axis<'a>(pub(crate) &'a str, pub(crate) &'a str, pub(crate) bool);

impl Axis<'_> {
    fn place(self, value: f64) -> f64 {
        if self.2 { value.max(1e-12).log10() } else { value }
    }

    /// Logarithmic axes span whole decades, and are labelled at each.
    fn range(
        self,
        values: impl Iterator<Item = f64>,
        from_zero: bool,
    ) -> (std::ops::Range<f64>, usize) {
        let (low, high) = values
            .map(|v| self.place(v))
            .fold((f64::MAX, f64::MIN), |(low, high), v| (low.min(v), high.max(v)));
        let (low, high) = if low > high { (0.0, 1.0) } else { (low, high) };
        match (self.2, from_zero) {
            (true, _) => {
                (low.floor()..high.floor() + 1.0, (high.floor() - low.floor()) as usize + 2)
            }
            (false, true) => (0.0..high * 1.08 + 1e-9, 10),
            (false, false) => (low - 0.3..high + 0.3, 10),
        }
    }

    fn label(self, place: f64) -> String {
        match self.2 {
            true if (place - place.round()).abs() > 1e-6 => String::new(),
            true => quantity(10f64.powf(place), self.1),
            false => quantity(place, self.1),
        }
    }
}

fn axes<'a, 'b>(
    area: &'a Area<'b>,
    left: u32,
    x: (Axis<'_>, (std::ops::Range<f64>, usize)),
    y: (Axis<'_>, (std::ops::Range<f64>, usize)),
) -> Result<Chart<'a, 'b>> {
    let mut chart = ChartBuilder::on(area)
        .margin(14)
        .margin_right(26)
        .x_label_area_size(46)
        .y_label_area_size(left)
        .build_cartesian_2d(x.1.0, y.1.0)?;
    let (across, up) = (|place: &f64| x.0.label(*place), |place: &f64| y.0.label(*place));
    let mut mesh = chart.configure_mesh();
    mesh.max_light_lines(0)
        .bold_line_style(RGBColor(225, 225, 225))
        .label_style(("sans-serif", 15))
        .axis_desc_style(("sans-serif", 16));
    mesh.x_labels(x.1.1)
        .y_labels(y.1.1)
        .x_desc(x.0.0)
        .y_desc(y.0.0)
        .x_label_formatter(&across)
        .y_label_formatter(&up)
        .draw()?;
    Ok(chart)
}

/// A named line: for each x, a value with the ends of its interval.
pub(crate) type Line = (String, Vec<(f64, [f64; 3])>);

pub(crate) fn lines(title: &str, x: Axis<'_>, y: Axis<'_>, lines: &[Line]) -> Result<String> {
    let legend: Vec<_> =
        lines.iter().enumerate().map(|(i, (name, _))| (name.as_str(), colour(i))).collect();
    let points = || lines.iter().flat_map(|(_, points)| points);
    framed(title, 440, &legend, |area| {
        let ranges = (
            x.range(points().map(|point| point.0), false),
            y.range(points().flat_map(|point| point.1), true),
        );
        let mut chart = axes(area, 76, (x, ranges.0), (y, ranges.1))?;
        for (i, (_, points)) in lines.iter().enumerate() {
            let at = |&(along, values): &(f64, [f64; 3]), which: usize| {
                (x.place(along), y.place(values[which]))
            };
            chart.draw_series(LineSeries::new(
                points.iter().map(|point| at(point, 0)),
                colour(i).stroke_width(2),
            ))?;
            chart.draw_series(points.iter().map(|point| {
                PathElement::new([at(point, 1), at(point, 2)], colour(i).stroke_width(2))
            }))?;
            chart.draw_series(
                points.iter().map(|point| Circle::new(at(point, 0), 3, colour(i).filled())),
            )?;
        }
        Ok(())
    })
}

/// A row for each input and a dot for each strategy. Those with no result get a cross at the right.
pub(crate) fn dots(title: &str, x: Axis<'_>, section: &Section) -> Result<String> {
    let (strategies, inputs) =
        (distinct(section, |record| &record.strategy), distinct(section, |record| &record.input));
    let legend: Vec<_> =
        strategies.iter().enumerate().map(|(i, &name)| (name, colour(i))).collect();
    let (rows, row_height) = (inputs.len() as f64, 14 + 5 * strategies.len() as u32);
    let height =
        (110 + row_height * inputs.len() as u32).max(80 + 22 * strategies.len() as u32).max(220);
    let margin = 20 + 7 * inputs.iter().map(|name| name.len() as u32).max().unwrap_or(0);
    framed(title, height, &legend, |area| {
        let (mut range, labels) =
            x.range(section.records.iter().filter_map(|record| record.value).flatten(), true);
        let failed = range.end + 0.06 * (range.end - range.start);
        if section.records.iter().any(|record| record.value.is_none()) {
            range.end += 0.09 * (range.end - range.start);
        }
        let mut chart = axes(
            area,
            margin,
            (x, (range.clone(), labels)),
            (Axis("", "", false), (0.0..rows, 0)),
        )?;
        for (row, input) in inputs.iter().enumerate() {
            let top = rows - row as f64;
            chart.draw_series([PathElement::new(
                [(range.start, top), (range.end, top)],
                RGBColor(190, 190, 190),
            )])?;
            let (left, middle) = chart.backend_coord(&(range.start, top - 0.5));
            area.draw_text(
                input,
                &font(HPos::Right),
                (left - 8, middle - area.get_base_pixel().1),
            )?;
            for (i, found) in strategies
                .iter()
                .enumerate()
                .filter_map(|(i, name)| Some((i, record(section, name, input)?)))
            {
                let y = top - (i + 1) as f64 / (strategies.len() + 1) as f64;
                match found.value.map(|values| values.map(|value| (x.place(value), y))) {
                    Some([value, low, high]) => {
                        chart.draw_series([PathElement::new(
                            [low, high],
                            colour(i).stroke_width(2),
                        )])?;
                        chart.draw_series([Circle::new(value, 4, colour(i).filled())])?
                    }
                    None => chart.draw_series([Cross::new(
                        (failed, y),
                        3,
                        colour(i).stroke_width(2),
                    )])?,
                };
            }
        }
        Ok(())
    })
}

/// A square for each size at which `strategy` uses more squares than it needs.
pub(crate) fn excess(title: &str, section: &Section, strategy: &str) -> Result<String> {
    let shades = [
        ("1 too many", RGBColor(158, 202, 225)),
        ("2 or 3", RGBColor(49, 130, 189)),
        ("4 or more", RGBColor(8, 40, 90)),
    ];
    let rows = || section.records.iter().filter(|record| record.strategy == strategy);
    let range = || (0.0..rows().count() as f64 + 1.0, 10);
    framed(title, 620, &shades, |area| {
        let mut chart = axes(
            area,
            60,
            (Axis("longer side", "", false), range()),
            (Axis("shorter side", "", false), range()),
        )?;
        let misses = rows().flat_map(|row| {
            (1..)
                .zip(&row.series)
                .filter(|&(_, &extra)| extra > 0)
                .map(|(y, &extra)| (row.cells as f64, f64::from(y), extra))
        });
        chart.draw_series(misses.map(|(x, y, extra)| {
            Rectangle::new(
                [(x - 0.5, y - 0.5), (x + 0.5, y + 0.5)],
                shades[extra.ilog2().min(2) as usize].1.filled(),
            )
        }))?;
        Ok(())
    })
}
