//! The depth-first search of [`crate::plain`], on a [`Partial`], with its stack on the heap. So it
//! can go to any depth, and can be left and taken up again.

use crate::bits::members;
use crate::memo::Memo;
use crate::partial::{Need, Partial};
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use std::sync::Arc;
use tilewright_core::{Error, Meter, Stop, ensure_room};

/// A branch that took less work than this is quicker to search again than to remember.
const WORTH_REMEMBERING: u64 = 1 << 13;

/// What a search is for.
pub(crate) trait Goal {
    /// Whether a known number of solutions will do in place of meeting each.
    const IS_COUNT: bool;

    /// Adds the ways to finish `partial` to `found`, if the goal has a quicker way to them than
    /// branching. Returns whether it has.
    fn shortcut(
        &mut self,
        partial: &mut Partial,
        found: &mut u128,
        meter: &mut Meter,
    ) -> Result<bool, Error>;
}

/// The goal of meeting every solution.
pub(crate) struct Each;

impl Goal for Each {
    const IS_COUNT: bool = false;

    fn shortcut(&mut self, _: &mut Partial, _: &mut u128, _: &mut Meter) -> Result<bool, Error> {
        Ok(false)
    }
}

/// A partial solution whose branches are being tried.
#[derive(Debug)]
struct Node {
    need: Need,
    /// Its untried options are those of [`Search::untried`] from here on.
    first_untried: usize,
    /// The number of its chosen options.
    depth: usize,
    /// The solutions and the work before it was entered.
    found: u128,
    work: u64,
}

#[derive(Debug)]
pub(crate) struct Search {
    pub(crate) partial: Partial,
    /// The solutions so far.
    pub(crate) found: u128,
    /// With this, each node tries its options in a random order, and not the most promising first.
    pub(crate) rng: Option<ChaCha8Rng>,
    nodes: Vec<Node>,
    /// The next to try is the last.
    untried: Vec<usize>,
    /// Whether the partial solution has yet to be looked at.
    is_new: bool,
    memo: Arc<Memo>,
    /// Nothing deeper than this has been worth remembering, so the memo is not asked there.
    memo_depth: usize,
    key: Vec<u64>,
}

impl Search {
    /// A search for the ways to finish `partial`.
    pub(crate) fn new(partial: Partial, memo: Arc<Memo>) -> Self {
        let (nodes, untried, key) = Default::default();
        Self {
            partial,
            found: 0,
            rng: None,
            nodes,
            untried,
            is_new: true,
            memo,
            memo_depth: 0,
            key,
        }
    }

    /// Starts again, from the `chosen` options. What has been remembered stays.
    pub(crate) fn restart(&mut self, chosen: &[usize]) {
        self.partial.clear();
        chosen.iter().for_each(|&option| self.partial.choose(option));
        self.nodes.clear();
        self.untried.clear();
        (self.found, self.is_new) = (0, true);
    }

    /// The options of the solution at which the search stands, in order.
    pub(crate) fn solution(&self) -> Vec<usize> {
        let mut options: Vec<usize> = self.partial.chosen().collect();
        options.sort_unstable();
        options
    }

    /// Goes on to the next solution (true) or to the end (false). Fails with [`Stop::Incomplete`]
    /// after about so much `work`, and can then go on.
    pub(crate) fn advance<G: Goal>(
        &mut self,
        goal: &mut G,
        work: u64,
        meter: &mut Meter,
    ) -> Result<bool, Error> {
        let end = meter.spent().saturating_add(work);
        loop {
            meter.spend(16 + std::mem::take(&mut self.partial.work))?;
            if meter.spent() > end {
                return Err(Stop::Incomplete.into());
            }
            if std::mem::take(&mut self.is_new) && self.enter(goal, meter)? {
                return Ok(true);
            }
            let Some(node) = self.nodes.last() else { return Ok(false) };
            if self.partial.chosen().len() > node.depth
                && let Some(tried) = self.partial.undo()
                && !matches!(node.need, Need::Primary { .. })
            {
                // The options of a primary item rule each other out. Others must be excluded once
                // they have been tried, or a solution would come in every order.
                self.partial.exclude(tried);
            }
            let has_untried = self.untried.len() > node.first_untried;
            match self.untried.pop_if(|_| has_untried) {
                Some(option) => {
                    self.partial.choose(option);
                    self.is_new = true;
                }
                None => self.leave::<G>(meter),
            }
        }
    }

    /// Lists the branches of a new partial solution, unless its ways to finish are known without
    /// them. Returns whether it is a solution.
    fn enter<G: Goal>(&mut self, goal: &mut G, meter: &mut Meter) -> Result<bool, Error> {
        let need = self.partial.need();
        let (first_untried, depth) = (self.untried.len(), self.partial.chosen().len());
        let node = Node { need, first_untried, depth, found: self.found, work: meter.spent() };
        if need.is_choice()
            && let Some(ways) = self.recall(depth)
        {
            return add(&mut self.found, ways).map(|()| false);
        }
        ensure_room(&mut self.untried, self.partial.index.problem.option_count())?;
        match need {
            Need::TooMuch => return Ok(false),
            _ if need.is_choice()
                && goal.shortcut(&mut self.partial, &mut self.found, meter)? => {}
            Need::Primary { item, .. } | Need::More { item } => {
                self.partial.options_of(item).for_each(|option| self.untried.push(option));
            }
            Need::Nothing => {
                add(&mut self.found, 1)?;
                if self.partial.index.has_loose_options {
                    // Whatever still fits makes further solutions.
                    self.untried.extend(members(&self.partial.live));
                }
            }
        }
        match &mut self.rng {
            Some(rng) => self.untried[first_untried..].shuffle(rng),
            // The bits of a float that is not negative sort as the float does.
            None if !G::IS_COUNT && need.is_choice() => self.untried[first_untried..]
                .sort_by_cached_key(|&it| self.partial.promise(it).to_bits()),
            None => self.untried[first_untried..].reverse(),
        }
        self.nodes.push(node);
        Ok(matches!(need, Need::Nothing))
    }

    /// Ends the last node, all of whose branches have been tried.
    fn leave<G: Goal>(&mut self, meter: &Meter) {
        let Some(node) = self.nodes.pop() else { return };
        let ways = self.found - node.found;
        let was_long = meter.spent().saturating_sub(node.work) >= WORTH_REMEMBERING;
        if node.need.is_choice() && was_long && (G::IS_COUNT || ways == 0) {
            self.partial.write_key(&mut self.key);
            self.memo.insert(&self.key, ways);
            self.memo_depth = self.memo_depth.max(node.depth);
        }
    }

    fn recall(&mut self, depth: usize) -> Option<u128> {
        if depth > self.memo_depth {
            return None;
        }
        self.partial.write_key(&mut self.key);
        self.memo.get(&self.key)
    }
}

/// Fails if the sum outgrows its type.
pub(crate) fn add(found: &mut u128, ways: u128) -> Result<(), Error> {
    *found = found.checked_add(ways).ok_or(Stop::SizeLimit)?;
    Ok(())
}
