//! Frames as pictures: one by itself, or all on a sheet.

use super::{Change, Frame};
use crate::write::paint::{BARE, Colour, GAP, INK, one};
use crate::write::scene::{
    Block, LETTER_WIDTH, LINE_HEIGHT, MARGIN, Place, Point, Scene, text_width,
};
use tilewright_core::{Board, Cell, Piece, Rect, Scale};

/// A bare cell that is black on a chessboard.
const SHADED: Colour = 0xe4e4e4;
const OLD: Colour = 0x9fc2e6;
const NEW: Colour = 0xf2b447;
const TROUBLE: Colour = 0xf4b6b0;

/// These are in pixels.
const LONGEST_ALONE: u32 = 320;
const LONGEST_ON_SHEET: u32 = 240;
const NARROWEST_CAPTION: i32 = 30 * LETTER_WIDTH;

pub(super) fn single(board: &Board, frame: &Frame) -> Scene {
    let mut scene = Scene::new(frame.sentence.clone());
    let rim = MARGIN / 2;
    let place = place(board, Point { x: rim, y: rim }, LONGEST_ALONE);
    draw(board, frame, &place, &mut scene);
    (scene.width, scene.height) = (place.whole().right + rim, place.whole().bottom + rim);
    scene
}

/// The frames stand in rows, each over its sentence. `ending` is the heading.
pub(super) fn sheet(board: &Board, frames: &[Frame], ending: &[String]) -> Scene {
    let mut scene = Scene::new(ending.join("; "));
    let picture = place(board, Point { x: 0, y: 0 }, LONGEST_ON_SHEET).whole();
    let across = picture.right.max(NARROWEST_CAPTION) + MARGIN;
    // About as wide as it is high, but a few frames make one row.
    let columns = frames.len().isqrt().max(4);
    scene.width = MARGIN + frames.len().clamp(3, columns) as i32 * across;
    scene.height = MARGIN;
    for line in ending {
        let corner = Point { x: MARGIN, y: scene.height };
        scene.height = write_wrapped(line, corner, scene.width - 2 * MARGIN, &mut scene);
    }
    for (row, frames) in frames.chunks(columns).enumerate() {
        let top = scene.height + MARGIN;
        for (column, frame) in frames.iter().enumerate() {
            let corner = Point { x: MARGIN + column as i32 * across, y: top };
            draw(board, frame, &place(board, corner, LONGEST_ON_SHEET), &mut scene);
            let caption = format!("{}. {}", row * columns + column + 1, frame.sentence);
            let under = Point { y: top + picture.bottom + LINE_HEIGHT / 2, ..corner };
            let bottom = write_wrapped(&caption, under, across - MARGIN, &mut scene);
            scene.height = scene.height.max(bottom);
        }
    }
    scene.height += MARGIN;
    scene
}

/// Makes the board at most `longest` pixels long.
fn place(board: &Board, corner: Point, longest: u32) -> Place {
    let side = longest / board.rows().max(board.cols()).max(6);
    Place { corner, side: side as i32, scale: Scale::of_cells(board.size()) }
}

/// Breaks `text` between words, but not within a cell's `(row, col)`. Returns the bottom of the lines.
fn write_wrapped(text: &str, corner: Point, width: i32, scene: &mut Scene) -> i32 {
    let mut lines: Vec<String> = Vec::new();
    let mut is_in_brackets = false;
    let is_break = |c: char| {
        is_in_brackets = c == '(' || (is_in_brackets && c != ')');
        c == ' ' && !is_in_brackets
    };
    for word in text.split(is_break) {
        match lines.last_mut() {
            Some(line) if text_width(line) + LETTER_WIDTH + text_width(word) <= width => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    let mut top = corner.y;
    for line in lines {
        scene.write_from(INK, Point { y: top + LINE_HEIGHT / 2, ..corner }, &line);
        top += LINE_HEIGHT;
    }
    top
}

fn draw(board: &Board, frame: &Frame, place: &Place, scene: &mut Scene) {
    let block = |cell| place.block(one(cell));
    let mut gaps = board.clone();
    gaps.invert();
    scene.fill(INK, [place.whole().inset(-1)]);
    scene.fill(BARE, [place.whole()]);
    scene.fill(SHADED, board.cells().filter(|cell| cell.is_black()).map(block));
    scene.fill(GAP, gaps.cells().map(block));

    draw_pieces(&frame.pieces, OLD, place, scene);
    match &frame.change {
        Change::Laid { piece, within } => {
            draw_pieces(&[*piece], NEW, place, scene);
            scene.fill(INK, within.iter().flat_map(|&part| border(part, place)));
        }
        Change::Stuck(cell) => draw_trouble(&[*cell], "!", place, scene),
        Change::TakenBack(piece) => draw_trouble(&Vec::from_iter(piece.cells()), "x", place, scene),
        Change::Found(path) => draw_path(path, place, scene),
        Change::Flipped(path) => {
            let is_new = |piece: &&Piece<'_>| path.contains(&piece.bounds().corner());
            let new = Vec::from_iter(frame.pieces.iter().filter(is_new).copied());
            draw_pieces(&new, NEW, place, scene);
            draw_path(path, place, scene);
        }
    }
}

fn draw_pieces(pieces: &[Piece<'_>], colour: Colour, place: &Place, scene: &mut Scene) {
    scene.fill(INK, pieces.iter().flat_map(|piece| place.blocks(piece, 0)));
    scene.fill(colour, pieces.iter().flat_map(|piece| place.blocks(piece, 1)));
}

fn draw_trouble(cells: &[Cell], sign: &str, place: &Place, scene: &mut Scene) {
    scene.fill(TROUBLE, cells.iter().map(|&cell| place.block(one(cell))));
    for &cell in cells {
        scene.write_around(INK, place.block(one(cell)).centre(), sign);
    }
}

/// A line through the middles of the cells, with a dot at each end.
fn draw_path(path: &[Cell], place: &Place, scene: &mut Scene) {
    let middle = |cell| place.block(one(cell)).centre();
    let link = |pair: &[Cell]| {
        let (from, to) = (middle(pair[0].min(pair[1])), middle(pair[0].max(pair[1])));
        Block::new(from, to.x - from.x, to.y - from.y).inset(-stroke(place))
    };
    let dot = |&cell: &Cell| Block::new(middle(cell), 0, 0).inset(-(place.side / 5).max(2));
    scene.fill(INK, path.windows(2).map(link));
    scene.fill(INK, path.first().into_iter().chain(path.last()).map(dot));
}

/// The four sides of `part`, drawn thick.
fn border(part: Rect, place: &Place) -> [Block; 4] {
    let all = place.block(part);
    let Block { left, top, right, bottom } = all;
    let sides = [
        Block { bottom: top, ..all },
        Block { top: bottom, ..all },
        Block { right: left, ..all },
        Block { left: right, ..all },
    ];
    sides.map(|side| side.inset(-stroke(place)))
}

/// Half the width of a thick line.
fn stroke(place: &Place) -> i32 {
    (place.side / 14).max(1)
}
