//! Beam search, for large sets of pieces and for narrow boards. It lays the 60 one-sided hexominoes
//! in a fraction of a second, where a depth-first search stays stuck with the last few.
//!
//! Many partial covers grow side by side across the board, and at each step only the most promising
//! are kept. With a whole set, the trouble comes at the end, when the last few pieces have to fit
//! the last few cells. So the [`guide`] has the awkward pieces spent first, while there is choice,
//! and the easy ones are kept for a complete search of what is left.
//!
//! Which pieces are awkward is learnt by a rehearsal in which nothing runs out: the more often a
//! piece is chosen there, the easier it is.
//!
//! Each attempt has twice the width of the last, so on a narrow board one is soon complete.

mod guide;
mod orders;
mod probe;
mod rims;

use super::search::Search;
use super::turns::{Attempt, Strategy};
use crate::model::form::Placed;
use crate::sweep::beam::{self, Beam, NONE};
use crate::sweep::{Sweep, batch::Batch, track::Track};
use crate::table::{Table, order::Order};
use crate::{floor::Floor, method, part::Part};
use bitvec::bitvec;
use guide::{Ease, Odds};
use rims::Rims;
use tilewright_core::{Error, Meter, Reason, Rect};

const FIRST_WIDTH: usize = 32;
const REHEARSAL_WIDTH: usize = 64;

/// Across a wider board, a beam would only try variations on one spot of a long front.
const LONGEST_LINE: u64 = 48;

/// The most cells in all placements. Its tables then take a few hundred megabytes.
const LARGEST_TABLE: u64 = 1 << 23;

/// The complete search takes over when about so many pieces are left.
const PIECES_OF_FINISH: usize = 12;

pub(super) struct Beams {
    seed: u64,
    /// It is built at the first attempt.
    course: Option<Course>,
    attempts: usize,
    last_work: u64,
}

/// What all attempts share.
struct Course {
    table: Table,
    /// They take turns, since it matters which end of the board is left for the finish.
    orders: Vec<Order>,
    /// If every kind can run out: the pieces in stock, and how easy each is.
    stock: Option<(usize, Ease)>,
}

impl Beams {
    /// `None` unless a beam has a chance on `part`, whose table has about this size.
    pub(super) fn new(part: &Part, table_size: u64, seed: u64) -> Option<Self> {
        let bounds = Rect::around(part.cells.iter().copied());
        let mean_line = part.cells.len() as u64 / u64::from(bounds.height.max(bounds.width).max(1));
        let has_chance = mean_line <= LONGEST_LINE && table_size <= LARGEST_TABLE;
        has_chance.then_some(Self { seed, course: None, attempts: 0, last_work: 0 })
    }
}

impl Strategy for Beams {
    fn name(&self) -> &'static str {
        method::BEAM
    }

    fn forecast(&self, table_size: u64) -> u64 {
        self.last_work.max(32 * table_size)
    }

    fn attempt(
        &mut self,
        floor: &mut Floor<'_>,
        part: &Part,
        meter: &mut Meter,
    ) -> Result<Attempt, Error> {
        let (width, start) = (FIRST_WIDTH << self.attempts, meter.spent());
        let Course { table, orders, stock } = match &mut self.course {
            Some(course) => course,
            none => none.insert(Course::new(Table::new(floor, part, &[], meter)?, meter)?),
        };
        let track = &Track::new(table, &orders[self.attempts % orders.len()], |_| true, meter)?;
        if width > beam::widest(track) {
            return Ok(Attempt::GiveUp);
        }
        let (rims, ease) = (Rims::new(track, meter)?, stock.as_ref().map(|(_, ease)| ease));
        let odds = Odds::new(track, &rims, ease, self.seed ^ width as u64);
        let mut sweep = Sweep::new(track, Beam::new(track, odds, width))?;
        if let Some((pieces, _)) = &*stock {
            let (cells, start) = (table.cells.len(), meter.spent());
            sweep.advance_to(cells.saturating_sub(PIECES_OF_FINISH * cells / *pieces), meter)?;
            if let Some(cover) = finish(floor, part, &sweep, meter.spent() - start, meter)? {
                return Ok(Attempt::Covered(cover));
            }
        }
        let covers = sweep.finish(meter)?;
        (self.attempts, self.last_work) = (self.attempts + 1, meter.spent() - start);
        Ok(match covers.first() {
            Some(path) => Attempt::Covered(sweep.tally.pieces(track, path)),
            None if sweep.tally.is_complete => Attempt::Impossible(Reason::Exhausted),
            None => Attempt::Again,
        })
    }
}

