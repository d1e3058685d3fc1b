//! Pictures to build from: a layout by shapes with rulers and a legend, or a sheet of layouts.

mod layout;
mod legend;
mod ruler;

use super::names::Naming;
use super::paint::INK;
use super::scene::{LINE_HEIGHT, MARGIN, Place, Point, Scene, text_width};
use super::summary::summary;
use crate::{Answer, Status};

/// A longer board gets the plain picture, since its cells would be too small to count.
const LONGEST_SIDE: u64 = 256;

/// Whether [`of`] can draw `answer`.
pub(super) fn suits(answer: &Answer<'_>) -> bool {
    let is_layout = answer.status == Status::Covered && answer.layout.is_some();
    let fits = answer.size.area() > 0 && answer.size.rows.max(answer.size.cols) <= LONGEST_SIDE;
    is_layout && fits && answer.catalogue.is_some() && answer.window.is_none()
}

pub(super) fn of(answer: &Answer<'_>) -> Scene {
    let mut scene = Scene::new(summary(answer));
    // A builder counts studs and reads numbers on them, so those cells never get small.
    let sides = if answer.labels.is_some() { 24..=48 } else { 12..=64 };
    let corner =
        Point { x: MARGIN + ruler::width(answer), y: 2 * MARGIN + LINE_HEIGHT + ruler::HEIGHT };
    let place = Place::fitted(answer, corner, 960, sides);
    let naming = place.naming(&[answer]);
    place.draw(answer, naming, &mut scene);
    ruler::draw(&place, &mut scene);
    let whole = place.whole();
    scene.width = whole.right + MARGIN + ruler::width(answer) / 2;
    scene.height = whole.bottom + MARGIN;
    write_title(&mut scene);
    legend::draw(legend::of_parts(answer, naming), &mut scene);
    scene
}

/// `answers` are layouts for one question.
pub(super) fn sheet(answers: &[Answer<'_>], heading: &str) -> Scene {
    let mut scene = Scene::new(heading.to_owned());
    (scene.width, scene.height) = (0, 2 * MARGIN + LINE_HEIGHT);
    let Some(first) = answers.first() else {
        write_title(&mut scene);
        return scene;
    };
    let place_at = |corner| Place::fitted(first, corner, 180, 1..=24);
    let one = place_at(Point { x: 0, y: 0 });
    let naming = one.naming(&Vec::from_iter(answers));
    let across = one.whole().right.max(text_width(&answers.len().to_string())) + MARGIN;
    let down = one.whole().bottom + LINE_HEIGHT + MARGIN;
    // About as wide as it is high.
    let columns = (answers.len() as i32 * down / across).isqrt() + 1;
    let top = scene.height;
    for (index, answer) in (0..).zip(answers) {
        let (x, y) = (MARGIN + index % columns * across, top + index / columns * down);
        scene.write_from(INK, Point { x, y: y + LINE_HEIGHT / 2 }, &(index + 1).to_string());
        place_at(Point { x, y: y + LINE_HEIGHT + 2 }).draw(answer, naming, &mut scene);
        (scene.width, scene.height) = (scene.width.max(x + across), y + down);
    }
    write_title(&mut scene);
    if naming != Naming::Names {
        legend::draw(legend::of_kinds(answers, naming), &mut scene);
    }
    scene
}

/// Widens the scene if that is needed.
fn write_title(scene: &mut Scene) {
    let title = scene.title.clone();
    scene.write_from(INK, Point { x: MARGIN, y: MARGIN + LINE_HEIGHT / 2 }, &title);
    scene.width = scene.width.max(text_width(&title) + 2 * MARGIN);
}
