//! A partial solution, and the options that may still join it.
//!
//! Those options are *live*, and are kept as a set of bits. Choosing an option clears from that set
//! the users of each item that it leaves too little of, and an item's number of options is the
//! number of bits that its users share with the set. Both take a word at a time, where dancing links
//! follows a pointer for each option and each of its items.

use crate::bits::{has, members, ones, put, set_of};
use crate::index::Index;
use crate::problem::{Multiplicity, Use};
use std::sync::Arc;
use tilewright_core::{Error, ensure_memory};

#[derive(Debug)]
pub(crate) struct Partial {
    pub(crate) index: Arc<Index>,
    /// The set of live options.
    pub(crate) live: Vec<u64>,
    /// How often the chosen options use each item.
    used: Vec<u64>,
    /// The set of items that are not yet used enough, and that of those which have no room left.
    needy: Vec<u64>,
    full: Vec<u64>,
    /// The live options of each needy item, when the last need was a choice.
    options: Vec<u32>,
    chosen: Vec<Chosen>,
    /// Words of the live set, each with the value that it had before it was changed.
    trail: Vec<(usize, u64)>,
    trail_length: usize,
    /// The words that were looked at, since this was last reset.
    pub(crate) work: usize,
}

#[derive(Debug)]
struct Chosen {
    option: usize,
    /// That of the trail before it was chosen.
    trail_length: usize,
}

/// What a partial solution needs next.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Need {
    /// It is a solution.
    Nothing,
    /// An item that the live options cannot give enough of.
    TooMuch,
    /// The primary item with the fewest options.
    Primary { item: usize, options: u32 },
    /// An item with a multiplicity. All primary items are used.
    More { item: usize },
}

impl Need {
    /// Whether there is a primary item, and each has several options. No option has been excluded
    /// then, since primary items come first.
    pub(crate) fn is_choice(self) -> bool {
        matches!(self, Self::Primary { options: 2.., .. })
    }
}

impl Partial {
    /// Nothing is chosen.
    pub(crate) fn new(index: Arc<Index>) -> Result<Self, Error> {
        let (items, options) = (&index.problem.items, index.problem.option_count());
        ensure_memory(32 * (items.len() + options) as u64)?;
        let mut partial = Self {
            live: set_of(options, |_| true),
            used: vec![0; items.len()],
            needy: set_of(items.len(), |item| items[item].least > 0),
            full: set_of(items.len(), |item| items[item].most == 0),
            options: vec![0; items.len()],
            chosen: Vec::new(),
            // Each entry stands for at least one option that is no longer live.
            trail: vec![(0, 0); options + 1],
            trail_length: 0,
            work: items.len(),
            index: index.clone(),
        };
        (0..items.len()).for_each(|item| partial.rule_out_what_overuses(item));
        // These are never taken back.
        partial.trail_length = 0;
        Ok(partial)
    }

    /// Takes back all choices and exclusions.
    pub(crate) fn clear(&mut self) {
        while self.undo().is_some() {}
        self.rewind(0);
    }