impl Course {
    fn new(table: Table, meter: &mut Meter) -> Result<Self, Error> {
        let pieces = pieces_in_stock(&table);
        let orders = orders::best(&table, pieces.is_some(), meter)?;
        let ease = |pieces| {
            Ok::<_, Error>((pieces, Ease::new(pieces, &rehearse(&table, &orders[0], meter)?)))
        };
        Ok(Self { stock: pieces.map(ease).transpose()?, table, orders })
    }
}

/// Their number, if there are any and each placement draws first on the stock of its kind.
fn pieces_in_stock(table: &Table) -> Option<usize> {
    let mut copies = vec![0; table.constraints.len()];
    for placement in &table.placements {
        let draw = table.draws(placement).first().filter(|draw| draw.amount == 1)?;
        let stock = Some(&table.constraints[draw.constraint as usize]).filter(|it| !it.is_ban())?;
        copies[draw.constraint as usize] = stock.bounds.limit()? as usize;
    }
    Some(copies.iter().sum()).filter(|&pieces| pieces > 0)
}

/// How often each stock is drawn on, by moves that are then built on, when none runs out.
fn rehearse(table: &Table, order: &Order, meter: &mut Meter) -> Result<Vec<u32>, Error> {
    let track = &Track::new(table, order, |_| true, meter)?.without_quotas();
    let rims = Rims::new(track, meter)?;
    let beam = Beam::new(track, Odds::new(track, &rims, None, 0), REHEARSAL_WIDTH);
    let mut sweep = Sweep::new(track, beam)?;
    sweep.finish(meter)?;

    let history = &sweep.tally.history;
    let mut is_built_on = bitvec![0; history.len()];
    let built_on = history.iter().map(|link| link.before).filter(|&before| before != NONE);
    built_on.for_each(|before| is_built_on.set(before as usize, true));
    let mut uses = vec![0; table.constraints.iter().filter(|it| !it.is_ban()).count()];
    for (link, _) in
        history.iter().zip(is_built_on.iter().by_vals()).filter(|&(_, is_built_on)| is_built_on)
    {
        if let Some(laid) = track.moves.get(link.last_move as usize) {
            uses[table.draws(track.placement(laid))[0].constraint as usize] += 1;
        }
    }
    Ok(uses)
}

/// Searches what each path of the present level leaves, in turn, for as long as the `work` lasts.
fn finish(
    floor: &mut Floor<'_>,
    part: &Part,
    sweep: &Sweep<'_, Beam<Odds<'_>>>,
    work: u64,
    meter: &mut Meter,
) -> Result<Option<Vec<Placed>>, Error> {
    let (model, end) = (floor.model.clone(), meter.spent() + work);
    for (_, path) in sweep.level.iter().flat_map(Batch::iter) {
        let Some(work) = end.checked_sub(meter.spent()) else { break };
        let laid = sweep.tally.pieces(sweep.track, path);
        laid.iter().for_each(|&piece| floor.put(piece));
        let free = part.cells.iter().copied().filter(|&cell| floor.is_free(model.grid.spot(cell)));
        let quotas = part.quotas_after(&laid, &model);
        let rest = Part { cells: free.collect(), quotas, ..*part };
        let attempt = Search::new(None).advance(floor, &rest, |_| true, work, meter);
        laid.iter().for_each(|&piece| floor.lift(piece));
        if let Attempt::Covered(rest) = attempt? {
            return Ok(Some([laid, rest].concat()));
        }
    }
    Ok(None)
}
