//! Beam search, for large sets of pieces and for narrow boards.
//!
//! Many partial covers grow side by side across the board, and at each step only the most promising
//! are kept. With a whole set, the trouble comes at the end, when the last few pieces have to fit
//! the last few cells. So the [`guide`] has the awkward pieces spent first, while there is choice,
//! and the easy ones are kept for a complete search of what is left.
//!
//! Which pieces are awkward is learnt by a rehearsal in which nothing runs out: the more often a
//! piece is chosen there, the easier it is.
//!
//! Each attempt has twice the width of the last. One that never had to drop a live partial cover
//! was a complete search, and on a narrow board that soon happens.

mod guide;
mod order;
mod outline;
mod probe;
mod sweep;
mod track;

use super::turns::{Attempt, Part, Strategy};
use crate::dense::Finder;
use crate::model::Model;
use crate::setup::Placed;
use guide::Guide;
use order::Order;
use sweep::{Kept, Sweep};
use tilewright_core::{Error, Meter, Reason, Rect, Stop};
use track::Track;

const FIRST_WIDTH: usize = 32;
const REHEARSAL_WIDTH: usize = 256;

/// The widest beam, and the most partial covers in a whole pass. Each takes under a gigabyte.
const MOST_WIDTH: usize = 1 << 19;
const MOST_KEPT: usize = 1 << 26;

/// Across a wider board, a beam would only try variations on one spot of a long front.
const LONGEST_LINE: u64 = 48;

/// The most cells in all placements. Its tables then take a few hundred megabytes.
const LARGEST_MODEL: u64 = 1 << 23;

/// The complete search takes over when about so many pieces are left.
const PIECES_OF_FINISH: usize = 12;

pub(super) struct Beams {
    /// It is built at the first attempt.
    course: Option<Course>,
    attempts: usize,
    last_work: u64,
}

/// What all attempts share.
struct Course {
    model: Model,
    /// They take turns, since it matters which end of the board is left for the finish.
    orders: Vec<Order>,
    guide: Guide,
}

impl Beams {
    /// Whether a beam has a chance on `part`.
    pub(super) fn suit(part: &Part<'_>) -> bool {
        let bounds = Rect::around(part.cells.iter().copied());
        let mean_line = part.cells.len() as u64 / u64::from(bounds.height.max(bounds.width).max(1));
        mean_line <= LONGEST_LINE && part.model_size() <= LARGEST_MODEL
    }

    pub(super) fn new() -> Self {
        Self { course: None, attempts: 0, last_work: 0 }
    }
}

impl Strategy for Beams {
    fn forecast(&self, part: &Part<'_>) -> u64 {
        self.last_work.max(32 * part.model_size())
    }

    fn attempt(&mut self, part: &Part<'_>, meter: &mut Meter) -> Result<Attempt, Error> {
        let (width, start) = (FIRST_WIDTH << self.attempts, meter.spent());
        if width > MOST_WIDTH || width.saturating_mul(part.cells.len()) > MOST_KEPT {
            return Ok(Attempt::GiveUp);
        }
        let course = match &mut self.course {
            Some(course) => course,
            none => none.insert(Course::new(part, meter)?),
        };
        let order = &course.orders[self.attempts % course.orders.len()];
        let track = Track::new(&course.model, order, meter)?;
        let attempt = cross(part, &track, Sweep::new(&track, &course.guide, width), meter);
        self.attempts += 1;
        self.last_work = meter.spent() - start;
        attempt
    }
}

impl Course {
    /// Fails with [`Stop::SizeLimit`] if the board is too wide, or the stock too varied.
    fn new(part: &Part<'_>, meter: &mut Meter) -> Result<Self, Error> {
        let model = Model::new(part.setup, part.cells.clone(), part.stock.clone(), meter)?;
        let pieces = part.pieces_in_stock();
        let orders = Order::best(&model, pieces.is_some(), meter)?;
        let first = orders.first().ok_or(Stop::SizeLimit)?;
        let guide = match pieces {
            Some(pieces) => {
                Guide::for_stock(pieces, &rehearse(&Track::new(&model, first, meter)?, meter)?)
            }
            None => Guide::default(),
        };
        Ok(Self { model, orders, guide })
    }
}

/// How often each kind is chosen when none runs out.
fn rehearse(track: &Track, meter: &mut Meter) -> Result<Vec<u32>, Error> {
    let guide = Guide::default();
    let mut sweep = Sweep::new(track, &guide, REHEARSAL_WIDTH).ignoring_stock();
    let mut level = Some((0, sweep.start()));
    while let Some((area, kept)) = level.filter(|&(area, _)| (area as usize) < track.cells.len()) {
        sweep.extend(area, &kept, meter)?;
        level = sweep.next_level(meter)?;
    }
    Ok(sweep.uses(track.counters.fields.len()))
}

/// Takes `sweep` across the board.
fn cross(
    part: &Part<'_>,
    track: &Track,
    mut sweep: Sweep<'_>,
    meter: &mut Meter,
) -> Result<Attempt, Error> {
    let (cells, start) = (track.cells.len(), meter.spent());
    let area_of_finish = |pieces: usize| PIECES_OF_FINISH * cells / pieces.max(1);
    let mut finish_at =
        part.pieces_in_stock().map(|pieces| cells.saturating_sub(area_of_finish(pieces)));
    let mut level = Some((0, sweep.start()));
    while let Some((area, kept)) = level {
        if let Some(cover) = kept.first().filter(|_| area as usize == cells) {
            return Ok(Attempt::Covered(sweep.pieces(cover)));
        }
        if finish_at.take_if(|&mut at| area as usize >= at).is_some()
            && let Some(cover) = finish(part, track, &sweep, &kept, meter.spent() - start, meter)?
        {
            return Ok(Attempt::Covered(cover));
        }
        sweep.extend(area, &kept, meter)?;
        level = sweep.next_level(meter)?;
    }
    Ok(if sweep.is_complete { Attempt::Impossible(Reason::Exhausted) } else { Attempt::Again })
}

/// Searches what each of `kept` leaves, in turn, for as long as the `work` lasts.
fn finish(
    part: &Part<'_>,
    track: &Track,
    sweep: &Sweep<'_>,
    kept: &[Kept],
    work: u64,
    meter: &mut Meter,
) -> Result<Option<Vec<Placed>>, Error> {
    let end = meter.spent() + work;
    for partial in kept {
        let Some(work) = end.checked_sub(meter.spent()) else { break };
        let laid = sweep.pieces(partial);
        let Some(stock) = part.setup.exchange(&part.stock, &[], &laid) else { continue };
        let ahead = partial.state.first_bare..track.cells.len() as u32;
        let bare = ahead.filter(|&cell| partial.state.is_bare(cell));
        let cells = bare.map(|cell| track.cells[cell as usize]).collect();
        let model = Model::new(part.setup, cells, stock, meter)?;
        let Some(mut finder) = Finder::new(&model, &[], 1, meter)? else { break };
        match finder.advance(work, meter) {
            Ok(Some(rest)) => return Ok(Some([laid, rest].concat())),
            Ok(None) | Err(Error::Stopped(Stop::Incomplete)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(None)
}
