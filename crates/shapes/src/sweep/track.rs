//! The placements of a table, as moves that lead from one [state](super::state) to the next.

use super::state::{Field, Format, Sum};
use super::{demands::Demands, pockets::Pockets};
use crate::table::{Draw, Placement, Table, order::Order};
use std::ops::Range;
use tilewright_core::{Error, Meter, ensure_memory, ensure_room};

#[derive(Debug)]
pub(crate) struct Move {
    /// Its place in the track's list, and in the table's.
    pub(crate) number: u32,
    pub(crate) placement: u32,
    pub(crate) cells: u32,
    stamps: Range<u32>,
    charges: Range<u32>,
    yeses: Range<u32>,
}

/// What a move does to one word of the line.
#[derive(Debug)]
struct Stamp {
    word: usize,
    /// The cells, which must be bare, and all the bits that are set.
    cells: u64,
    bits: u64,
}

/// What a move adds to a quota, and the most that the sum may be beforehand.
#[derive(Debug)]
struct Charge {
    sum: Sum,
    amount: u64,
    room: u64,
}

#[derive(Debug)]
pub(crate) struct Track<'a> {
    pub(crate) table: &'a Table,
    pub(crate) format: Format,
    /// In order of their first cells.
    pub(crate) moves: Vec<Move>,
    /// For each, its cells among the 64 bits from its first. That is enough to reject most.
    pub(crate) heads: Vec<u64>,
    /// The first move of each bit, and two more entries.
    starts: Vec<u32>,
    pub(crate) most_moves: usize,
    /// Those of all moves, one move after another.
    stamps: Vec<Stamp>,
    charges: Vec<Charge>,
    /// The draws on the bans to which all of a move's cells say yes, each with the bit of its ban.
    yeses: Vec<(usize, Draw)>,
    demands: Demands,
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
        let format = Format::new(table, order);
        let (length, pockets) =
            (format.length, Pockets::new(table, &format.bits, format.length, meter)?);
        let mut track = Self {
            table,
            format,
            moves: Vec::new(),
            heads: Vec::new(),
            starts: Vec::new(),
            most_moves: 0,
            stamps: Vec::new(),
            charges: Vec::new(),
            yeses: Vec::new(),
            demands: Demands::new(table, meter)?,
            pockets,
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
        let cells = || members.iter().map(|&cell| self.format.bits[cell as usize]);
        let (first, mut last) = (cells().min().unwrap_or(0), cells().max().unwrap_or(0));
        let head = cells().map(|bit| 1u64.unbounded_shl((bit - first) as u32)).sum();
        let (stamps, charges, yeses) = (self.stamps.len(), self.charges.len(), self.yeses.len());
        let mut asked = Vec::new();
        members.iter().for_each(|&cell| asked.extend_from_slice(&watchers[cell as usize]));
        asked.sort_unstable();
        ensure_room(&mut self.stamps, members.len() + asked.len())?;
        ensure_room(&mut self.charges, draws.len())?;
        ensure_room(&mut self.yeses, draws.len())?;

        cells().for_each(|bit| stamp(&mut self.stamps, stamps, bit, true));
        for &Draw { constraint, amount } in draws {
            if let Field::Quota(sum) = self.format.fields[constraint as usize] {
                let room = self.table.constraints[constraint as usize].bounds.most - amount;
                self.charges.push(Charge { sum, amount, room });
            }
        }
        for same in asked.chunk_by(|a, b| a == b) {
            let Field::Ban { bit } = self.format.fields[same[0] as usize] else { continue };
            let all_yes = Draw { constraint: same[0], amount: same.len() as u64 };
            if draws.contains(&all_yes) {
                self.yeses.push((bit, all_yes));
            } else {
                stamp(&mut self.stamps, stamps, bit, false);
            }
            last = last.max(bit);
        }
        self.format.make_room_for(first, last);

        self.starts.resize(first + 1, self.moves.len() as u32);
        ensure_room(&mut self.heads, 1)?;
        self.heads.push(head);
        ensure_room(&mut self.moves, 1)?;
        self.moves.push(Move {
            number: self.moves.len() as u32,
            placement: number as u32,
            cells: members.len() as u32,
            stamps: stamps as u32..self.stamps.len() as u32,
            charges: charges as u32..self.charges.len() as u32,
            yeses: yeses as u32..self.yeses.len() as u32,
        });
        Ok(32 + 8 * (members.len() + asked.len()))
    }

    /// The same track, on which no quota runs out and none asks for anything.
    pub(crate) fn without_quotas(mut self) -> Self {
        self.moves.iter_mut().for_each(|laid| laid.charges = 0..0);
        Self { demands: Demands::default(), ..self }
    }

    pub(crate) fn placement(&self, laid: &Move) -> &'a Placement {
        &self.table.placements[laid.placement as usize]
    }

    /// The numbers of the moves whose first cell is `bit`.
    #[inline]
    fn starting_at(&self, bit: usize) -> Range<usize> {
        self.starts[bit] as usize..self.starts[bit + 1] as usize
    }

    /// Visits the moves that fit on the first bare cell of `state`.
    #[inline(always)]
    pub(super) fn for_each_move(
        &self,
        state: &[u64],
        mut visit: impl FnMut(&Move) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let first_bare = self.format.first_bare(state);
        let (own, ahead) = (self.starting_at(first_bare), self.format.ahead(state, first_bare));
        for (heads, moves) in self.heads[own.clone()].chunks(64).zip(self.moves[own].chunks(64)) {
            // The heads are tested together, since the processor could not foresee a branch for each.
            let mut fitting =
                heads.iter().rev().fold(0u64, |set, head| 2 * set + u64::from(head & ahead == 0));
            while fitting != 0 {
                let laid = &moves[fitting.trailing_zeros() as usize];
                fitting &= fitting - 1;
                if self.allows(state, laid) {
                    visit(laid)?;
                }
            }
        }
        Ok(())
    }

    /// Whether `state` allows a move. Ask only if its [head](Self::heads) fits, which is far quicker.
    #[inline(always)]
    pub(crate) fn allows(&self, state: &[u64], laid: &Move) -> bool {
        let has_room = |charge: &Charge| charge.sum.of(state) <= charge.room;
        let is_bare = |stamp: &Stamp| self.format.word(state, stamp.word) & stamp.cells == 0;
        let is_harmless = |&(bit, draw): &(usize, Draw)| {
            self.format.is_set(state, bit) || !self.breaks_ban(state, draw)
        };
        part(&self.charges, &laid.charges).iter().all(has_room)
            && part(&self.stamps, &laid.stamps).iter().all(is_bare)
            && part(&self.yeses, &laid.yeses).iter().all(is_harmless)
    }

    /// For a ban all of whose covered cells have said yes.
    fn breaks_ban(&self, state: &[u64], yeses: Draw) -> bool {
        let ban = &self.table.constraints[yeses.constraint as usize];
        let is_covered = |&&cell: &&u32| self.format.is_set(state, self.format.bits[cell as usize]);
        ban.watched.iter().filter(is_covered).count() as u64 + yeses.amount > ban.bounds.most
    }

    /// Makes a move that fits. If it starts further on than the first bare cell, `state` must have
    /// been lengthened for it.
    #[inline(always)]
    pub(crate) fn lay(&self, state: &mut [u64], laid: &Move) {
        part(&self.stamps, &laid.stamps)
            .iter()
            .for_each(|it| self.format.set(state, it.word, it.bits));
        part(&self.charges, &laid.charges).iter().for_each(|it| it.sum.add(state, it.amount));
    }

    /// Sets `next` to what `state` becomes by a move on its first bare cell.
    #[inline(always)]
    pub(super) fn step(&self, state: &[u64], laid: &Move, next: &mut [u64]) {
        next.copy_from_slice(state);
        self.lay(next, laid);
        self.format.move_on(next);
    }

    /// False if it is plain that `state` has no way to finish. With all cells
    /// covered, it says whether the quotas are met.
    #[inline]
    pub(crate) fn is_alive(&self, state: &[u64]) -> bool {
        self.demands.can_be_met(&self.format, state)
            && !self.pockets.has_dead_one(self.format.behind(state), self.format.outline(state))
    }
}

#[inline(always)]
fn part<'a, T>(all: &'a [T], own: &Range<u32>) -> &'a [T] {
    &all[own.start as usize..own.end as usize]
}

/// Adds a bit to the `stamps` from `first` on, which are those of one move.
fn stamp(stamps: &mut Vec<Stamp>, first: usize, bit: usize, is_cell: bool) {
    let (word, bits, cells) = (bit / 64, 1 << (bit % 64), u64::from(is_cell) << (bit % 64));
    match stamps[first..].iter_mut().rfind(|stamp| stamp.word == word) {
        Some(stamp) => (stamp.bits, stamp.cells) = (stamp.bits | bits, stamp.cells | cells),
        None => stamps.push(Stamp { word, cells, bits }),
    }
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
