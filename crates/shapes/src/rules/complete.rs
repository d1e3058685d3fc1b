//! The complete search under any rules. It makes one [`Walk`] for each line of the board.
//!
//! When a line is full, the ways to finish depend only on the floor's *outlook*: what lies just
//! ahead, and how much of each quota is left. A [`Ledger`] remembers outlooks, so that a search need
//! not be made twice.

use super::floor::{Floor, Owner};
use super::grid::Axis;
use super::walk::{Guide, Walk};
use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use tilewright_core::{Meter, Stop, ensure_room};

pub(super) type Outlook = Box<[u32]>;

pub(super) trait Ledger: Guide {
    /// Whether to search on from `floor`. If so, [`Self::leave`] is called when that has been done.
    fn enter(&mut self, outlook: Outlook, floor: &Floor) -> bool;

    fn leave(&mut self) {}
}

#[derive(Debug)]
pub(super) struct Complete {
    pub(super) floor: Floor,
    /// Each with the first line that it does not fill. The first has no targets.
    walks: Vec<(Walk, usize)>,
}

impl Complete {
    pub(super) fn new(floor: Floor) -> Self {
        Self { floor, walks: vec![(Walk::new(Vec::new()), 0)] }
    }

    /// Goes on to the next layout (true) or to the end (false). Stops as [`Walk::advance`] does.
    pub(super) fn advance(
        &mut self,
        ledger: &mut impl Ledger,
        until: u64,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let grid = self.floor.site.grid;
        while let Some((walk, next_line)) = self.walks.last_mut() {
            if !walk.advance(&mut self.floor, ledger, until, meter)? {
                self.walks.pop();
                if !self.walks.is_empty() {
                    ledger.leave();
                }
                continue;
            }
            let free_in = |line| grid.line(line).filter(|&spot| self.floor.is_free(spot));
            let Some(line) = (*next_line..grid.lines).find(|&line| free_in(line).next().is_some())
            else {
                return Ok(true);
            };
            let (outlook, targets) = (outlook(&self.floor, line), free_in(line).collect());
            self.floor.work += 4 * outlook.len() + (line - *next_line) * grid.width;
            if ledger.enter(outlook, &self.floor) {
                self.walks.push((Walk::new(targets), line + 1));
            }
        }
        Ok(false)
    }
}

/// All that matters to the rest of a floor that is full before `line`.
fn outlook(floor: &Floor, line: usize) -> Outlook {
    let (site, grid) = (&*floor.site, floor.site.grid);
    let mut words = vec![line as u32];
    let mut push_wide = |number: u64| words.extend([number as u32, (number >> 32) as u32]);
    for (quota, used) in site.quotas.of.iter().zip(&floor.tally.used) {
        if *quota.copies.end() < u64::MAX {
            push_wide(used.copies);
        } else if *quota.copies.start() > 0 {
            push_wide(used.copies.min(*quota.copies.start()));
        }
        if quota.share.is_some() {
            push_wide(used.area);
        }
    }
    if site.max_joint.is_some() {
        for spot in grid.line(line) {
            push_wide(floor.joint_before(spot, Axis::AcrossLines, 1));
        }
    }

    // No piece that was laid reaches further ahead than this.
    let ahead = grid.at(line, 0)..grid.at(grid.lines.min(line + site.reach), 0);
    if site.no_crosses || site.max_joint.is_some() {
        // It matters which cells belong together, in the last full line too, but not to which piece.
        let mut numbers =
            FxHashMap::from_iter([(Owner::FREE, 0), (Owner::OUTSIDE, 1), (Owner::BARE, 1)]);
        for &owner in &floor.owners[ahead.start - grid.step(Axis::AcrossLines)..ahead.end] {
            let next = numbers.len() as u32;
            words.push(*numbers.entry(owner).or_insert(next));
        }
    } else {
        let free_bits = |word, &owner: &Owner| (word << 1) | u32::from(owner == Owner::FREE);
        words.extend(floor.owners[ahead].chunks(32).map(|owners| owners.iter().fold(0, free_bits)));
    }
    words.into()
}

/// What is known of outlooks. When it is full it starts again, which only costs time.
#[derive(Debug, Default)]
pub(super) struct Memory<T> {
    known: FxHashMap<Outlook, T>,
    words: usize,
}

impl<T> Memory<T> {
    /// 256 MiB. An entry takes about as much as this beside its outlook.
    const MOST_WORDS: usize = 1 << 26;
    const WORDS_PER_ENTRY: usize = 24;

    pub(super) fn get(&self, outlook: &Outlook) -> Option<&T> {
        self.known.get(outlook)
    }

    pub(super) fn insert(&mut self, outlook: Outlook, fact: T) {
        self.words += outlook.len() + Self::WORDS_PER_ENTRY;
        if self.words > Self::MOST_WORDS || ensure_room(&mut self.known, 1).is_err() {
            (self.known, self.words) = (FxHashMap::default(), 0);
        }
        self.known.insert(outlook, fact);
    }
}

/// A ledger of how many layouts follow from each outlook.
#[derive(Debug, Default)]
pub(super) struct Census {
    /// Whether each layout must be met. If so, only outlooks that have none are passed over.
    lists: bool,
    memory: Memory<BigUint>,
    /// The outlooks that are being searched, each with the total from before it.
    open: Vec<(Outlook, BigUint)>,
    /// The layouts so far, since the last of those was entered.
    pub(super) total: BigUint,
}

impl Census {
    pub(super) fn for_listing() -> Self {
        Self { lists: true, ..Self::default() }
    }

    /// Must be called for each layout that the search stops at.
    pub(super) fn count_one(&mut self) {
        self.total += 1u8;
    }
}

impl Guide for Census {}

impl Ledger for Census {
    fn enter(&mut self, outlook: Outlook, _: &Floor) -> bool {
        match self.memory.get(&outlook) {
            Some(known) if !self.lists || *known == BigUint::ZERO => {
                self.total += known;
                false
            }
            _ => {
                self.open.push((outlook, std::mem::take(&mut self.total)));
                true
            }
        }
    }

    fn leave(&mut self) {
        let Some((outlook, before)) = self.open.pop() else { return };
        self.memory.insert(outlook, self.total.clone());
        self.total += before;
    }
}
