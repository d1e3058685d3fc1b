//! The states of a sweep, and the moves that lead from one to the next.
//!
//! The cells are laid out in order along a line of bits. Each ban has a bit there too, just after the
//! last cell that it watches, which is set as soon as one of those cells says no. How many have said
//! yes need not be kept: while the bit is clear, it is all that are covered.
//!
//! A state has only the *outline*, which is the few words of that line that can have both kinds of
//! bit. Before them it has their place in the line, and the sum of each quota.

use super::pockets::Pockets;
use crate::table::{Draw, Placement, Table, order::Order};
use std::ops::Range;
use tilewright_core::{Error, Meter, ensure_memory, ensure_room};

/// A placement, as it changes a state.
#[derive(Debug)]
pub(crate) struct Move {
    /// Its place in the track's list, and in the table's.
    pub(crate) number: u32,
    pub(crate) placement: u32,
    /// The place of its number of cells in [`Track::sizes`].
    pub(crate) size: u32,
    stamps: Range<u32>,
    /// The draws that are checked: those on quotas, and on the bans that get only yeses from it.
    draws: Range<u32>,
}

/// What a move does to one word of the line.
#[derive(Debug)]
struct Stamp {
    word: usize,
    /// The cells, which must be bare, and all the bits that are set.
    cells: u64,
    bits: u64,
}

/// Where a state keeps a constraint.
#[derive(Debug)]
enum Field {
    /// The sum of a quota that has no limit stays at the `top`, once that is enough.
    Quota {
        word: usize,
        shift: u32,
        mask: u64,
        top: u64,
    },
    Ban {
        bit: usize,
    },
}

/// A quota that asks for something.
#[derive(Debug)]
struct Demand {
    constraint: usize,
    /// Each unit by which it falls short takes at least so many cells.
    cells_per_unit: f64,
}

/// The lowest bits of a state, which say how many words of the line lie before its outline.
const BEHIND_BITS: u32 = 32;

#[derive(Debug)]
pub(crate) struct Track<'a> {
    pub(crate) table: &'a Table,
    /// For each cell, its bit.
    pub(crate) bits: Vec<usize>,
    /// For each constraint.
    fields: Vec<Field>,
    /// The words of a state: in all, and before its outline.
    pub(crate) words: usize,
    outline_start: usize,
    /// In order of their first cells.
    pub(crate) moves: Vec<Move>,
    /// For each, its cells among the 64 bits from its first. That is enough to reject most.
    heads: Vec<u64>,
    /// The first move of each bit, and two more entries.
    starts: Vec<u32>,
    pub(crate) most_moves: usize,
    /// The numbers of cells that moves have.
    pub(crate) sizes: Vec<usize>,
    stamps: Vec<Stamp>,
    draws: Vec<Draw>,
    demands: Vec<Demand>,
    /// A cell counts towards at most so many of those at once.
    overlap: f64,
    pockets: Pockets,
}

impl<'a> Track<'a> {
    /// It has moves for the placements whose numbers are `wanted`.
    pub(crate) fn new(
        table: &'a Table,
        order: &Order,
        wanted: impl Fn(usize) -> bool,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        ensure_memory(96 * (table.cells.len() + table.constraints.len()) as u64)?;
        let (bits, fields, outline_start) = lay_out(table, order);
        let length = bits.len() + table.constraints.iter().filter(|it| it.is_ban()).count();
        let (demands, overlap) = demands(table, meter)?;
        let mut track = Self {
            table,
            pockets: Pockets::new(table, &bits, length, meter)?,
            bits,
            fields,
            words: outline_start + 1,
            outline_start,
            moves: Vec::new(),
            heads: Vec::new(),
            starts: Vec::new(),
            most_moves: 0,
            sizes: Vec::new(),
            stamps: Vec::new(),
            draws: Vec::new(),
            demands,
            overlap,
        };
        let watchers = watchers(table, meter)?;
        for number in order.placements(table, wanted, meter)? {
            meter.spend(track.add_move(number, &watchers)?)?;
        }
        track.starts.resize(length + 2, track.moves.len() as u32);
        track.most_moves = (0..length).map(|bit| track.starting_at(bit).len()).max().unwrap_or(0);
        Ok(track)
    }

