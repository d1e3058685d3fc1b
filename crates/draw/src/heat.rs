//! The chances of dominoes as two heat maps: to the right, and downwards.

use crate::colour::{Colour, colours};
use crate::scene::{Anchor, Block, MARGIN, MOST_SHAPES, Mark, Point, Scene, Style};
use std::collections::BTreeMap;
use tilewright_core::{Probabilities, Rect};

/// From a chance of 0 to one of 1. Each is darker than the last, so the scale also reads in grey.
const SCALE: [Colour; 5] = colours([0xfffbe6, 0xf6c85f, 0xe2683c, 0x9c2a6b, 0x22104a]);

/// The steps of colour between the two ends.
const SHADES: u32 = 100;

/// On a board with more cells a side, a spot shows the mean of several.
const MOST_SPOTS: u32 = 1024;

/// These are lengths in the scene.
const MAP_SIDE: u32 = 640;
const LARGEST_SPOT: u32 = 48;
const SPOT_WITH_NUMBER: f32 = 32.0;
const STEP_OF_LEGEND: f32 = 2.0;
const NARROWEST_MAP: f32 = 140.0;

/// Draws the chance that each cell is paired to the right, and beside it that it is paired downwards.
pub fn heat_map(found: &Probabilities) -> Scene {
    let spots = Spots::of(found);
    let side = (MAP_SIDE / spots.rows.max(spots.columns) as u32).clamp(1, LARGEST_SPOT) as f32;
    let (width, height) = (spots.columns as f32 * side, spots.rows as f32 * side);
    let line = Style::PLAIN.line_height();
    let (pitch, top) = (width.max(NARROWEST_MAP) + MARGIN, MARGIN + 1.5 * line);
    let mut scene = Scene::new(&format!("the chance of each domino on a {} board", found.size()));
    for (which, heading) in ["paired to the right", "paired downwards"].into_iter().enumerate() {
        let corner = Point::new(MARGIN + which as f32 * pitch, top);
        scene.text(heading, corner.moved(0.0, -line), Style::PLAIN);
        spots.draw(which, Block::new(corner, width, height), &mut scene);
    }
    draw_legend(Point::new(MARGIN, top + height + MARGIN), &mut scene);
    scene.extend_to(Point::new(MARGIN + 2.0 * pitch, top + height + 2.0 * (MARGIN + line)));
    scene
}

/// The part of the board that has cells, in square spots.
struct Spots {
    rows: usize,
    columns: usize,
    /// In reading order: the sums of both chances, and the number of cells.
    sums: Vec<([f64; 2], u32)>,
}

impl Spots {
    fn of(found: &Probabilities) -> Self {
        let bounds = Rect::around(found.cells().map(|(cell, ..)| cell));
        let per_spot = bounds.height.max(bounds.width).div_ceil(MOST_SPOTS).max(1);
        let [rows, columns] =
            [bounds.height, bounds.width].map(|side| side.div_ceil(per_spot).max(1) as usize);
        let mut sums = vec![([0.0; 2], 0); rows * columns];
        for (cell, right, down) in found.cells() {
            let (row, col) =
                ((cell.row - bounds.row) / per_spot, (cell.col - bounds.col) / per_spot);
            let (sum, cells) = &mut sums[row as usize * columns + col as usize];
            (*sum, *cells) = ([sum[0] + right, sum[1] + down], *cells + 1);
        }
        Self { rows, columns, sums }
    }

    /// Draws the mean of one of the two chances.
    fn draw(&self, which: usize, block: Block, scene: &mut Scene) {
        let chances = self
            .sums
            .iter()
            .map(|&(sum, cells)| (cells > 0).then(|| sum[which] / f64::from(cells)));
        let colour_of = |chance: Option<f64>| chance.map_or(Colour::GAP, shade);
        if self.sums.len() as u64 > MOST_SHAPES {
            let colours = chances.map(colour_of).collect();
            return scene.add(Mark::Raster { block, columns: self.columns, colours });
        }
        let side = block.width() / self.columns as f32;
        let spot = |index: usize| {
            let (row, col) = ((index / self.columns) as f32, (index % self.columns) as f32);
            Block::new(block.start.moved(col * side, row * side), side, side)
        };
        let mut by_colour = BTreeMap::<Colour, Vec<Block>>::new();
        for (index, chance) in chances.clone().enumerate() {
            by_colour.entry(colour_of(chance)).or_default().push(spot(index));
        }
        by_colour.into_iter().for_each(|(colour, blocks)| scene.fill(colour, blocks));
        for (index, chance) in chances.enumerate().filter(|_| side >= SPOT_WITH_NUMBER) {
            let text = chance.map(|chance| format!("{chance:.2}")).unwrap_or_default();
            scene.text(&text, spot(index).centre(), Style::on(colour_of(chance)));
        }
    }
}

fn draw_legend(corner: Point, scene: &mut Scene) {
    let line = Style::PLAIN.line_height();
    let at = |step: u32| corner.moved(step as f32 * STEP_OF_LEGEND, 0.0);
    for step in 0..=SHADES {
        let chance = f64::from(step) / f64::from(SHADES);
        scene.fill(shade(chance), [Block::new(at(step), STEP_OF_LEGEND, line)]);
    }
    for (step, label) in [(0, "0"), (SHADES / 2, "0.5"), (SHADES, "1")] {
        let style = Style { anchor: Anchor::Middle, ..Style::PLAIN };
        scene.text(label, at(step).moved(0.0, 1.75 * line), style);
    }
}

fn shade(chance: f64) -> Colour {
    let rounded = (chance.clamp(0.0, 1.0) * f64::from(SHADES)).round() / f64::from(SHADES);
    let place = rounded * (SCALE.len() - 1) as f64;
    let below = (place as usize).min(SCALE.len() - 2);
    SCALE[below].towards(SCALE[below + 1], place - below as f64)
}
