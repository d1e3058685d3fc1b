//! The page around one board: how large that is drawn, and what stands beside it.

use super::{Naming, Picture, Shading, legend, ruler};
use crate::place::Place;
use crate::scene::{MARGIN, Point, Scene};
use std::slice;

/// The paper around a board that has no text beside it.
const RIM: f32 = 4.0;

pub(super) fn of(picture: &Picture<'_>) -> Scene {
    let mut scene = Scene::new(&picture.title);
    if picture.size.area() == 0 {
        scene.heading(0.0);
    } else if picture.is_plan() {
        draw_plan(picture, &mut scene);
    } else {
        let place = picture.place(overview_side(picture)).at(Point::new(RIM, RIM));
        picture.draw(&place, Naming::Nothing, &mut scene);
        scene.extend_to(place.whole().end.moved(RIM, RIM));
        if let Some(Shading::Chessboard { black, white }) = Shading::of(picture) {
            legend::draw_tally(black, white, &mut scene);
        }
    }
    scene
}

fn draw_plan(picture: &Picture<'_>, scene: &mut Scene) {
    let place = picture.place(plan_side(picture).unwrap_or_else(|| overview_side(picture)));
    let (scale, top) = (picture.scale(), scene.heading(place.whole().width()));
    let place = place.at(Point::new(MARGIN + ruler::width(scale), top + ruler::HEIGHT));
    let naming = Naming::in_scene(slice::from_ref(picture), &place);
    picture.draw(&place, naming, scene);
    ruler::draw(scale, &place, scene);
    scene.extend_to(place.whole().end.moved(MARGIN + ruler::overhang(scale), MARGIN));
    legend::draw(legend::of_parts(picture, naming), scene);
}

impl Picture<'_> {
    /// Where its cells lie, if each has this `side`.
    pub(crate) fn place(&self, side: f64) -> Place {
        Place::new(self.origin, self.scale(), side)
    }

    pub(crate) fn longest_side(&self) -> f64 {
        self.size.rows.max(self.size.cols).max(1) as f64
    }
}

/// The side of a cell, for a picture that fits on a screen however large the board is.
fn overview_side(picture: &Picture<'_>) -> f64 {
    const LARGEST_CELL: f64 = 40.0;
    let longest = picture.longest_side();
    let length = if longest > 128.0 { 1024.0 } else { 640.0 };
    (length / longest).min(LARGEST_CELL)
}

/// The side of a cell, for a picture that grows so that each piece can be read.
/// `None` if that would be too large to open.
fn plan_side(picture: &Picture<'_>) -> Option<f64> {
    const USUAL_LENGTH: f64 = 960.0;
    const MOST_AREA: f64 = 6144.0 * 6144.0;
    const LONGEST: f64 = 16_384.0;
    let (least, most) = match picture.labels {
        // A builder counts studs and reads numbers on them, so those cells never get small.
        Some(_) => (24.0, 48.0),
        None => {
            let widths = picture.pieces().map(|it| it.bounds().height.min(it.bounds().width));
            (12.0 / f64::from(widths.min().unwrap_or(1)), 64.0)
        }
    };
    let side = (USUAL_LENGTH / picture.longest_side()).clamp(least, most);
    let area = picture.size.area() as f64 * side * side;
    (area <= MOST_AREA && picture.longest_side() * side <= LONGEST).then_some(side)
}
