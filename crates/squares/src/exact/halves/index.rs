//! A k-d tree of halves, which finds those that fit a given one.
//!
//! They lie on a surface among the triangles, and that meets only about n^⅔ of the tree's n boxes.

use super::list::{Half, Triangle};
use tilewright_core::{Error, Meter, Stop, ensure_memory};

/// A box with up to so many halves is not split.
const LEAF: usize = 128;

/// What rounding may leave of a true 0. A false fit is found out when it is drawn.
const ROUNDING: f64 = 1e-12;

pub(super) struct Index {
    halves: Vec<Half>,
    /// Their conductances again, a list for each, which suits vector instructions.
    columns: [Vec<f64>; 3],
    /// The least and the most of each conductance. Box i is split into the boxes 2i and 2i + 1.
    boxes: Vec<[Triangle; 2]>,
}

/// It is 0 if the two fit.
#[inline(always)]
fn misfit(a: Triangle, b: Triangle) -> f64 {
    let [p, q, r] = [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
    p * q + (p + q) * r
}

impl Index {
    pub(super) fn new(halves: &[Half], meter: &mut Meter) -> Result<Self, Error> {
        ensure_memory(3 * size_of_val(halves) as u64)?;
        // A half that leaves a terminal unconnected would fit every other that does.
        let is_connected = |half: &&Half| half.triangle.iter().filter(|&&it| it > 0.0).count() > 1;
        let mut halves = Vec::from_iter(halves.iter().filter(is_connected).copied());
        let mut boxes = vec![[[0.0; 3]; 2]; 2 * halves.len().div_ceil(LEAF).next_power_of_two()];
        split(&mut halves, 1, &mut boxes, meter)?;
        let columns = [0, 1, 2].map(|axis| halves.iter().map(|it| it.triangle[axis]).collect());
        Ok(Self { halves, columns, boxes })
    }

    pub(super) fn partners(
        &self,
        triangle: Triangle,
        meter: &mut Meter,
    ) -> Result<Vec<&Half>, Stop> {
        meter.spend(self.boxes.len().isqrt() * LEAF)?;
        Ok(partners(self, triangle))
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn partners(index: &Index, triangle: Triangle) -> Vec<&Half> {
    let (mut found, mut waiting) = (Vec::new(), vec![(1, 0..index.halves.len())]);
    while let Some((node, places)) = waiting.pop() {
        if !may_fit(&index.boxes[node], triangle) {
            continue;
        }
        if places.len() > LEAF {
            let middle = places.start + places.len() / 2;
            waiting.push((2 * node, places.start..middle));
            waiting.push((2 * node + 1, middle..places.end));
            continue;
        }
        let fits = |other: Triangle| misfit(other, triangle).abs() < ROUNDING;
        let [p, q, r] = &index.columns;
        let mut has_fit = false;
        for ((&p, &q), &r) in
            p[places.clone()].iter().zip(&q[places.clone()]).zip(&r[places.clone()])
        {
            has_fit |= fits([p, q, r]);
        }
        if has_fit {
            found.extend(index.halves[places].iter().filter(|half| fits(half.triangle)));
        }
    }
    found
}

/// The misfit is linear in each conductance, so its extremes in a box are at the corners.
#[inline(always)]
fn may_fit(bounds: &[Triangle; 2], triangle: Triangle) -> bool {
    let (mut is_above, mut is_below) = (true, true);
    for corner in 0..8 {
        let corner = [bounds[corner & 1][0], bounds[(corner >> 1) & 1][1], bounds[corner >> 2][2]];
        is_above &= misfit(corner, triangle) > ROUNDING;
        is_below &= misfit(corner, triangle) < -ROUNDING;
    }
    !is_above && !is_below
}

fn split(
    halves: &mut [Half],
    node: usize,
    boxes: &mut [[Triangle; 2]],
    meter: &mut Meter,
) -> Result<(), Stop> {
    meter.spend(halves.len())?;
    let (mut least, mut most) = ([f64::INFINITY; 3], [0.0f64; 3]);
    for half in &*halves {
        for (axis, &conductance) in half.triangle.iter().enumerate() {
            (least[axis], most[axis]) = (least[axis].min(conductance), most[axis].max(conductance));
        }
    }
    boxes[node] = [least, most];
    if halves.len() > LEAF {
        let extent = |axis: &usize| most[*axis] - least[*axis];
        let axis = (0..3).max_by(|a, b| extent(a).total_cmp(&extent(b))).unwrap_or(0);
        let middle = halves.len() / 2;
        halves.select_nth_unstable_by(middle, |a, b| a.triangle[axis].total_cmp(&b.triangle[axis]));
        let (lower, upper) = halves.split_at_mut(middle);
        split(lower, 2 * node, boxes, meter)?;
        split(upper, 2 * node + 1, boxes, meter)?;
    }
    Ok(())
}
