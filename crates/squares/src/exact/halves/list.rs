//! Networks with three terminals, built up an edge at a time.

use rustc_hash::FxHashSet;
use tilewright_core::{Error, Meter, ensure_room};

/// The conductance opposite each terminal.
pub(super) type Triangle = [f64; 3];

/// Conductances are taken for equal if they agree to about nine places.
const GRAIN: f64 = 1_234_567_891.0;

/// One more edge. Either way the network stays planar, with its terminals on the outside.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) terminal: u8,
    /// If set, the edge leads out from the terminal to a new one. Otherwise it joins the other two.
    pub(super) is_outwards: bool,
    pub(super) is_battery: bool,
}

impl Move {
    fn all(is_battery: bool) -> impl Iterator<Item = Self> {
        (0..6).map(move |i| Self { terminal: i % 3, is_outwards: i >= 3, is_battery })
    }

    fn applied(self, mut triangle: Triangle, battery: f64) -> Triangle {
        let conductance = if self.is_battery { battery } else { 1.0 };
        let [own, next, last] = [0, 1, 2].map(|turn| (usize::from(self.terminal) + turn) % 3);
        if self.is_outwards {
            // The old terminal is now the centre of a star, which acts like this triangle.
            let sum = conductance + triangle[next] + triangle[last];
            triangle[own] += triangle[next] * triangle[last] / sum;
            triangle[next] *= conductance / sum;
            triangle[last] *= conductance / sum;
        } else {
            triangle[own] += conductance;
        }
        triangle
    }
}

#[derive(Clone, Copy)]
pub(super) struct Half {
    pub(super) triangle: Triangle,
    squares: u8,
    /// The last move, and the place in its level of the half that it was made on.
    last: Option<Move>,
    parent: u32,
}

/// Halves by their numbers of squares. Of those that act alike, one with the fewest is kept.
pub(super) struct Halves {
    /// The battery's conductance, if each of them has that edge.
    battery: Option<f64>,
    levels: Vec<Vec<Half>>,
    seen: FxHashSet<u64>,
}

impl Halves {
    pub(super) fn plain() -> Self {
        let nothing = Half { triangle: [0.0; 3], squares: 0, last: None, parent: 0 };
        let mut halves =
            Self { battery: None, levels: vec![vec![nothing]], seen: FxHashSet::default() };
        halves.is_new(nothing.triangle);
        halves
    }

    pub(super) fn powered(battery: f64) -> Self {
        Self { battery: Some(battery), levels: Vec::new(), seen: FxHashSet::default() }
    }

    pub(super) fn level(&self, squares: usize) -> &[Half] {
        &self.levels[squares]
    }

    /// Lists the levels up to `most`. Halves with the battery start from the `plain` ones.
    pub(super) fn grow(
        &mut self,
        most: usize,
        plain: Option<&Self>,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        for squares in self.levels.len()..=most {
            let mut level = Vec::new();
            if let Some(smaller) = self.levels.pop() {
                let grown = self.grow_from(&smaller, false, &mut level, meter);
                self.levels.push(smaller);
                grown?;
            }
            if let Some(plain) = plain {
                self.grow_from(plain.level(squares), true, &mut level, meter)?;
            }
            self.levels.push(level);
        }
        Ok(())
    }

    /// Adds to `level` whatever is new when a square, or else the battery, is added to one of `halves`.
    fn grow_from(
        &mut self,
        halves: &[Half],
        is_battery: bool,
        level: &mut Vec<Half>,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        for (parent, half) in (0..).zip(halves) {
            meter.spend(6)?;
            ensure_room(level, 6)?;
            ensure_room(&mut self.seen, 6)?;
            let squares = half.squares + u8::from(!is_battery);
            for last in Move::all(is_battery) {
                let triangle = last.applied(half.triangle, self.battery.unwrap_or_default());
                if triangle.iter().all(|it| it.is_finite()) && self.is_new(triangle) {
                    level.push(Half { triangle, squares, last: Some(last), parent });
                }
            }
        }
        Ok(())
    }

    /// The plain halves are listed with their terminals in every order, so the others need only one.
    fn is_new(&mut self, triangle: Triangle) -> bool {
        let mut grains = triangle.map(|it| (it * GRAIN).round() as i64);
        if self.battery.is_some() {
            grains.sort_unstable();
        }
        self.seen.insert(fingerprint(grains))
    }

    /// The moves that build `half`, last first.
    pub(super) fn moves<'a>(&'a self, mut half: &'a Half, plain: &'a Self) -> Vec<Move> {
        let (mut moves, mut list) = (Vec::new(), self);
        while let Some(last) = half.last {
            moves.push(last);
            list = if last.is_battery { plain } else { list };
            let squares = half.squares - u8::from(!last.is_battery);
            half = &list.level(squares.into())[half.parent as usize];
        }
        moves
    }
}

/// 64 bits on every target. The set's own hasher has only as many as `usize`, and with 32 some of
/// the millions of halves would be taken for each other.
fn fingerprint(grains: [i64; 3]) -> u64 {
    /// 2⁶⁴ over the golden ratio, which is odd, so multiplying by it loses nothing.
    const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |so_far: u64, grain: i64| {
        (so_far.rotate_left(29) ^ grain.cast_unsigned()).wrapping_mul(SCATTER)
    };
    grains.into_iter().fold(0, mix)
}
