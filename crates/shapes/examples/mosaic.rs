//! Prints the cheapest parts list for a two-colour mosaic.

use std::time::Duration;
use tilewright_shapes::{
    Board, Catalogue, Error, Kind, Limits, Outcome, Puzzle, Shape, Values, cheapest,
};

const HEART: [&str; 7] =
    ["WRRWWWRRW", "RRRRWRRRR", "RRRRRRRRR", "WRRRRRRRW", "WWRRRRRWW", "WWWRRRWWW", "WWWWRWWWW"];

fn main() -> Result<(), Error> {
    let board = Board::full(7, 9)?;
    let colours = Values::new(7, 9, HEART.concat().chars().map(u32::from).collect())?;
    let plate = |(height, width, cents): (u32, u32, u64)| {
        Ok(Kind::new(format!("plate {height}x{width}"), Shape::rectangle(height, width)?)
            .with_cost(cents))
    };
    let sizes = [(1, 1, 6), (1, 2, 7), (1, 3, 9), (2, 2, 11), (2, 4, 16)];
    let plates = Catalogue::new(sizes.map(plate).into_iter().collect::<Result<Vec<_>, Error>>()?)?;

    let puzzle = Puzzle::new(&board, &plates).with_values(&colours);
    match cheapest(&puzzle, &Limits::none().with_time(Duration::from_secs(10)))? {
        Outcome::Covered(best) => {
            println!(
                "{best}\n{} cents; no cover costs less than {}",
                best.cost(),
                best.lower_bound()
            );
            for colour in ['R', 'W'] {
                let pieces = best
                    .tiling()
                    .pieces()
                    .filter(|p| colours.get(p.bounds().corner()) == Some(colour.into()));
                plates
                    .parts(pieces)
                    .iter()
                    .for_each(|(kind, copies)| println!("{copies:3} × {} {colour}", kind.name));
            }
        }
        Outcome::Impossible(why) => println!("{why}"),
        Outcome::Undecided(limit) => println!("{limit}"),
    }
    Ok(())
}
