//! The readers of boards, pieces and answers on the same bytes. The last byte picks the options, so
//! real files serve as seeds.
#![no_main]

use tilewright_core::check::{self, Rule};
use tilewright_core::{Board, Cell, Cost, Rect, Shape, Size};
use tilewright_engine::question::Rectangles;
use tilewright_engine::{Answer, Format, Limits, Terminal, solve};
use tilewright_formats::read;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_last() else { return };
    let mut options = read::Options::default();
    options.labels = choice & 16 != 0;
    options.cells =
        (choice & 32 != 0).then(|| [" X", "1-2,white"][usize::from(choice >> 7)].into());
    options.empty = (choice & 64 != 0).then(|| "0".into());
    if choice % 16 > 12 {
        options.layers = vec!["#1".into(), "#2".into()];
    }
    match choice % 16 {
        11 | 13 => options.properties = vec!["solid".into()],
        12 | 14 => options.level = Some("all".into()),
        10 => (options.skip_rows, options.skip_cols) = (Some(1), Some(1)),
        _ => {}
    }
    let formats = ["text", "csv", "map", "tmx", "tmj", "ldtk", "npy"];
    options.format = formats.get(usize::from(choice % 16)).and_then(|name| name.parse().ok());
    if let Ok(mut levels) = read::boards(bytes, None, &options) {
        write_back(bytes, levels.swap_remove(0), &options);
    }
    let _ = read::catalogue(bytes, None);
    if let Ok(stored) = read::stored(bytes) {
        let board = Board::full(8, 8).unwrap();
        let own = stored.catalogue.as_ref().map(|(catalogue, _)| Rule::Catalogue(catalogue));
        for rule in [Rule::Domino, Rule::Tromino, Rule::Rectangle].into_iter().chain(own) {
            let _ = check::cover(&board, stored.pieces(), rule);
            let _ = check::full_rectangle(8, 8, stored.pieces(), rule);
        }
    }
    // An answer that is read has passed the checker, so every writer must be able to take it.
    // A few digits can ask for a huge board, which would only slow the fuzzer down.
    if read::stored(bytes).is_ok_and(|stored| stored.size.area() <= 1 << 10)
        && let Ok(answer) = Answer::from_json(bytes)
    {
        for format in [Format::Text, Format::Grid, Format::Json, Format::Parts, Format::Svg] {
            let _ = answer.write(format, Terminal::default(), &mut [0; 1 << 12].as_mut_slice());
        }
    }
    if let Ok(text) = std::str::from_utf8(bytes) {
        let _ = (text.parse::<Size>(), text.parse::<Cell>(), text.parse::<Rect>());
        let _ = (text.parse::<Cost>(), text.parse::<Shape>());
    }
});

/// A Tiled map that is written back still gives the same board, and takes the same colliders again.
fn write_back(map: &[u8], loaded: read::Loaded, options: &read::Options) {
    let is_tiled =
        matches!(read::format_of(map, None, options), Ok(read::Format::Tmx | read::Format::Tmj));
    if !is_tiled || loaded.board.area() > 1 << 12 {
        return;
    }
    let question = Rectangles::new(loaded.board.clone()).with_origin(loaded.origin);
    let answer = solve(question, &Limits::none()).unwrap();
    let (mut once, mut twice) = (Vec::new(), Vec::new());
    if answer.write_into_map(map, &mut once).is_ok() {
        answer.write_into_map(&once, &mut twice).unwrap();
        assert_eq!(read::board(&twice, None, options).unwrap().board, loaded.board);
    }
}