    /// Adds the move of a placement that starts no earlier than the last, and returns the work.
    fn add_move(&mut self, number: usize, watchers: &[Vec<u32>]) -> Result<usize, Error> {
        let placement = &self.table.placements[number];
        let (members, draws) = (self.table.members(placement), self.table.draws(placement));
        let cells = || members.iter().map(|&cell| self.bits[cell as usize]);
        let (first, mut last) = (cells().min().unwrap_or(0), cells().max().unwrap_or(0));
        let (first_stamp, first_draw) = (self.stamps.len(), self.draws.len());
        let mut asked =
            Vec::from_iter(members.iter().flat_map(|&it| &watchers[it as usize]).copied());
        asked.sort_unstable();
        ensure_room(&mut self.stamps, members.len() + asked.len())?;
        ensure_room(&mut self.draws, draws.len())?;

        cells().for_each(|bit| stamp(&mut self.stamps, first_stamp, bit, true));
        let is_on_quota = |it: &&Draw| !self.table.constraints[it.constraint as usize].is_ban();
        self.draws.extend(draws.iter().filter(is_on_quota));
        for same in asked.chunk_by(|a, b| a == b) {
            let Field::Ban { bit } = self.fields[same[0] as usize] else { continue };
            let all_yes = Draw { constraint: same[0], amount: same.len() as u64 };
            if draws.contains(&all_yes) {
                self.draws.push(all_yes);
            } else {
                stamp(&mut self.stamps, first_stamp, bit, false);
            }
            last = last.max(bit);
        }
        self.words = self.words.max(self.outline_start + last / 64 - first / 64 + 1);

        let size = self.sizes.iter().position(|&size| size == members.len());
        self.sizes.extend(size.is_none().then_some(members.len()));
        self.starts.resize(first + 1, self.moves.len() as u32);
        ensure_room(&mut self.heads, 1)?;
        self.heads.push(cells().map(|bit| 1u64.unbounded_shl((bit - first) as u32)).sum());
        ensure_room(&mut self.moves, 1)?;
        self.moves.push(Move {
            number: self.moves.len() as u32,
            placement: number as u32,
            size: size.unwrap_or(self.sizes.len() - 1) as u32,
            stamps: first_stamp as u32..self.stamps.len() as u32,
            draws: first_draw as u32..self.draws.len() as u32,
        });
        Ok(32 + 8 * (members.len() + asked.len()))
    }

    /// The same track, on which no quota runs out and none asks for anything.
    pub(crate) fn without_quotas(mut self) -> Self {
        let is_on_quota = |it: &&mut Draw| !self.table.constraints[it.constraint as usize].is_ban();
        self.draws.iter_mut().filter(is_on_quota).for_each(|draw| draw.amount = 0);
        Self { demands: Vec::new(), ..self }
    }

