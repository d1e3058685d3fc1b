use super::name;
use crate::args::{BoardArgs, TrominoArgs, TrominoMethod};
use crate::{Exit, input, output::Output};
use anyhow::{Context, Result, ensure};
use tilewright_core::{Board, Cell, Outcome, Rect, Size};
use tilewright_formats::{Answer, Origin, Problem};
use tilewright_tromino::Grid;

const OTHER_BOARDS: &str = "tromino takes a rectangle with at most one hole; for any other board, use `tilewright shapes BOARD --pieces trominoes`";

/// The board's gap, if it has one. Fails if it has more.
pub(crate) fn only_hole(board: &Board) -> Result<Option<Cell>> {
    ensure!(board.area() - board.cell_count() <= 1, OTHER_BOARDS);
    let mut gaps = board.clone();
    gaps.invert();
    Ok(gaps.cells().next())
}

/// A size is never turned into a board, since it may be far too large for memory.
fn rectangle(args: &BoardArgs) -> Result<(Size, Option<Cell>, Option<Origin>)> {
    if let Some(size) = input::size(&args.board, &args.read)?.filter(|_| !args.read.invert) {
        let holes = &args.read.hole;
        holes.iter().try_for_each(|&hole| size.ensure_contains(hole)).context("--hole")?;
        ensure!(holes.iter().all(|hole| *hole == holes[0]), OTHER_BOARDS);
        return Ok((size, holes.first().copied(), None));
    }
    let input = input::load(&args.board, &args.read, false)?;
    Ok((input.board.size(), only_hole(&input.board)?, input.origin))
}

pub(crate) fn tromino(args: &TrominoArgs) -> Result<Exit> {
    let output = Output::new(&args.output)?;
    let (size, hole, origin) = rectangle(&args.board)?;
    args.at.map_or(Ok(()), |cell| size.ensure_contains(cell)).context("--at")?;
    let area = args.at.map(|cell| Rect::new(cell.row, cell.col, 1, 1)).or(args.window);
    let outcome = tilewright_tromino::cover(size.rows, size.cols, hole)?;
    let classic = size.rows == size.cols && size.rows.is_power_of_two();
    ensure!(
        classic || args.method == TrominoMethod::Auto,
        "--method {} needs a square board whose side is a power of 2; use --method auto",
        name(args.method)
    );

    type Fill = fn(u32, Cell, &mut [u32]) -> Result<(), tilewright_core::Error>;
    let in_memory: Option<Fill> = match args.method {
        TrominoMethod::Recursive if area.is_none() => Some(tilewright_tromino::recursive),
        TrominoMethod::Parallel if area.is_none() => Some(tilewright_tromino::parallel),
        _ => None,
    };
    let method = if in_memory.is_some() {
        name(args.method)
    } else {
        String::from(if classic { "stamped" } else { "strips" })
    };
    let (grid, window);
    let mut answer = Answer::new(Problem::Tromino, &method, size).with_outcome(&outcome);
    (answer.hole, answer.origin, answer.window, answer.optimal) =
        (hole, origin, area, outcome.is_covered());
    match (&outcome, area, in_memory.zip(hole)) {
        (Outcome::Covered(cover), Some(area), _) => {
            ensure!(area.area() > 0, "--window is empty; its height and width must be at least 1");
            window = cover.window(area).context("--window")?;
            answer.layout = Some(&window);
        }
        (Outcome::Covered(_), None, Some((fill, hole))) => {
            let mut numbers = Grid::new(size.rows.ilog2())?;
            fill(size.rows.ilog2(), hole, &mut numbers[..])?;
            grid = numbers;
            answer.layout = Some(&grid);
        }
        (Outcome::Impossible(why), ..) if hole.is_none() && size.area() % 3 == 1 => {
            answer.reason = Some(format!("{why}; --hole ROW,COL leaves one cell out"));
        }
        _ => {}
    }
    output.write(&answer)
}
