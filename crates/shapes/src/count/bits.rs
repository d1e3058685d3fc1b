//! Bit-parallel counting on narrow boards.
//!
//! The first bare position is always filled next, so all that matters of a partial cover is the 128
//! positions from there on, and the stock. Forms are bits too: a table for each byte of the outline
//! says which forms it blocks, so a few look-ups test every form at once.
//!
//! Equal states are merged for as long as that pays and fits in memory. Whatever is left is then
//! searched depth first, in parallel.

use crate::{map_all, model::Model};
use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use tilewright_core::{Cell, Clock, Rect, Stop};

/// The most states to merge: many in general, and few when each piece is there only once.
const STATES: [usize; 2] = [1 << 21, 1 << 11];

/// The depth-first search recurses once per piece, so it takes only this many positions.
const DEEPEST: usize = 2048;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// Which positions are covered, from the first bare one on.
    outline: u128,
    /// A field of bits for each kind that can run out.
    stock: u128,
    /// The forms that are still in stock.
    forms: u128,
}

#[derive(Clone, Copy, Default)]
struct Form {
    cells: u128,
    /// The lowest bit and all bits of its kind's field, and the forms that run out with it.
    one: u128,
    field: u128,
    siblings: u128,
}

/// What is fixed about one position.
#[derive(Clone, Copy, Default)]
struct Position {
    /// The forms that fit with their first cell here.
    fits: u128,
    /// The gaps from here on.
    gaps: u128,
}

pub(super) struct Sweep {
    positions: Vec<Position>,
    forms: [Form; 128],
    blocked: Vec<[u128; 256]>,
    start: State,
    most_states: usize,
}

impl Sweep {
    /// `None` unless the forms, their reach and the stock each fit in 128 bits.
    pub(super) fn new(model: &Model) -> Option<Self> {
        let upright = |cell: &Cell| if model.turned { cell.transposed() } else { *cell };
        let bounds = Rect::around(model.cells.iter().map(upright));
        let place = |cell: &Cell| {
            (upright(cell).row - bounds.row) as usize * bounds.width as usize
                + (upright(cell).col - bounds.col) as usize
        };
        if bounds.width > 128 {
            return None;
        }
        let mut positions = vec![Position { fits: 0, gaps: 1 }; bounds.area() as usize];
        model.cells.iter().for_each(|cell| positions[place(cell)].gaps = 0);
        positions.iter_mut().rev().fold(u128::MAX, |later, position| {
            position.gaps |= later << 1;
            position.gaps
        });

        let (mut stock, mut used_bits, mut fields) = (0, 0, Vec::new());
        for &left in &model.stock {
            let bits = left.map_or(0, |left| left.ilog2() + 1);
            let one = if bits == 0 {
                0
            } else {
                (used_bits + bits <= 128).then(|| 1u128 << used_bits)?
            };
            fields.push((one, one * ((1 << bits) - 1)));
            (stock, used_bits) = (stock + one * u128::from(left.unwrap_or(0)), used_bits + bits);
        }
        let mut forms = [Form::default(); 128];
        for placement in &model.placements {
            let mut places = model
                .members(placement)
                .iter()
                .map(|&i| place(&model.cells[i as usize]))
                .peekable();
            let (first, form) = (*places.peek()?, placement.placed.1);
            let cells =
                places.map(|at| 1u128.checked_shl((at - first) as u32)).sum::<Option<u128>>()?;
            let (one, field) = fields[placement.kind as usize];
            *forms.get_mut(form as usize)? = Form { cells, one, field, siblings: 0 };
            positions[first].fits |= 1 << form;
        }
        let those = |forms: &[Form; 128], test: &dyn Fn(&Form) -> bool| {
            (0..128).filter(|&i| test(&forms[i])).map(|i| 1 << i).sum()
        };
        for i in 0..128 {
            forms[i].siblings = those(&forms, &|other| other.field & forms[i].field != 0);
        }
        let reach = forms.iter().fold(1, |all, form| all | form.cells).ilog2() / 8 + 1;
        let table = |byte: u32| {
            let mut table = [0; 256];
            for bit in 0..8 {
                let blocked: u128 = those(&forms, &|form| form.cells >> (8 * byte + bit) & 1 == 1);
                (0..1 << bit).for_each(|low| table[1 << bit | low] = table[low] | blocked);
            }
            table
        };
        let most_states = STATES[usize::from(
            model.stock.iter().all(|&left| left == Some(1)) && positions.len() <= DEEPEST,
        )];
        let start = State { outline: 0, stock, forms: u128::MAX };
        Some(Self {
            blocked: (0..reach).map(table).collect(),
            positions,
            forms,
            start,
            most_states,
        })
    }

