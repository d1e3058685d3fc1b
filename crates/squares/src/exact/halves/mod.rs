//! Good covers of large rectangles, by joining two halves of a network. This proves nothing.
//!
//! Most small networks can be cut in two at three vertices. Seen from those, each half acts like a
//! triangle of three conductances, and joining the halves adds them. Now give the battery's edge the
//! conductance −height / width. The rectangle has the right ratio exactly if that cancels the rest, so
//! that currents flow by themselves. For the sums p, q and r, that is pq + qr + rp = 0.
//!
//! So the halves with the battery and those without are listed apart, and [`index`] finds the pairs
//! that fit. That takes about 3ⁿ steps for n squares, where listing whole networks takes over 4ⁿ, and
//! each step is far quicker.

mod index;
mod list;
mod squares;

use index::Index;
use list::Halves;
#[cfg(feature = "rayon")]
use rayon::prelude::*;
use tilewright_core::{Error, Meter, Rect, Stop};

/// The largest halves that are listed, with the battery and without. Each list takes about 100 MB.
const MOST_POWERED: usize = 10;
const MOST_PLAIN: usize = 13;

pub(super) struct Joiner {
    height: u32,
    width: u32,
    plain: Halves,
    powered: Halves,
}

impl Joiner {
    pub(super) const MOST_SQUARES: usize = MOST_POWERED + MOST_PLAIN;

    pub(super) fn new(height: u32, width: u32) -> Self {
        let battery = -f64::from(height) / f64::from(width);
        Self { height, width, plain: Halves::plain(), powered: Halves::powered(battery) }
    }

    /// A cover by `squares` squares or fewer, if two halves with so many make one.
    pub(super) fn search(
        &mut self,
        squares: usize,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Rect>>, Error> {
        // A look-up costs far more than a place in the index, so that gets the larger halves.
        let plain_squares = (squares / 2 + 2).min(MOST_PLAIN).min(squares);
        let powered_squares = squares - plain_squares;
        self.plain.grow(plain_squares, None, meter)?;
        self.powered.grow(powered_squares, Some(&self.plain), meter)?;
        let index = Index::new(self.plain.level(plain_squares), meter)?;

        let join = |meter: &mut Meter, powered: &list::Half| -> Result<Option<Vec<Rect>>, Stop> {
            let cover = |plain| {
                let halves = [
                    self.powered.moves(powered, &self.plain),
                    self.plain.moves(plain, &self.plain),
                ];
                squares::of(&halves, self.height, self.width)
            };
            Ok(index.partners(powered.triangle, meter)?.into_iter().find_map(cover))
        };
        let powered = self.powered.level(powered_squares);
        #[cfg(feature = "rayon")]
        let found = powered
            .par_iter()
            .map_init(|| meter.fork(), join)
            .by_exponential_blocks()
            .find_map_first(Result::transpose);
        #[cfg(not(feature = "rayon"))]
        let found = powered.iter().map(|half| join(meter, half)).find_map(Result::transpose);
        Ok(found.transpose()?)
    }
}

#[cfg(test)]
mod tests {
    use super::Joiner;
    use crate::Minima;
    use tilewright_core::{Limits, Tiling, check};

    #[test]
    fn halves_alone_meet_most_minima_and_beat_none() {
        let (minima, mut met) = (Minima::new(199, &Limits::none()).unwrap(), 0);
        for height in 100..199 {
            let fewest = minima.cover(height, 199).unwrap().count() as usize;
            let (mut joiner, mut meter) = (Joiner::new(height, 199), Limits::none().meter());
            assert_eq!(joiner.search(fewest - 1, &mut meter), Ok(None));
            let Some(squares) = joiner.search(fewest, &mut meter).unwrap() else { continue };
            let tiling = Tiling::from_rects(height, 199, squares).unwrap();
            check::full_rectangle(height, 199, tiling.pieces(), check::Rule::Square).unwrap();
            met += 1;
        }
        assert!(met > 90, "{met} of 99");
    }
}
