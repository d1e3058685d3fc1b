//! The breadth-first search from the bare targets, along alternating paths, on whole blocks at a time.
//!
//! One *level* goes from the targets that are reached to the seekers beside them, and on to those seekers'
//! mates. On planes of bits that is a few shifts and masks, for 512 targets at once.
//!
//! A visit to a block takes in what has reached its edges, and then goes through several levels without
//! looking up. So a path is held up a little at each edge, and labels are only roughly distances. What
//! pushing needs of them holds all the same:
//!
//! **Invariant:** the mate of a labelled target has a neighbour with a lower label.

use super::bands::{Band, in_bands};
use super::block::{Block, Colour, PAIRS, Plane, columns, plane, word_of};
use super::field::{Field, Spot};
use tilewright_core::{Meter, Stop};

/// The levels in one visit are told apart by so many binary digits.
const VISIT_DIGITS: usize = 3;
const LEVELS_PER_VISIT: u32 = 1 << VISIT_DIGITS;

/// Threads meet after so many levels.
const LEVELS_PER_TURN: u32 = 4 * LEVELS_PER_VISIT;

/// For the meter.
const WORK_PER_VISIT: usize = 8 * PAIRS;

/// Labels the targets, at least as far out as the last of the bare `seekers`, or all if there are none.
/// Drops the seekers that it does not reach: they have no augmenting path, and never will.
pub(super) fn search(
    field: &mut Field,
    seekers: &mut Vec<Spot>,
    meter: &mut Meter,
) -> Result<(), Stop> {
    meter.spend(field.blocks.len() * PAIRS)?;
    let mut listed = Vec::new();
    for (place, block) in field.blocks.iter_mut().enumerate() {
        (block.targets, block.seekers) = Default::default();
        block.labels.forget();
        block.is_listed = columns(&block.bare) != 0;
        listed.extend(block.is_listed.then_some(place));
    }
    let is_reached = |field: &Field, seeker: &Spot| {
        field.blocks[seeker.block(field.stride)].seekers[seeker.word()] >> seeker.bit() & 1 == 1
    };
    let mut reached = 0;
    for turn in 0.. {
        listed = in_bands(
            field,
            turn,
            listed,
            |&place| place,
            meter,
            |band, listed, meter| spread(band, listed, turn * LEVELS_PER_TURN, meter),
        )?;
        reached += seekers[reached..].iter().take_while(|it| is_reached(field, it)).count();
        if listed.is_empty() || (reached > 0 && reached == seekers.len()) {
            break;
        }
    }
    seekers.retain(|seeker| is_reached(field, seeker));
    Ok(())
}

/// The cells of a block that are reached from outside it. Bare targets count among them.
struct Inflow {
    seekers: Plane,
    targets: Plane,
}

struct Colours {
    seekers: Colour,
    targets: Colour,
}

/// One turn in one band. Returns the blocks that are still to be visited.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn spread(
    mut band: Band<'_>,
    listed: &[usize],
    first_level: u32,
    meter: &mut Meter,
) -> Result<Vec<usize>, Stop> {
    let colours = Colours { seekers: Colour::new(!band.upper), targets: Colour::new(band.upper) };
    let (mut listed, mut waiting, mut visits) = (listed.to_vec(), Vec::new(), Vec::new());
    for level in (first_level..first_level + LEVELS_PER_TURN).step_by(LEVELS_PER_VISIT as usize) {
        meter.spend(listed.len() * WORK_PER_VISIT)?;
        // All inflows are taken before any visit, so they come only from lower levels.
        for place in listed.drain(..) {
            if band.surrounds(place) {
                band.block_mut(place).is_listed = false;
                visits.push((place, inflow(&band, place, &colours)));
            } else {
                waiting.push(place);
            }
        }
        for (place, inflow) in &visits {
            let (new, goes_on) = visit(band.block_mut(*place), inflow, level, &colours);
            list_next(&mut band, *place, &new, goes_on, &mut listed);
        }
        visits.clear();
    }
    listed.append(&mut waiting);
    Ok(listed)
}

