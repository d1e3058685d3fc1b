//! The inner loop of [`crate::stamped`]: 32 rows of the board from a row of templates.

use crate::template::{SIDE, Template};

/// One block of a band.
#[derive(Clone, Copy)]
pub(crate) struct Stamp<'a> {
    pub(crate) template: &'a Template,
    /// Added to the template's numbers.
    pub(crate) offset: u32,
    /// Written on the template's hole.
    pub(crate) filler: u32,
    /// The row that the hole is in.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub(crate) hole_row: usize,
}

/// Fills `band`, which has [`SIDE`] rows and one stamp for each [`SIDE`] columns.
pub(crate) fn write(stamps: &[Stamp], band: &mut [u32]) {
    // From a side of 4,096 the board outgrows the cache, so there is no point in going through it.
    #[cfg(target_arch = "x86_64")]
    if stamps.len() * SIDE >= 4096 && write_past_cache(stamps, band) {
        return;
    }
    write_portably(stamps, band);
}

#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn write_portably(stamps: &[Stamp], band: &mut [u32]) {
    for (row, out) in (0..SIDE).zip(band.chunks_exact_mut(stamps.len() * SIDE)) {
        for (out, stamp) in out.as_chunks_mut::<SIDE>().0.iter_mut().zip(stamps) {
            // Without `black_box` the compiler vectorises across stamps, with slow gathers.
            let Stamp { template, offset, filler, .. } = *std::hint::black_box(stamp);
            let mut numbers = template.0[row];
            for number in &mut numbers {
                *number = if *number == 0 { filler } else { *number + offset };
            }
            *out = numbers;
        }
    }
}

/// Uses non-temporal stores, which do not read a cache line before they overwrite it. On a reused
/// buffer at k = 13 and 14 they measured up to a third quicker than [`write_portably`].
/// Does nothing and returns false unless `band` is aligned to 16 bytes.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
fn write_past_cache(stamps: &[Stamp], band: &mut [u32]) -> bool {
    use std::arch::x86_64::*;
    const VECTORS: usize = SIDE / 4;
    let Ok(band) = bytemuck::try_cast_slice_mut::<u32, __m128i>(band) else { return false };
    // SAFETY: every x86_64 CPU has SSE2. Each store goes through a `&mut __m128i`, so it is aligned
    // and in bounds. Nothing reads the band until the fence has made the stores visible.
    unsafe {
        for (row, out) in (0..SIDE).zip(band.chunks_exact_mut(stamps.len() * VECTORS)) {
            for (out, stamp) in out.as_chunks_mut::<VECTORS>().0.iter_mut().zip(stamps) {
                let offset = _mm_set1_epi32(stamp.offset as i32);
                let to_filler = _mm_set1_epi32(stamp.filler.wrapping_sub(stamp.offset) as i32);
                let numbers: [__m128i; VECTORS] = bytemuck::cast(stamp.template.0[row]);
                if row != stamp.hole_row {
                    out.iter_mut()
                        .zip(numbers)
                        .for_each(|(to, from)| _mm_stream_si128(to, _mm_add_epi32(from, offset)));
                    continue;
                }
                for (to, from) in out.iter_mut().zip(numbers) {
                    let on_hole =
                        _mm_and_si128(_mm_cmpeq_epi32(from, _mm_setzero_si128()), to_filler);
                    _mm_stream_si128(to, _mm_add_epi32(_mm_add_epi32(from, offset), on_hole));
                }
            }
        }
        _mm_sfence();
    }
    true
}
