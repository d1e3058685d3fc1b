//! Which kind each piece of a grid is. A grid shows only shapes, and several kinds may have one shape.

use super::Numbered;
use rustc_hash::FxHashMap;
use std::collections::VecDeque;
use tilewright_core::{Kind, Piece, check::Job};

/// The kinds of a grid's pieces.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Kinds {
    /// For each piece, its place in the catalogue, or `None` if no kind can lie there.
    pub of_pieces: Vec<Option<usize>>,
    /// Whether some piece could as well be of another kind.
    pub is_one_of_several: bool,
}

impl Numbered {
    /// Gives each piece a kind that the checker accepts for it. If that can be done within the
    /// kinds' stocks and least numbers, it is.
    pub fn kinds(&self, job: &Job<'_>) -> Kinds {
        let choices = Vec::from_iter(self.pieces().map(|piece| fitting(job, piece)));
        let is_one_of_several = choices.iter().any(|kinds| kinds.len() > 1);
        Kinds { of_pieces: share_out(job, &choices), is_one_of_several }
    }
}

/// The kinds that `piece` could be, with the smallest first, and of those the cheapest.
pub(in crate::read) fn fitting(job: &Job<'_>, piece: Piece<'_>) -> Vec<usize> {
    let (kinds, area) = (job.catalogue().kinds(), piece.cells().count());
    let fits = |&kind: &usize| {
        kinds[kind].shape.cells().len() >= area && job.piece(&piece.of_kind(kind)).is_ok()
    };
    let mut found = Vec::from_iter((0..kinds.len()).filter(fits));
    found.sort_by_key(|&kind| (kinds[kind].shape.cells().len(), kinds[kind].cost));
    found
}

/// One of its `choices` for each piece: a bipartite matching, in which a kind takes several pieces.
///
/// An augmenting path never takes a piece from a kind without giving it another. So the kinds are
/// first filled up to their least numbers, and keep those while they are filled up to their stocks.
/// A piece that finds no room gets its first choice, which the checker then reports.
pub(in crate::read) fn share_out(job: &Job<'_>, choices: &[Vec<usize>]) -> Vec<Option<usize>> {
    let kinds = job.catalogue().kinds();
    let least = |kind: &Kind| kind.stock.filter(|_| job.rules().gaps).unwrap_or(kind.least);
    let most = |kind: &Kind| kind.stock.unwrap_or(u64::MAX);

    let held = vec![FxHashMap::default(); kinds.len()];
    let mut matching = Matching { choices, held, room: vec![0; kinds.len()] };
    let mut waiting = Vec::from_iter(0..choices.len());
    matching.room = kinds.iter().map(least).collect();
    waiting.retain(|&piece| !matching.add(piece));
    for (room, kind) in matching.room.iter_mut().zip(kinds) {
        *room += most(kind) - least(kind);
    }
    waiting.retain(|&piece| !matching.add(piece));

    let mut kind_of = Vec::from_iter(choices.iter().map(|kinds| kinds.first().copied()));
    for (kind, held) in matching.held.iter().enumerate() {
        held.values().flatten().for_each(|&piece| kind_of[piece] = Some(kind));
    }
    kind_of
}

struct Matching<'a> {
    choices: &'a [Vec<usize>],
    /// Each kind's pieces. Those with the same choices are alike, so a search looks at one of them.
    held: Vec<FxHashMap<&'a [usize], Vec<usize>>>,
    room: Vec<u64>,
}

impl<'a> Matching<'a> {
    /// Searches breadth first for a kind with room, through the pieces that could move on.
    fn add(&mut self, piece: usize) -> bool {
        // For each kind that is reached: the piece that would move into it, and the kind that it leaves.
        let mut entered_by = FxHashMap::<usize, (usize, Option<usize>)>::default();
        let mut movers = VecDeque::from([(piece, None)]);
        while let Some((mover, from)) = movers.pop_front() {
            for &kind in &self.choices[mover] {
                if entered_by.contains_key(&kind) {
                    continue;
                }
                entered_by.insert(kind, (mover, from));
                if self.room[kind] > 0 {
                    self.room[kind] -= 1;
                    self.move_along(kind, &entered_by);
                    return true;
                }
                let others = self.held[kind].values().filter_map(|alike| alike.last());
                movers.extend(others.map(|&other| (other, Some(kind))));
            }
        }
        false
    }

    /// Makes the moves from the end of the path back, so each mover is still the last of its like.
    fn move_along(&mut self, end: usize, entered_by: &FxHashMap<usize, (usize, Option<usize>)>) {
        let mut next = Some(end);
        while let Some(kind) = next {
            let (mover, from) = entered_by[&kind];
            let like: &'a [usize] = &self.choices[mover];
            if let Some(from) = from {
                self.held[from].entry(like).or_default().pop();
            }
            self.held[kind].entry(like).or_default().push(mover);
            next = from;
        }
    }
}
