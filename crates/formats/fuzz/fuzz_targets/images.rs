//! Images, scaled and given the nearest colours. The last byte picks the options.
#![no_main]

use tilewright_core::Size;
use tilewright_formats::read::{self, Format};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_last() else { return };
    let is_set = |bit: u8| choice >> bit & 1 == 1;
    let mut options = read::Options::default();
    options.labels = true;
    options.cells = is_set(0).then(|| "1,white".into());
    options.nearest_of = if is_set(1) { vec![0x00_00_00, 0xff_80_00] } else { Vec::new() };
    let sides = Size::new(1 + u64::from(choice >> 3 & 3), 1 + u64::from(choice >> 5));
    options.resize = is_set(2).then_some(sides);
    let format = read::format_of(bytes, None, &options);
    if matches!(format, Ok(Format::Png | Format::Jpeg | Format::Pnm))
        && let Ok(loaded) = read::board(bytes, None, &options)
    {
        assert!(options.resize.is_none_or(|size| size == loaded.board.size()));
    }
});
