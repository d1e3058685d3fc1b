//! No straight line runs between pieces for longer than a limit.
//!
//! So there is a ban on each stretch of a grid line that is just too long: the pieces along it must not
//! all end there. Where no cell stays bare, those on one side are enough to tell.

use super::rule::Rule;
use crate::model::ban::{Ban, Test};
use crate::{found::Found, model::Model, symmetry::Mapping};
use tilewright_core::{Meter, Rect};

pub(super) struct MaxJoint(pub(super) u64);

impl Rule for MaxJoint {
    fn constrain(&self, model: &mut Model<'_>, meter: &mut Meter) -> Found<()> {
        let (board, scale) = (model.puzzle.board, model.puzzle.scale());
        // All is worked out for a joint across the board. One down it is that, transposed.
        for is_across in [true, false] {
            let turn = |block: Rect| if is_across { block } else { block.transposed() };
            let whole = turn(Rect::new(0, 0, board.rows(), board.cols()));
            meter.spend(8 * whole.width as usize)?;
            let length =
                |start, cells| turn(scale.measure(turn(Rect::new(0, start, 1, cells)))).width;
            let stretches =
                stretches(whole.width, |start, cells| u64::from(length(start, cells)) > self.0);
            // They differ in their cells only where one of those is thin.
            for alike in stretches.chunk_by(|a, b| a.1 == b.1) {
                let (first, cells) = alike[0];
                let side = |row, towards| {
                    let step = if is_across { (towards, 0) } else { (0, towards) };
                    let ends: Test = Box::new(move |form, cell| !form.reaches(cell, step));
                    (turn(Rect::new(row, 0, 1, cells)), ends)
                };
                let mut watches = vec![side(0, 1)];
                watches.extend(model.bare.map(|_| side(1, -1)));
                let block = turn(Rect::new(0, 0, 2, cells));
                let places =
                    turn(Rect::new(0, first, whole.height.saturating_sub(1), alike.len() as u32));
                model.bans.push(Ban { size: (block.height, block.width), places, watches });
            }
        }
        Ok(())
    }

    fn keeps(&self, _: &Mapping, _: &Model<'_>) -> bool {
        true
    }
}

/// For each start along a `side`, the fewest cells from there that are `too_long`, if there are so many.
fn stretches(side: u32, too_long: impl Fn(u32, u32) -> bool) -> Vec<(u32, u32)> {
    let (mut stretches, mut end) = (Vec::new(), 0);
    for start in 0..side {
        // A later start cannot end sooner.
        match (end.max(start + 1)..=side).find(|&end| too_long(start, end - start)) {
            Some(found) => end = found,
            None => break,
        }
        stretches.push((start, end - start));
    }
    stretches
}
