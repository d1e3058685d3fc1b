//! The counts of states that have been searched. Each state has one slot, which the latest takes.

use super::State;

/// The cache starts small, and doubles whenever it has been given as many counts as it has slots.
const FIRST_SLOTS: usize = 1 << 8;

/// These take 96 MiB.
const MOST_SLOTS: usize = 1 << 22;

/// No state is 0 while a cell is bare, so that marks an empty slot.
#[derive(Clone, Copy, Default)]
struct Slot {
    state: [u64; 2],
    count: u64,
}

pub(super) struct Cache {
    slots: Vec<Slot>,
    stored: usize,
}

fn halves(state: State) -> [u64; 2] {
    [state as u64, (state >> 64) as u64]
}

impl Cache {
    pub(super) fn new() -> Self {
        Self { slots: vec![Slot::default(); FIRST_SLOTS], stored: 0 }
    }

    /// Multiplying by a large odd number stirs every bit into the highest ones.
    fn place(&self, [low, high]: [u64; 2]) -> usize {
        const STIR: u64 = 0x9e37_79b9_7f4a_7c15;
        let stirred = (low.wrapping_mul(STIR).rotate_left(32) ^ high).wrapping_mul(STIR);
        (stirred >> (u64::BITS - self.slots.len().ilog2())) as usize
    }

    #[inline]
    pub(super) fn get(&self, state: State) -> Option<u64> {
        let slot = self.slots[self.place(halves(state))];
        (slot.state == halves(state)).then_some(slot.count)
    }

    #[inline]
    pub(super) fn put(&mut self, state: State, count: u64) {
        self.stored += 1;
        if self.stored == self.slots.len() && self.slots.len() < MOST_SLOTS {
            self.double();
        }
        let place = self.place(halves(state));
        self.slots[place] = Slot { state: halves(state), count };
    }

    /// If memory is short, the cache stays as it is, and the search is only slower.
    #[cold]
    fn double(&mut self) {
        let mut slots = Vec::new();
        if slots.try_reserve_exact(2 * self.slots.len()).is_err() {
            return;
        }
        slots.resize(2 * self.slots.len(), Slot::default());
        for slot in std::mem::replace(&mut self.slots, slots) {
            let place = self.place(slot.state);
            self.slots[place] = slot;
        }
    }
}
