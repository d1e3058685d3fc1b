//! The clock that limits go by, unless they are [given another](crate::Limits::with_clock).

use std::time::Duration;

/// The time since this was first called.
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub(crate) fn now() -> Duration {
    use std::{sync::LazyLock, time::Instant};
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Bare WebAssembly has no clock, and `Instant::now` panics there. But a meter reads the time after
/// each fixed amount of work, so a count of the readings can stand in for it.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub(crate) fn now() -> Duration {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    /// A meter's 16,384 units of work, at about 12 ns each.
    const MICROSECONDS_PER_READING: u64 = 200;
    static READINGS: AtomicU64 = AtomicU64::new(0);
    Duration::from_micros(READINGS.fetch_add(1, Relaxed) * MICROSECONDS_PER_READING)
}