    pub(crate) fn placement(&self, laid: &Move) -> &'a Placement {
        &self.table.placements[laid.placement as usize]
    }

    /// The numbers of the moves whose first cell is `bit`.
    #[inline]
    pub(crate) fn starting_at(&self, bit: usize) -> Range<usize> {
        self.starts[bit] as usize..self.starts[bit + 1] as usize
    }

    /// The words of the line that lie before the outline of `state`. They are full.
    #[inline]
    pub(crate) fn behind(&self, state: &[u64]) -> usize {
        (state[0] & ((1 << BEHIND_BITS) - 1)) as usize
    }

    /// The words that an outline has.
    pub(crate) fn outline_words(&self) -> usize {
        self.words - self.outline_start
    }

    /// A word of the line.
    #[inline]
    fn word(&self, state: &[u64], word: usize) -> u64 {
        match word.checked_sub(self.behind(state)) {
            Some(word) => state.get(self.outline_start + word).copied().unwrap_or(0),
            None => u64::MAX,
        }
    }

    #[inline]
    pub(crate) fn is_set(&self, state: &[u64], bit: usize) -> bool {
        (self.word(state, bit / 64) >> (bit % 64)) & 1 == 1
    }

    /// The 64 bits of the line from `bit` on.
    #[inline]
    pub(crate) fn ahead(&self, state: &[u64], bit: usize) -> u64 {
        let [low, high] = [0, 1].map(|word| u128::from(self.word(state, bit / 64 + word)));
        ((low | high << 64) >> (bit % 64)) as u64
    }

    #[inline]
    pub(crate) fn first_bare(&self, state: &[u64]) -> usize {
        64 * self.behind(state) + state[self.outline_start].trailing_ones() as usize
    }

    /// The sum of a quota.
    #[inline]
    pub(crate) fn sum(&self, state: &[u64], constraint: usize) -> u64 {
        match self.fields[constraint] {
            Field::Quota { word, shift, mask, .. } => (state[word] >> shift) & mask,
            Field::Ban { .. } => 0,
        }
    }

    /// Those of some moves that start on the first bare cell which `state` allows.
    #[inline]
    pub(crate) fn fitting<'s>(
        &'s self,
        state: &'s [u64],
        moves: Range<usize>,
    ) -> impl Iterator<Item = &'s Move> {
        let ahead = self.ahead(state, self.first_bare(state));
        moves.filter_map(move |number| self.if_it_fits(state, ahead, number))
    }

    /// A move, if `state` allows it. `ahead` must be the bits from its first cell on.
    #[inline]
    pub(crate) fn if_it_fits(&self, state: &[u64], ahead: u64, number: usize) -> Option<&Move> {
        if self.heads[number] & ahead != 0 {
            return None;
        }
        let laid = &self.moves[number];
        let is_bare = |stamp: &Stamp| self.word(state, stamp.word) & stamp.cells == 0;
        let is_allowed = |draw: &Draw| self.allows(state, draw);
        (self.draws_of(laid).iter().all(is_allowed) && self.stamps_of(laid).iter().all(is_bare))
            .then_some(laid)
    }

    #[inline]
    fn allows(&self, state: &[u64], draw: &Draw) -> bool {
        let constraint = &self.table.constraints[draw.constraint as usize];
        let so_far = match self.fields[draw.constraint as usize] {
            Field::Quota { .. } => self.sum(state, draw.constraint as usize),
            Field::Ban { bit } if self.is_set(state, bit) => return true,
            Field::Ban { .. } => {
                let is_covered = |&&cell: &&u32| self.is_set(state, self.bits[cell as usize]);
                constraint.watched.iter().filter(is_covered).count() as u64
            }
        };
        so_far + draw.amount <= constraint.bounds.most
    }

    /// Makes a move that fits. If it starts further on than the first bare cell, `state` must have
    /// been lengthened for it.
    #[inline]
    pub(crate) fn lay(&self, state: &mut [u64], laid: &Move) {
        let behind = self.behind(state);
        for stamp in self.stamps_of(laid) {
            state[self.outline_start + stamp.word - behind] |= stamp.bits;
        }
        for draw in self.draws_of(laid) {
            if let Field::Quota { word, shift, mask, top } = self.fields[draw.constraint as usize] {
                state[word] += draw.amount.min(top - ((state[word] >> shift) & mask)) << shift;
            }
        }
    }

    /// Drops the words that are full from the front of the outline.
    #[inline]
    pub(crate) fn move_on(&self, state: &mut [u64]) {
        while state[self.outline_start] == u64::MAX {
            state.copy_within(self.outline_start + 1.., self.outline_start);
            state[self.words - 1] = 0;
            state[0] += 1;
        }
    }

    /// False if it is plain that a state with this `area` has no way to finish. With all cells
    /// covered, it says whether the quotas are met.
    #[inline]
    pub(crate) fn is_alive(&self, state: &[u64], area: usize) -> bool {
        /// More than any rounding error.
        const MARGIN: f64 = 1.0 + 1e-9;
        let (bare, mut claimed) = ((self.table.cells.len() - area) as f64 * MARGIN, 0.0);
        for &Demand { constraint, cells_per_unit } in &self.demands {
            let left = self.table.constraints[constraint].bounds.after(self.sum(state, constraint));
            if left.least > 0 {
                let cells = left.least as f64 * cells_per_unit;
                claimed += cells;
                if cells > bare || claimed > bare * self.overlap {
                    return false;
                }
            }
        }
        !self.pockets.has_dead_one(self.behind(state), &state[self.outline_start..])
    }

    #[inline]
    fn stamps_of(&self, laid: &Move) -> &[Stamp] {
        &self.stamps[laid.stamps.start as usize..laid.stamps.end as usize]
    }

    #[inline]
    fn draws_of(&self, laid: &Move) -> &[Draw] {
        &self.draws[laid.draws.start as usize..laid.draws.end as usize]
    }
}

