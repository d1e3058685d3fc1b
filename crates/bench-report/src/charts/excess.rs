//! A map of the sizes at which a method uses more squares than it needs.

use super::Axis;
use super::frame::{axes, framed};
use anyhow::Result;
use bench_report::Section;
use plotters::prelude::*;

const SHADES: [(&str, RGBColor); 3] = [
    ("1 too many", RGBColor(158, 202, 225)),
    ("2 or 3", RGBColor(49, 130, 189)),
    ("4 or more", RGBColor(8, 40, 90)),
];

/// Each record is for one longer side, and its series runs through the shorter ones.
pub(crate) fn excess(title: &str, section: &Section) -> Result<String> {
    let sides =
        |title| Axis::whole(title).fit([0.0, section.records.len() as f64 + 1.0].into_iter());
    framed(title, 620, &SHADES, |area| {
        let mut plot = axes(area, 60, &sides("longer side"), &sides("shorter side"))?;
        for record in &section.records {
            for (shorter, &extra) in (1..).zip(&record.series).filter(|&(_, &extra)| extra > 0) {
                let (x, y) = (record.cells as f64, f64::from(shorter));
                let (_, shade) = SHADES[extra.ilog2().min(2) as usize];
                let corners = [(x - 0.5, y - 0.5), (x + 0.5, y + 0.5)];
                plot.draw_series([Rectangle::new(corners, shade.filled())])?;
            }
        }
        Ok(())
    })
}
