//! An allocator that finds the peak of the memory in use, in a program with one thread.
//!
//! `ensure_memory` asks for a block and hands it back untouched, to test that the memory is there.
//! That uses none, but the counting allocators on offer report it, and it is often the peak. Here
//! it is known by its marks: bytes that are not zeroed, 4 MiB or more of them, freed before anything
//! else is allocated or freed.
#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The least that `ensure_memory` asks for.
const SMALLEST_TEST: usize = 1 << 22;

pub(crate) struct Counting {
    in_use: AtomicUsize,
    /// Use only falls when something is freed, so the peak is brought up to date just before that.
    peak: AtomicUsize,
    /// The address of the latest block, while it may yet prove to be a test; otherwise 0.
    suspect: AtomicUsize,
}

impl Counting {
    pub(crate) const fn new() -> Self {
        Self {
            in_use: AtomicUsize::new(0),
            peak: AtomicUsize::new(0),
            suspect: AtomicUsize::new(0),
        }
    }

    /// How far above its level at the start the memory in use rises during `work`.
    pub(crate) fn peak_during<T>(&self, work: impl FnOnce() -> T) -> usize {
        let before = self.in_use.load(Relaxed);
        self.peak.store(before, Relaxed);
        drop(work());
        self.peak.load(Relaxed).max(self.in_use.load(Relaxed)) - before
    }

    fn taken(&self, block: *mut u8, size: usize, may_be_test: bool) -> *mut u8 {
        if !block.is_null() {
            self.in_use.fetch_add(size, Relaxed);
            self.suspect.store(if may_be_test { block.addr() } else { 0 }, Relaxed);
        }
        block
    }

    fn freed(&self, size: usize, was_test: bool) {
        let in_use = self.in_use.fetch_sub(size, Relaxed);
        if !was_test {
            self.peak.fetch_max(in_use, Relaxed);
        }
    }
}

// SAFETY: each method hands its arguments to `System` unchanged and returns its result, so it keeps
// the promises that `System` keeps. The counting neither allocates nor panics.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let may_be_test = layout.align() == 1 && layout.size() >= SMALLEST_TEST;
        // SAFETY: the caller's promises are the ones that `System` asks for.
        self.taken(unsafe { System.alloc(layout) }, layout.size(), may_be_test)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        self.taken(unsafe { System.alloc_zeroed(layout) }, layout.size(), false)
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as in `alloc`, and every block came from `System`.
        let moved = unsafe { System.realloc(block, layout, size) };
        if !moved.is_null() {
            self.freed(layout.size(), false);
        }
        self.taken(moved, size, false)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        self.freed(layout.size(), self.suspect.swap(0, Relaxed) == block.addr());
        // SAFETY: as in `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[cfg(test)]
mod tests {
    use crate::HEAP;
    use std::hint::black_box;

    /// The test harness allocates a little on its own thread, so sizes are compared in whole MiB.
    #[test]
    fn blocks_that_are_used_count_and_the_test_block_does_not() {
        let megabytes = |work: fn()| (HEAP.peak_during(work) + (1 << 19)) >> 20;
        assert_eq!(megabytes(|| drop(black_box(vec![0u8; 8 << 20]))), 8);
        assert_eq!(megabytes(|| drop(black_box(vec![1u32; 2 << 20]))), 8);
        // The harness may be in the way of one attempt, while it starts this thread.
        let test_then_use = || {
            tilewright_core::ensure_memory(64 << 20).unwrap();
            drop(black_box(vec![1u32; 1 << 20]));
        };
        assert_eq!((0..5).map(|_| megabytes(test_then_use)).min(), Some(4));
    }
}
