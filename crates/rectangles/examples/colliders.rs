//! Merges the solid tiles of a level into as few box colliders as possible.

use tilewright_rectangles::{Board, Error, cover};

const TILE: u32 = 16;
const LEVEL: [&str; 6] = [
    "X..............X",
    "X....XXXX......X",
    "X.....XX....XXXX",
    "X.....XX.......X",
    "XXXXXXXXXX..XXXX",
    "XXXXXXXXXX..XXXX",
];

fn main() -> Result<(), Error> {
    let solid = Board::from_fn(6, 16, |cell| {
        LEVEL[cell.row as usize].as_bytes()[cell.col as usize] == b'X'
    })?;
    let best = cover(&solid)?;
    println!("{} tiles become {} colliders:", solid.cell_count(), best.count());
    for rect in best.tiling().rects() {
        println!(
            "x {:3}  y {:3}  w {:3}  h {:3}",
            rect.col * TILE,
            rect.row * TILE,
            rect.width * TILE,
            rect.height * TILE
        );
    }
    Ok(())
}
