//! One frame as a scene: by itself, or on a slide.

use super::board::Stage;
use super::frame::{Frame, ensure_drawable};
use crate::Error;
use crate::scene::{MARGIN, Point, Scene, Style};
use std::slice;
use tilewright_core::Board;

/// The width and the height of a slide, whose PNG is 1920 × 1080.
const SLIDE: Point = Point::new(960.0, 540.0);

/// The longer side of a board: by itself, and on a slide.
const ALONE: f32 = 320.0;
const ON_SLIDE: f32 = 460.0;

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
