//! Zeroed memory for a [`crate::Grid`].

#[cfg(any(unix, windows))]
pub(crate) type Memory = memmap2::MmapMut;

/// Mapped pages, which can be huge ones.
#[cfg(any(unix, windows))]
pub(crate) fn zeroed(bytes: usize) -> Option<Memory> {
    let memory = Memory::map_anon(bytes).ok()?;
    // Only advice: where huge pages are switched off, ordinary pages serve.
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Some(memory)
}

#[cfg(not(any(unix, windows)))]
pub(crate) type Memory = Vec<u32>;

/// WebAssembly, for one, cannot map pages.
#[cfg(not(any(unix, windows)))]
pub(crate) fn zeroed(bytes: usize) -> Option<Memory> {
    let mut memory = Vec::new();
    memory.try_reserve_exact(bytes / 4).ok()?;
    memory.resize(bytes / 4, 0);
    Some(memory)
}
