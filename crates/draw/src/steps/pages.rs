//! Frames as scenes: by themselves, on slides, or all on a sheet.

use super::board::Stage;
use super::frame::{Frame, ensure_drawable};
use crate::Error;
use crate::scene::{MARGIN, Point, Scene, Style};
use std::slice;
use tilewright_core::Board;

/// The width and the height of a slide, whose PNG is 1920 × 1080.
const SLIDE: Point = Point::new(960.0, 540.0);

/// The longer side of a board: by itself, on a slide and on a sheet.
const ALONE: f32 = 320.0;
const ON_SLIDE: f32 = 460.0;
const ON_SHEET: f32 = 256.0;

const NARROWEST_CAPTION: f32 = 210.0;

/// The board of one frame and nothing else. Its sentence is the title.
pub fn picture(board: &Board, frame: &Frame) -> Result<Scene, Error> {
    ensure_drawable(board, slice::from_ref(frame))?;
    let (mut scene, stage) = (Scene::new(&frame.sentence), Stage::new(board, ALONE));
    let (rim, (width, height)) = (MARGIN / 2.0, stage.size());
    stage.draw(frame, Point::new(rim, rim), &mut scene);
    scene.extend_to(Point::new(width + 2.0 * rim, height + 2.0 * rim));
    Ok(scene)
}

/// The board beside the sentence of step `number`. All slides have one size, 16 to 9, and for one
/// board they have it in the same place.
pub fn slide(board: &Board, frame: &Frame, number: usize) -> Result<Scene, Error> {
    ensure_drawable(board, slice::from_ref(frame))?;
    let (mut scene, stage) = (Scene::new(&frame.sentence), Stage::new(board, ON_SLIDE));
    scene.extend_to(SLIDE);
    // The board is centred in a square on the left.
    let (width, height) = stage.size();
    stage.draw(frame, Point::new((SLIDE.y - width) / 2.0, (SLIDE.y - height) / 2.0), &mut scene);

    let (corner, room) = (Point::new(SLIDE.y + MARGIN, 150.0), SLIDE.x - SLIDE.y - 3.0 * MARGIN);
    let [large, small] = [32.0, 22.0].map(|size| Style { size, ..Style::PLAIN });
    let under_heading = scene.paragraph(&format!("Step {number}"), corner, room, large).y;
    scene.paragraph(&frame.sentence, Point::new(corner.x, under_heading + MARGIN), room, small);
    Ok(scene)
}

/// The frames in rows, each over its sentence, under the lines of `ending`.
pub fn sheet(board: &Board, frames: &[Frame], ending: &[String]) -> Result<Scene, Error> {
    ensure_drawable(board, frames)?;
    let (mut scene, stage) = (Scene::new(&ending.join("; ")), Stage::new(board, ON_SHEET));
    let (width, height) = stage.size();
    let room = width.max(NARROWEST_CAPTION);
    // About as wide as it is high, but a few frames make one row.
    let columns = frames.len().isqrt().max(4);
    let mut top = scene.heading(columns.min(frames.len()) as f32 * room);
    for (row, frames) in frames.chunks(columns).enumerate() {
        for (column, frame) in frames.iter().enumerate() {
            let corner = Point::new(MARGIN + column as f32 * (room + MARGIN), top);
            stage.draw(frame, corner, &mut scene);
            let caption = format!("{}. {}", row * columns + column + 1, frame.sentence);
            let under = corner.moved(0.0, height + MARGIN / 2.0);
            let bottom = scene.paragraph(&caption, under, room, Style::PLAIN).y;
            scene.extend_to(Point::new(corner.x + room + MARGIN, bottom + MARGIN));
        }
        top = scene.height;
    }
    Ok(scene)
}