#[inline(always)]
fn inflow(band: &Band<'_>, place: usize, colours: &Colours) -> Inflow {
    let (block, [above, left, right, below]) = (band.block(place), band.around(place));
    let [a, b, c, d] = [band.block(above), band.block(left), band.block(right), band.block(below)];
    let seekers =
        any_way(colours.seekers.beside_others([&a.targets, &b.targets, &c.targets, &d.targets]));
    let mates = by_mate(
        colours.targets.beside_others([&a.seekers, &b.seekers, &c.seekers, &d.seekers]),
        block,
    );
    Inflow { seekers, targets: plane(|i| mates[i] | block.bare[i]) }
}

/// Goes through the levels from `first_level` within `block`. Returns the spots where a seeker or a target
/// is newly reached, and whether there may be more to come.
#[multiversion::multiversion(targets("x86_64+avx2"))]
#[inline(never)]
fn visit(block: &mut Block, inflow: &Inflow, first_level: u32, colours: &Colours) -> (Plane, bool) {
    let (mut targets, mut seekers, mut goes_on) = (block.targets, block.seekers, true);
    let mut digits = [[0; PAIRS]; VISIT_DIGITS];
    for level in 0..LEVELS_PER_VISIT {
        let beside = any_way(colours.seekers.beside_own(&targets));
        seekers = plane(|i| beside[i] | inflow.seekers[i]);
        let mates = by_mate(colours.targets.beside_own(&seekers), block);
        let new = plane(|i| (mates[i] | inflow.targets[i]) & !targets[i]);
        if columns(&new) == 0 {
            goes_on = false;
            break;
        }
        targets = plane(|i| targets[i] | new[i]);
        for (place, digit) in digits.iter_mut().enumerate() {
            let all_if_set = u64::from(level >> place & 1).wrapping_neg();
            *digit = plane(|i| digit[i] | new[i] & all_if_set);
        }
    }
    let new_targets = plane(|i| targets[i] & !block.targets[i]);
    if columns(&new_targets) != 0 {
        block.labels.write(&new_targets, &digits, first_level);
    }
    let new = plane(|i| new_targets[i] | seekers[i] & !block.seekers[i]);
    (block.targets, block.seekers) = (targets, seekers);
    (new, goes_on)
}

/// The cells that have such a neighbour any way.
#[inline(always)]
fn any_way([a, b, c, d]: [Plane; 4]) -> Plane {
    plane(|i| a[i] | b[i] | c[i] | d[i])
}

/// The targets of `block` that have such a neighbour the way of their mate.
#[inline(always)]
fn by_mate([a, b, c, d]: [Plane; 4], block: &Block) -> Plane {
    let [same, left, right, beyond] = &block.mates;
    plane(|i| a[i] & same[i] | b[i] & left[i] | c[i] & right[i] | d[i] & beyond[i])
}

/// Lists the block at `place` if it `goes_on`, and each block around whose edge `new` touches.
#[inline(always)]
fn list_next(
    band: &mut Band<'_>,
    place: usize,
    new: &Plane,
    goes_on: bool,
    listed: &mut Vec<usize>,
) {
    let ([above, left, right, below], columns) = (band.around(place), columns(new));
    let candidates = [
        (above, new[word_of(0)] != 0),
        (left, columns & 1 != 0),
        (place, goes_on),
        (right, columns >> 63 != 0),
        (below, new[word_of(PAIRS - 1)] != 0),
    ];
    // Each is written, and counts only if it is wanted. There is no branch to mispredict.
    let mut end = listed.len();
    listed.extend([0; 5]);
    for (place, is_touched) in candidates {
        let block = band.block_mut(place);
        let is_wanted = is_touched & block.has_cells & !block.is_listed;
        block.is_listed |= is_wanted;
        listed[end] = place;
        end += usize::from(is_wanted);
    }
    listed.truncate(end);
}