    /// The chosen options, in the order of their choice.
    pub(crate) fn chosen(&self) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.chosen.iter().map(|chosen| chosen.option)
    }

    /// How often the options that are still to come must and may use `item`.
    #[inline(always)]
    pub(crate) fn left(&self, item: usize) -> Multiplicity {
        let (Multiplicity { least, most }, used) =
            (self.index.problem.items[item], self.used[item]);
        let most = if most == u64::MAX { most } else { most - used };
        Multiplicity { least: least.saturating_sub(used), most }
    }

    /// The items that are not yet used enough.
    pub(crate) fn needy(&self) -> impl Iterator<Item = usize> + '_ {
        members(&self.needy)
    }

    pub(crate) fn live_count(&self) -> usize {
        self.live.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The number of live options that use `item`.
    #[inline(always)]
    pub(crate) fn option_count(&self, item: usize) -> u32 {
        let mut count = 0;
        for users in self.index.users(item) {
            count += (users.options & self.live[users.word]).count_ones();
        }
        count
    }

    /// The live options that use `item`.
    #[inline]
    pub(crate) fn options_of(&self, item: usize) -> impl Iterator<Item = usize> + '_ {
        self.index.users(item).iter().flat_map(|users| {
            ones(users.options & self.live[users.word]).map(|bit| 64 * users.word + bit)
        })
    }

    /// How likely a live option is to be in a solution, by the last [need](Self::need) if that was a
    /// choice. An item that has n options gives each of them a chance of 1 in n.
    pub(crate) fn promise(&self, option: usize) -> f32 {
        let uses = self.index.problem.uses(option).iter().filter(|it| has(&self.needy, it.item));
        uses.map(|it| 1.0 / (1 + self.options[it.item]) as f32).sum()
    }

    /// Adds a live option.
    #[inline]
    pub(crate) fn choose(&mut self, option: usize) {
        self.chosen.push(Chosen { option, trail_length: self.trail_length });
        self.exclude(option);
        for place in 0..self.index.problem.uses(option).len() {
            let Use { item, amount } = self.index.problem.uses(option)[place];
            self.set_used(item, self.used[item] + amount);
            self.rule_out_what_overuses(item);
        }
    }

    /// Takes back the last choice and all exclusions since, and returns its option.
    #[inline]
    pub(crate) fn undo(&mut self) -> Option<usize> {
        let Chosen { option, trail_length } = self.chosen.pop()?;
        self.rewind(trail_length);
        for place in 0..self.index.problem.uses(option).len() {
            let Use { item, amount } = self.index.problem.uses(option)[place];
            self.set_used(item, self.used[item] - amount);
        }
        Some(option)
    }

    #[inline(always)]
    fn rewind(&mut self, trail_length: usize) {
        for &(word, before) in self.trail[trail_length..self.trail_length].iter().rev() {
            self.live[word] = before;
        }
        self.trail_length = trail_length;
    }

    /// Rules out a live option.
    #[inline]
    pub(crate) fn exclude(&mut self, option: usize) {
        self.trail[self.trail_length] = (option / 64, self.live[option / 64]);
        self.trail_length += 1;
        put(&mut self.live, option, false);
    }

    #[inline(always)]
    fn set_used(&mut self, item: usize, used: u64) {
        let Multiplicity { least, most } = self.index.problem.items[item];
        self.used[item] = used;
        put(&mut self.needy, item, used < least);
        put(&mut self.full, item, used == most);
    }

    #[inline(always)]
    fn rule_out_what_overuses(&mut self, item: usize) {
        let room = self.left(item).most;
        let (live, trail, mut length) =
            (&mut self.live[..], &mut self.trail[..], self.trail_length);
        let users = self.index.users(item);
        for users in users.iter().take_while(|users| users.amount > room) {
            // The entry is always written, and kept only if it is needed. That spares a branch which
            // the processor could not foresee.
            let before = live[users.word];
            trail[length] = (users.word, before);
            length += usize::from(before & users.options != 0);
            live[users.word] = before & !users.options;
        }
        self.trail_length = length;
        self.work += 2 * users.len();
    }

    #[inline]
    pub(crate) fn need(&mut self) -> Need {
        scan(self)
    }

    /// Writes all that decides the ways to finish, if no option has been excluded.
    pub(crate) fn write_key(&self, key: &mut Vec<u64>) {
        key.clone_from(&self.full);
        key.extend(self.index.counted.iter().map(|&item| match self.left(item) {
            Multiplicity { least, most: u64::MAX } => least,
            Multiplicity { most, .. } => most,
        }));
    }
}

/// Counts the options of each needy item. Most of the time is spent here, and the default target
/// for x86-64 lacks the instruction that counts bits.
#[multiversion::multiversion(targets("x86_64+popcnt+bmi1"))]
fn scan(partial: &mut Partial) -> Need {
    let index = &*partial.index;
    let (mut fewest, mut scarcest, mut other) = (u32::MAX, None, None);
    for place in 0..partial.needy.len() {
        for item in ones(partial.needy[place]).map(|bit| 64 * place + bit) {
            let (users, options) = (index.users(item), partial.option_count(item));
            partial.options[item] = options;
            partial.work += 2 + users.len();
            if options == 0 {
                return Need::TooMuch;
            }
            if !has(&index.primary, item) {
                if users[0].amount.saturating_mul(options.into()) < partial.left(item).least {
                    return Need::TooMuch;
                }
                other = other.or(Some(item));
            } else if options == 1 {
                // A forced choice makes no branch, so there is no better one.
                return Need::Primary { item, options };
            } else if options < fewest {
                (fewest, scarcest) = (options, Some(item));
            }
        }
    }
    match (scarcest, other) {
        (Some(item), _) => Need::Primary { item, options: fewest },
        (None, Some(item)) => Need::More { item },
        (None, None) => Need::Nothing,
    }
}