    /// Moves on to the first bare position, or to the end.
    #[inline]
    fn skip(&self, mut at: usize, mut outline: u128) -> (usize, u128) {
        while let Some(position) = self.positions.get(at) {
            let full = (outline | position.gaps).trailing_ones();
            (at, outline) = (at + full as usize, outline.unbounded_shr(full));
            if full < 128 {
                break;
            }
        }
        (at, outline)
    }

    /// The forms that can go on position `at`.
    #[inline]
    fn options(&self, at: usize, state: State) -> u128 {
        let mut outline = state.outline;
        let mut options = self.positions[at].fits & state.forms;
        for table in &self.blocked {
            options &= !table[outline as u8 as usize];
            outline >>= 8;
        }
        options
    }

    /// Lays the lowest of `options`.
    #[inline]
    fn lay(&self, at: usize, state: State, options: u128) -> (usize, State) {
        let form = &self.forms[options.trailing_zeros() as usize % 128];
        let (at, outline) = self.skip(at, state.outline | form.cells);
        let stock = state.stock - form.one;
        (
            at,
            State {
                outline,
                stock,
                forms: state.forms & !if stock & form.field == 0 { form.siblings } else { 0 },
            },
        )
    }

    /// Fails with [`Stop::SizeLimit`] if the states outgrow memory on a board too long to search.
    pub(super) fn count(&self, clock: &Clock<'_>) -> Result<BigUint, Stop> {
        let mut waiting = BTreeMap::from([(
            self.skip(0, 0).0,
            FxHashMap::from_iter([(self.start, BigUint::from(1u8))]),
        )]);
        let (mut total, mut steps) = (BigUint::ZERO, 0);
        while waiting.values().map(FxHashMap::len).sum::<usize>() < self.most_states {
            let Some((at, states)) = waiting.pop_first() else { return Ok(total) };
            clock.report(at as u64, self.positions.len() as u64);
            for (state, ways) in states {
                clock.tick(&mut steps)?;
                let mut options = self.options(at, state);
                while options != 0 {
                    match self.lay(at, state, options) {
                        (next, _) if next >= self.positions.len() => total += &ways,
                        (next, state) => {
                            *waiting.entry(next).or_default().entry(state).or_default() += &ways
                        }
                    }
                    options &= options - 1;
                }
            }
        }
        if self.positions.len() > DEEPEST {
            return Err(Stop::SizeLimit);
        }
        let tasks: Vec<_> = waiting
            .iter()
            .flat_map(|(&at, states)| states.iter().map(move |state| (at, state)))
            .collect();
        let (done, all) = (AtomicU64::new(0), tasks.len() as u64);
        let counts = map_all(tasks, |(at, (&state, ways))| {
            clock.check()?;
            clock.report(done.fetch_add(1, Relaxed), all);
            Ok(ways * self.finishes(at, state, self.options(at, state), clock, &mut 0)?)
        });
        Ok(total + counts.into_iter().sum::<Result<BigUint, Stop>>()?)
    }

    /// The number of ways to finish from `state`, which has these `options`.
    fn finishes(
        &self,
        at: usize,
        state: State,
        mut options: u128,
        clock: &Clock<'_>,
        steps: &mut u64,
    ) -> Result<u64, Stop> {
        clock.tick(steps)?;
        let mut count = 0;
        while options != 0 {
            let (at, state) = self.lay(at, state, options);
            if at >= self.positions.len() {
                count += 1;
            } else if let next @ 1.. = self.options(at, state) {
                count += self.finishes(at, state, next, clock, steps)?;
            }
            options &= options - 1;
        }
        Ok(count)
    }
}
