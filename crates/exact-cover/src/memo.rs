//! The numbers of ways to finish that are known, shared by all threads of one search.

use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};
use tilewright_core::ensure_room;

/// Each has its own lock, so that threads seldom wait for each other.
const SHARDS: usize = 32;

/// A shard that has grown to this starts again, which only costs time. All of them take 256 MiB.
const BYTES_PER_SHARD: usize = 1 << 23;

/// What an entry takes beside the words of its key.
const BYTES_PER_ENTRY: usize = 80;

#[derive(Debug, Default)]
pub(crate) struct Memo([Mutex<Shard>; SHARDS]);

type Shard = FxHashMap<Box<[u64]>, u128>;

impl Memo {
    fn shard(&self, key: &[u64]) -> MutexGuard<'_, Shard> {
        // The map itself uses the lowest and the highest bits of the hash.
        let place = (FxBuildHasher.hash_one(key) >> 24) as usize % SHARDS;
        self.0[place].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn get(&self, key: &[u64]) -> Option<u128> {
        self.shard(key).get(key).copied()
    }

    pub(crate) fn insert(&self, key: &[u64], ways: u128) {
        let mut shard = self.shard(key);
        let is_full = shard.len() * (BYTES_PER_ENTRY + size_of_val(key)) > BYTES_PER_SHARD;
        if is_full || ensure_room(&mut *shard, 1).is_err() {
            *shard = Shard::default();
        }
        shard.insert(key.into(), ways);
    }
}
