//! All the frames on one sheet, with what they lead to.

use super::board::Stage;
use super::frame::{Frame, ensure_drawable};
use crate::scene::{MARGIN, Point, Scene, Style};
use crate::{Error, Picture, error::require};
use tilewright_core::{Board, Cell};

/// The longer side of each board.
const LONGEST: f32 = 256.0;

const NARROWEST_CAPTION: f32 = 210.0;

/// So many cells make an SVG of about 1 MB. The coordinates of a board weigh as much as some cells.
const MOST_CELLS: u64 = 1 << 15;
const CELLS_FOR_COORDINATES: u64 = 64;

/// One board of the sheet, with its caption.
enum Panel<'a> {
    /// The board after the last of these frames. The first is the step with this number.
    Steps(usize, &'a [Frame]),
    Result(&'a Picture<'a>),
}

/// The frames in rows, each over its sentence, and then any `result`, under the lines of `ending`.
///
/// Where a board for each frame would make a huge file, several steps in a row share one. Every
/// sentence is still written. Fails if `result` is not a picture of the whole board.
pub fn sheet(
    board: &Board,
    frames: &[Frame],
    result: Option<&Picture<'_>>,
    ending: &[String],
) -> Result<Scene, Error> {
    ensure_drawable(board, frames)?;
    if let Some(result) = result {
        let is_whole = (result.origin, result.size) == (Cell::default(), board.size());
        require(is_whole, "the result of some steps must show their board")?;
        result.ensure_drawable()?;
    }
    let most_boards = (MOST_CELLS / (board.area() + CELLS_FOR_COORDINATES)) as usize;
    let steps_per_board = frames.len().div_ceil(most_boards).max(1);
    let runs = (1..).step_by(steps_per_board).zip(frames.chunks(steps_per_board));
    let steps = runs.map(|(number, frames)| Panel::Steps(number, frames));
    let panels = Vec::from_iter(steps.chain(result.map(Panel::Result)));

    let mut title = ending.join("; ");
    if steps_per_board > 1 {
        title += "; each board is drawn after the last of the steps under it";
    }
    let mut scene = Scene::new(&title);
    draw_in_rows(&panels, &Stage::new(board, LONGEST), &mut scene);
    Ok(scene)
}

fn draw_in_rows(panels: &[Panel<'_>], stage: &Stage<'_>, scene: &mut Scene) {
    let (width, height) = stage.size();
    let room = width.max(NARROWEST_CAPTION);
    // About as wide as it is high, but a few panels make one row.
    let columns = panels.len().isqrt().max(4);
    let mut top = scene.heading(columns.min(panels.len()) as f32 * room);
    for row in panels.chunks(columns) {
        for (column, panel) in row.iter().enumerate() {
            let corner = Point::new(MARGIN + column as f32 * (room + MARGIN), top);
            panel.draw(stage, corner, scene);
            let mut under = corner.moved(0.0, height + MARGIN / 2.0);
            for sentence in panel.caption() {
                under.y = scene.paragraph(&sentence, under, room, Style::PLAIN).y;
            }
            scene.extend_to(under.moved(room + MARGIN, MARGIN));
        }
        top = scene.height;
    }
}

impl Panel<'_> {
    fn draw(&self, stage: &Stage<'_>, corner: Point, scene: &mut Scene) {
        match self {
            Self::Steps(_, [.., last]) => stage.draw(last, corner, scene),
            Self::Steps(_, []) => {}
            Self::Result(result) => stage.draw_result(result, corner, scene),
        }
    }

    fn caption(&self) -> Vec<String> {
        let numbered = |(number, frame): (usize, &Frame)| format!("{number}. {}", frame.sentence);
        match *self {
            Self::Steps(first, frames) => (first..).zip(frames).map(numbered).collect(),
            Self::Result(_) => vec!["The result.".into()],
        }
    }
}
