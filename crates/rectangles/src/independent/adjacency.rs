//! The neighbours of each node on one side of a bipartite graph, end to end in one list.

use tilewright_core::{Meter, Stop};

/// The edges that are handled between two calls to the meter.
const BATCH: usize = 4096;

/// Up to so many neighbours are copied as one block, whatever their number.
const BLOCK: usize = 16;

pub(crate) struct Adjacency {
    /// Where each node's neighbours start, and after them all, the end of the list.
    starts: Vec<u32>,
    /// With a spare block at the end.
    neighbours: Vec<u32>,
}

impl Adjacency {
    /// With room for so many neighbours of each node, which [`Self::parts_mut`] hands out.
    pub(crate) fn with_degrees(degrees: impl IntoIterator<Item = u32>) -> Self {
        let (mut starts, mut total) = (vec![0], 0);
        degrees.into_iter().for_each(|degree| {
            total += degree;
            starts.push(total);
        });
        Self { starts, neighbours: vec![0; total as usize + BLOCK] }
    }

    /// The neighbours of so many nodes at a time.
    pub(crate) fn parts_mut(
        &mut self,
        nodes: impl Iterator<Item = usize>,
    ) -> impl Iterator<Item = &mut [u32]> {
        let (mut starts, mut rest) = (&self.starts[..], &mut self.neighbours[..]);
        nodes.map(move |nodes| {
            let length = (starts[nodes] - starts[0]) as usize;
            starts = &starts[nodes..];
            rest.split_off_mut(..length).unwrap_or_default()
        })
    }

    /// Sorts `edges` by counting. `orient` turns an edge into a node and its neighbour.
    /// Each node's neighbours keep the order of `edges`.
    pub(crate) fn from_edges(
        nodes: u32,
        edges: &[(u32, u32)],
        orient: impl Fn((u32, u32)) -> (u32, u32),
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        meter.spend(edges.len())?;
        let mut degrees = vec![0; nodes as usize];
        edges.iter().for_each(|&edge| degrees[orient(edge).0 as usize] += 1);
        let mut adjacency = Self::with_degrees(degrees);
        let mut next = adjacency.starts.clone();
        for batch in edges.chunks(BATCH) {
            meter.spend(batch.len())?;
            for (node, neighbour) in batch.iter().copied().map(&orient) {
                adjacency.neighbours[next[node as usize] as usize] = neighbour;
                next[node as usize] += 1;
            }
        }
        Ok(adjacency)
    }

    pub(super) fn nodes(&self) -> u32 {
        self.starts.len() as u32 - 1
    }

    /// The neighbours of all `nodes`, one after another in `buffer`.
    pub(super) fn of_all<'a>(&self, nodes: &[u32], buffer: &'a mut Vec<u32>) -> &'a mut [u32] {
        let total: usize = nodes.iter().map(|&node| self.of(node).len()).sum();
        buffer.resize(buffer.len().max(total + BLOCK), 0);
        let mut end = 0;
        for &node in nodes {
            let (start, length) = (self.starts[node as usize] as usize, self.of(node).len());
            // What a block brings too many is overwritten next. Copies of one length are far quicker.
            if length <= BLOCK {
                buffer[end..][..BLOCK].copy_from_slice(&self.neighbours[start..][..BLOCK]);
            } else {
                buffer[end..][..length].copy_from_slice(self.of(node));
            }
            end += length;
        }
        &mut buffer[..total]
    }

    #[inline]
    pub(crate) fn of(&self, node: u32) -> &[u32] {
        let (start, end) = (self.starts[node as usize], self.starts[node as usize + 1]);
        &self.neighbours[start as usize..end as usize]
    }
}