/// Adds a bit to the `stamps` from `first` on, which are those of one move.
fn stamp(stamps: &mut Vec<Stamp>, first: usize, bit: usize, is_cell: bool) {
    let (word, bits, cells) = (bit / 64, 1 << (bit % 64), u64::from(is_cell) << (bit % 64));
    match stamps[first..].iter_mut().rfind(|stamp| stamp.word == word) {
        Some(stamp) => (stamp.bits, stamp.cells) = (stamp.bits | bits, stamp.cells | cells),
        None => stamps.push(Stamp { word, cells, bits }),
    }
}

/// The bit of each cell, the field of each constraint, and the words of a state before its outline.
fn lay_out(table: &Table, order: &Order) -> (Vec<usize>, Vec<Field>, usize) {
    let (mut fields, mut word, mut used) = (Vec::new(), 0, BEHIND_BITS);
    let mut bans_after = vec![Vec::new(); table.cells.len()];
    for (number, constraint) in table.constraints.iter().enumerate() {
        let watched = constraint.watched.iter().map(|&cell| cell as usize);
        if let Some(last) = watched.max_by_key(|&cell| order.places[cell]) {
            bans_after[last].push(number);
            fields.push(Field::Ban { bit: 0 });
            continue;
        }
        let top = constraint.bounds.limit().unwrap_or(constraint.bounds.least);
        let width = top.max(1).ilog2() + 1;
        if used + width > u64::BITS {
            (word, used) = (word + 1, 0);
        }
        fields.push(Field::Quota { word, shift: used, mask: u64::MAX >> (u64::BITS - width), top });
        used += width;
    }
    let (mut bits, mut next) = (vec![0; table.cells.len()], 0..);
    for cell in order.cells() {
        bits[cell] = next.next().unwrap_or_default();
        for (&ban, bit) in bans_after[cell].iter().zip(&mut next) {
            fields[ban] = Field::Ban { bit };
        }
    }
    (bits, fields, word + 1)
}

/// For each cell, the bans that watch it.
fn watchers(table: &Table, meter: &mut Meter) -> Result<Vec<Vec<u32>>, Error> {
    let mut watchers = vec![Vec::new(); table.cells.len()];
    for (number, constraint) in (0..).zip(&table.constraints) {
        meter.spend(4 * constraint.watched.len())?;
        for &cell in &constraint.watched {
            ensure_room(&mut watchers[cell as usize], 1)?;
            watchers[cell as usize].push(number);
        }
    }
    Ok(watchers)
}

/// The quotas that ask for something, and how many of them one cell can serve at once.
fn demands(table: &Table, meter: &mut Meter) -> Result<(Vec<Demand>, f64), Error> {
    let asks = |constraint: usize| table.constraints[constraint].bounds.least > 0;
    let rates = |placement| {
        let (cells, draws) = (table.members(placement).len() as f64, table.draws(placement).iter());
        let rates = draws.map(move |it| (it.constraint as usize, cells / it.amount as f64));
        rates.filter(|&(constraint, _)| asks(constraint))
    };
    meter.spend(table.placements.len())?;
    let mut fewest_cells = vec![f64::INFINITY; table.constraints.len()];
    for (constraint, cells) in table.placements.iter().flat_map(rates) {
        fewest_cells[constraint] = fewest_cells[constraint].min(cells);
    }
    let served = |it| rates(it).map(|(constraint, cells)| fewest_cells[constraint] / cells).sum();
    let overlap = table.placements.iter().map(served).fold(1.0, f64::max);
    let demand = |constraint| Demand { constraint, cells_per_unit: fewest_cells[constraint] };
    Ok(((0..table.constraints.len()).filter(|&it| asks(it)).map(demand).collect(), overlap))
}
