//! The chances of dominoes as two heat maps: to the right, and downwards.

use super::paint::{Colour, GAP, INK, blend, ink_on};
use super::scene::{Block, LINE_HEIGHT, MARGIN, Point, Scene};
use std::collections::BTreeMap;
use tilewright_core::{Cell, Probabilities, Rect};

/// From a chance of 0 to one of 1. Each is darker than the last, so the scale also reads in grey.
const SCALE: [Colour; 5] = [0xfffbe6, 0xf6c85f, 0xe2683c, 0x9c2a6b, 0x22104a];

/// The steps of colour between the two ends.
const SHADES: u32 = 100;

/// These are in pixels.
const MAP_SIDE: u32 = 640;
const LARGEST_SPOT: u32 = 48;
const SPOT_WITH_NUMBER: i32 = 32;
const STEP_OF_LEGEND: i32 = 2;
const NARROWEST_MAP: i32 = 140;

/// On a board with more than `most_spots` a side, a spot shows the mean of several cells.
pub(super) fn scene(found: &Probabilities, most_spots: u32) -> Scene {
    let bounds = Rect::around(found.cells().map(|(cell, ..)| cell));
    let per_spot = bounds.height.max(bounds.width).div_ceil(most_spots).max(1);
    let [rows, cols] = [bounds.height, bounds.width].map(|side| side.div_ceil(per_spot));
    // The sums of both chances, and the number of cells.
    let mut spots = BTreeMap::<Cell, ([f64; 2], f64)>::new();
    for (cell, right, down) in found.cells() {
        let spot =
            Cell::new((cell.row - bounds.row) / per_spot, (cell.col - bounds.col) / per_spot);
        let (sums, cells) = spots.entry(spot).or_default();
        (*sums, *cells) = ([sums[0] + right, sums[1] + down], *cells + 1.0);
    }

    let side = (MAP_SIDE / rows.max(cols).max(1)).clamp(1, LARGEST_SPOT) as i32;
    let (width, height) = (cols as i32 * side, rows as i32 * side);
    let (pitch, top) = (width.max(NARROWEST_MAP) + MARGIN, MARGIN + 3 * LINE_HEIGHT / 2);
    let mut scene = Scene::new(format!("the chance of each domino on a {} board", found.size()));
    for (which, heading) in ["paired to the right", "paired downwards"].into_iter().enumerate() {
        let corner = Point { x: MARGIN + which as i32 * pitch, y: top };
        scene.write_from(INK, Point { y: top - LINE_HEIGHT, ..corner }, heading);
        scene.fill(GAP, [Block::new(corner, width, height)]);
        let block = |at: &Cell| {
            let (x, y) = (corner.x + at.col as i32 * side, corner.y + at.row as i32 * side);
            Block::new(Point { x, y }, side, side)
        };
        map(&mut scene, spots.iter().map(|(at, (sums, cells))| (block(at), sums[which] / cells)));
    }
    legend(&mut scene, Point { x: MARGIN, y: top + height + MARGIN });
    (scene.width, scene.height) = (MARGIN + 2 * pitch, top + height + 2 * (MARGIN + LINE_HEIGHT));
    scene
}

fn map(scene: &mut Scene, spots: impl Iterator<Item = (Block, f64)> + Clone) {
    let shade = |chance: f64| (chance.clamp(0.0, 1.0) * f64::from(SHADES)).round() as u32;
    let mut by_shade = BTreeMap::<u32, Vec<Block>>::new();
    spots
        .clone()
        .for_each(|(block, chance)| by_shade.entry(shade(chance)).or_default().push(block));
    by_shade.into_iter().for_each(|(shade, blocks)| scene.fill(colour(shade), blocks));
    for (block, chance) in spots.filter(|(block, _)| block.right - block.left >= SPOT_WITH_NUMBER) {
        scene.write_around(ink_on(colour(shade(chance))), block.centre(), &format!("{chance:.2}"));
    }
}

fn legend(scene: &mut Scene, corner: Point) {
    let at = |shade: u32| Point { x: corner.x + shade as i32 * STEP_OF_LEGEND, ..corner };
    for shade in 0..=SHADES {
        scene.fill(colour(shade), [Block::new(at(shade), STEP_OF_LEGEND, LINE_HEIGHT)]);
    }
    for (shade, label) in [(0, "0"), (SHADES / 2, "0.5"), (SHADES, "1")] {
        scene.write_around(INK, Point { y: corner.y + 7 * LINE_HEIGHT / 4, ..at(shade) }, label);
    }
}

fn colour(shade: u32) -> Colour {
    let place = f64::from(shade) / f64::from(SHADES) * (SCALE.len() - 1) as f64;
    let below = (place as usize).min(SCALE.len() - 2);
    blend(SCALE[below], SCALE[below + 1], place - below as f64)
}
