//! Images as boards: the numbers that they store, photographs, and their limit.

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, RgbImage, RgbaImage};
use std::io::Cursor;
use tilewright_core::{Rect, Size};
use tilewright_formats::read::{self, Loaded, Options};

fn load(file: &[u8], change: impl FnOnce(&mut Options)) -> Result<Loaded, String> {
    let mut options = Options::default();
    options.labels = true;
    change(&mut options);
    read::board(file, None, &options).map_err(|error| error.to_string())
}

fn values(loaded: &Loaded) -> Vec<&str> {
    let all = Rect::new(0, 0, loaded.board.rows(), loaded.board.cols()).cells();
    all.filter_map(|cell| loaded.labels.as_ref()?.name_at(cell)).collect()
}

/// One row with the numbers 0, 1, 1, 3 and 2, in two bits each.
fn two_bits(palette: Option<&[u8]>) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 5, 1);
    encoder.set_depth(png::BitDepth::Two);
    if let Some(palette) = palette {
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette);
    }
    encoder.write_header().unwrap().write_image_data(&[0b00_01_01_11, 0b10_00_00_00]).unwrap();
    file
}

/// 32 pixels wide and 16 high, and dark on the left.
fn photograph(orientation: u8) -> Vec<u8> {
    let image =
        RgbImage::from_fn(32, 16, |x, _| if x < 16 { [90, 10, 20] } else { [240; 3] }.into());
    let exif = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation][..], &[0; 6]];
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(exif.concat()).unwrap();
    encoder.encode_image(&image).unwrap();
    file
}

#[test]
fn a_number_is_the_level_or_the_index_that_the_file_stores() {
    let indexed = two_bits(Some(&[255, 255, 255, 200, 0, 0, 200, 0, 0, 0, 0, 200]));
    for file in [&two_bits(None), &indexed] {
        let cells = |list: &str| load(file, |it| it.cells = Some(list.into()));
        assert_eq!(cells("1").unwrap().board.to_string(), "#..##");
        assert_eq!(cells("2-3").unwrap().board.to_string(), "###..");
        assert!(cells("85").unwrap_err().contains("from 0 to 3"));
    }
    // Two indexes of one colour are still one value.
    let by_colour = load(&indexed, |it| it.cells = Some("#c80000".into())).unwrap();
    assert_eq!(by_colour.board.to_string(), "#..#.");
    assert_eq!(by_colour.labels.unwrap().names, ["#ffffff", "#c80000", "#0000c8"]);
}

#[test]
fn a_photograph_is_turned_upright_and_then_scaled() {
    let scaled = |orientation, rows, cols| {
        load(&photograph(orientation), |it| it.resize = Some(Size::new(rows, cols))).unwrap()
    };
    assert_eq!(scaled(1, 1, 2).board.to_string(), ".#");
    assert_eq!(scaled(3, 1, 2).board.to_string(), "#.");
    assert_eq!(scaled(6, 2, 1).board.to_string(), ".\n#");
    assert_eq!(scaled(6, 2, 1).warnings.iter().filter(|it| it.contains("stretched")).count(), 0);
    assert!(scaled(1, 4, 4).warnings.iter().any(|it| it.contains("`resize` 4x8 keeps its shape")));
    assert_eq!(scaled(1, 32, 64).board.cell_count(), 32 * 32);
}

#[test]
fn half_a_photograph_is_refused_but_one_with_more_after_it_is_not() {
    let whole = photograph(1);
    assert!(load(&whole[..whole.len() - 8], |_| {}).unwrap_err().contains("cut short"));
    assert!(load(&[&whole[..], b"\xff\xda a film"].concat(), |_| {}).is_ok());
}

#[test]
fn what_cannot_be_seen_does_not_tint_a_cell() {
    let pixel = |x, _| if x % 4 == 3 { [0, 255, 0, 0] } else { [255, 0, 0, 255] }.into();
    let mut file = Cursor::new(Vec::new());
    RgbaImage::from_fn(8, 4, pixel).write_to(&mut file, ImageFormat::Png).unwrap();
    let loaded = load(file.get_ref(), |it| it.resize = Some(Size::new(1, 2))).unwrap();
    assert_eq!(values(&loaded), ["#ff0000"; 2]);
}

#[test]
fn each_pixel_takes_the_colour_that_looks_nearest() {
    let pieces = read::pieces(b"size,colour\n1x1,white\n1x1,#800000\n1x1,black", None).unwrap();
    let nearest = |file: &[u8], size| {
        load(file, |it| (it.nearest_of, it.resize) = (pieces.colours().unwrap(), size)).unwrap()
    };
    assert_eq!(values(&nearest(&photograph(1), Some(Size::new(1, 2)))), ["#800000", "#ffffff"]);
    // By its numbers this red is nearer to black, but not to the eye.
    assert_eq!(values(&nearest(b"P3 1 1 255 60 0 0\n", None)), ["#800000"]);
    let colours = |text: &str| read::pieces(text.as_bytes(), None).unwrap().colours();
    assert!(colours("size,colour\n1x1,sand").unwrap_err().to_string().contains("\"sand\""));
    assert!(colours("size\n1x1").unwrap_err().to_string().contains("no piece has a colour"));
}

#[test]
fn an_image_past_the_limit_is_refused_by_its_header() {
    let mut jpeg = photograph(1);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0xf0);
    let mut png = Vec::new();
    let mut writer = png::Encoder::new(&mut png, 60_000, 60_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0]).unwrap();
    drop(writer);
    for file in [&jpeg[..], &png, b"P5 60000 60000 255\n"] {
        let message = load(file, |it| it.resize = Some(Size::new(8, 8))).unwrap_err();
        assert!(message.contains("pixels in the image") && message.contains("limit"), "{message}");
    }
    let huge = load(&photograph(1), |it| it.resize = Some(Size::new(60_000, 60_000)));
    assert!(huge.unwrap_err().contains("limit"));
}
