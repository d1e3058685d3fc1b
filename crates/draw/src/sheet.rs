//! Several layouts side by side.

use crate::picture::legend;
use crate::scene::{MARGIN, Point, Scene, Style};
use crate::{Error, Naming, Picture, error::require};

/// The most layouts or steps on one sheet.
pub const MAX_SHEET: u64 = 1000;

/// On a longer side, a cell would be under one unit.
const MOST_CELLS_A_SIDE: f64 = 256.0;

/// The usual length of each board, and the bounds on the side of a cell.
const LENGTH: f64 = 180.0;
const SMALLEST_CELL: f64 = 1.0;
const LARGEST_CELL: f64 = 24.0;

/// Draws `pictures`, which are layouts for one question, in numbered rows under `heading`.
///
/// Fails past [`MAX_SHEET`] of them, and unless each has pieces from a catalogue on a board of at
/// most 256 cells a side.
pub fn sheet(pictures: &[Picture<'_>], heading: &str) -> Result<Scene, Error> {
    require(pictures.len() as u64 <= MAX_SHEET, "a sheet shows at most 1000 layouts")?;
    require(
        pictures.iter().all(|it| it.is_plan() && it.longest_side() <= MOST_CELLS_A_SIDE),
        "a sheet shows layouts by shapes, on boards of at most 256 cells a side",
    )?;
    pictures.iter().try_for_each(Picture::ensure_drawable)?;
    let mut scene = Scene::new(heading);
    let Some(first) = pictures.first() else {
        scene.heading(0.0);
        return Ok(scene);
    };
    let place = first.place((LENGTH / first.longest_side()).clamp(SMALLEST_CELL, LARGEST_CELL));
    let (naming, style) = (Naming::in_scene(pictures, &place), Style::PLAIN);
    let above = style.line_height() + 3.0;
    let across = place.whole().width().max(style.width_of(&pictures.len().to_string())) + MARGIN;
    let down = above + place.whole().height() + MARGIN;
    // About as wide as it is high.
    let columns = (pictures.len() as f32 * down / across).sqrt() as usize + 1;
    let top = scene.heading(columns as f32 * across);
    for (index, picture) in pictures.iter().enumerate() {
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        let corner = Point::new(MARGIN + column * across, top + row * down);
        scene.text(&(index + 1).to_string(), corner.moved(0.0, style.line_height() / 2.0), style);
        picture.draw(&place.at(corner.moved(0.0, above)), naming, &mut scene);
        scene.extend_to(corner.moved(across, down));
    }
    if naming != Naming::Names {
        legend::draw(legend::of_kinds(pictures, naming), &mut scene);
    }
    Ok(scene)
}
