//! A PNG, decoded again, shows what its answer says.

use image::{Rgb, RgbImage};
use tilewright_core::{Crowd, Dominoes, Reason, Tiling};
use tilewright_formats::write::{self, Format, Terminal};
use tilewright_formats::*;

const WHITE: Rgb<u8> = Rgb([0xff; 3]);
const INK: Rgb<u8> = Rgb([0x1b, 0x1d, 0x21]);
const GAP: Rgb<u8> = Rgb([0x4a, 0x4f, 0x57]);

/// The frame around every picture, in pixels.
const MARGIN: f64 = 8.0;

struct Picture {
    image: RgbImage,
    /// The side of a cell, in pixels.
    side: f64,
}

impl Picture {
    fn of(answer: &Answer<'_>) -> Self {
        let mut file = Vec::new();
        write::answer(answer, Format::Png, Terminal::default(), &mut file).unwrap();
        let image = image::load_from_memory(&file).unwrap().into_rgb8();
        let side = (f64::from(image.width()) - 2.0 * MARGIN) / answer.size.cols as f64;
        assert_eq!(f64::from(image.height()), side * answer.size.rows as f64 + 2.0 * MARGIN);
        Self { image, side }
    }

    /// The colour at a place that is measured in cells.
    fn at(&self, row: f64, col: f64) -> Rgb<u8> {
        *self.image.get_pixel((MARGIN + col * self.side) as u32, (MARGIN + row * self.side) as u32)
    }
}

#[test]
fn pieces_have_their_values_colours_and_are_outlined() {
    let board: Board = "...\n..#".parse().unwrap();
    let rects = vec![Rect::new(0, 0, 2, 1), Rect::new(0, 1, 2, 1), Rect::new(0, 2, 1, 1)];
    let outcome = Outcome::Covered(Tiling::from_rects(2, 3, rects).unwrap());
    let values = Values::new(2, 3, vec![0, 0, 1, 0, 0, 1]).unwrap();
    let labels = Labels::new(values, ["#ff8800", "#0000ff"]).unwrap();
    let mut answer = Answer::new(Problem::Rectangles, "test", board.size()).with_outcome(&outcome);
    (answer.board, answer.labels) = (Some(&board), Some(&labels));
    let picture = Picture::of(&answer);

    let (orange, blue) = (Rgb([0xff, 0x88, 0]), Rgb([0, 0, 0xff]));
    let centres = |row: f64| [0.5, 1.5, 2.5].map(|col| picture.at(row, col));
    assert_eq!([centres(0.5), centres(1.5)], [[orange, orange, blue], [orange, orange, GAP]]);
    assert_eq!(picture.at(0.5, 1.0), INK, "between two pieces of one colour");
    assert_eq!(picture.at(1.0, 0.5), orange, "inside one piece");
    assert_eq!(*picture.image.get_pixel(0, 0), WHITE);
}

#[test]
fn a_no_shows_its_crowd_and_the_cells_left_bare() {
    let board: Board = "#.##.\n...##".parse().unwrap();
    let mut dominoes = Dominoes::new(&board);
    dominoes.join(Cell::new(0, 1), Cell::new(1, 1)).unwrap();
    let cells = vec![Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 2)];
    let crowd = Crowd { cells, neighbours: vec![Cell::new(1, 1)] };
    let proof = Shortage::new(board.cleared(), Some(crowd), board.colour_counts());
    let outcome = Outcome::impossible(Reason::Shortage(Box::new(proof)), Some(dominoes));
    let mut answer = Answer::new(Problem::Domino, "test", board.size()).with_outcome(&outcome);
    answer.board = Some(&board);
    let picture = Picture::of(&answer);

    for (row, col) in [(0.5, 1.5), (1.5, 0.5), (1.5, 2.5)] {
        assert_eq!([picture.at(row, col), picture.at(row, col + 0.25)], [INK; 2], "a dot");
    }
    assert_eq!([picture.at(1.5, 1.5), picture.at(1.5, 1.87)], [WHITE, INK], "a ring");
    assert_eq!([picture.at(0.7, 4.7), picture.at(0.5, 4.7)], [INK, WHITE], "a cross");
}

#[test]
fn a_board_with_more_cells_than_pixels_keeps_its_shape() {
    let board = Board::from_fn(4096, 8192, |cell| cell.col < 4096).unwrap();
    let mut answer = Answer::new(Problem::Domino, "test", board.size());
    answer.board = Some(&board);
    let picture = Picture::of(&answer);
    assert_eq!(picture.image.width(), 2064);
    assert_eq!([picture.at(2000.0, 4000.0), picture.at(2000.0, 4200.0)], [WHITE, GAP]);
}

#[test]
fn a_colouring_is_drawn_in_every_picture() {
    let board: Board = "...\n...\n..#".parse().unwrap();
    let stripes = Colouring::new(vec![vec![-1], vec![0]], 0, vec![]).unwrap();
    let mut answer = Answer::new(Problem::Shapes, "test", board.size());
    (answer.board, answer.colouring, answer.status) =
        (Some(&board), Some(&stripes), Status::Impossible);
    let picture = Picture::of(&answer);
    let [top, middle, bottom] = [0.1, 1.1, 2.1].map(|row| picture.at(row, 0.1));
    assert!(top == bottom && top != WHITE && middle == WHITE);
    assert_eq!(picture.at(2.5, 2.5), GAP);

    let svg = written(&answer, Format::Svg);
    assert_eq!([">-1</text>", ">0</text>"].map(|label| svg.matches(label).count()), [5, 3]);
    let text = written(&answer, Format::Text);
    assert!(text.contains("│-1 -1 -1│") && text.contains("│ 0  0  0│"), "{text}");
}

#[test]
fn a_no_by_the_numbers_of_black_and_white_is_chequered() {
    let board: Board = "...".parse().unwrap();
    let mut dominoes = Dominoes::new(&board);
    dominoes.join(Cell::new(0, 0), Cell::new(0, 1)).unwrap();
    let proof = Shortage::new(".#.".parse().unwrap(), None, (2, 1));
    let outcome = Outcome::impossible(Reason::Shortage(Box::new(proof)), Some(dominoes));
    let mut answer = Answer::new(Problem::Domino, "test", board.size()).with_outcome(&outcome);
    answer.board = Some(&board);
    assert!(written(&answer, Format::Svg).contains(">2 cells</text>"));
    assert!(written(&answer, Format::Text).contains("│▒▒   │::│"));
}

fn written(answer: &Answer<'_>, format: Format) -> String {
    let mut file = Vec::new();
    write::answer(answer, format, Terminal::default(), &mut file).unwrap();
    String::from_utf8(file).unwrap()
}

#[test]
fn a_plan_outlines_black_pieces_in_white_and_keeps_names_as_text() {
    let name = "=<b>&";
    let kind = tilewright_core::Kind::new(name, "..".parse().unwrap()).with_value("#000000");
    let (board, catalogue) = (Board::full(1, 4).unwrap(), Catalogue::new([kind]).unwrap());
    let forms = vec![(0, "..".parse().unwrap())];
    let placed = vec![(Cell::new(0, 0), 0), (Cell::new(0, 2), 0)];
    let outcome = Outcome::Covered(Tiling::from_shapes(1, 4, forms, placed).unwrap());
    let labels = Labels::new(Values::new(1, 4, vec![0; 4]).unwrap(), ["#000000"]).unwrap();
    let mut answer = Answer::new(Problem::Shapes, "test", board.size()).with_outcome(&outcome);
    (answer.board, answer.labels) = (Some(&board), Some(&labels));
    answer.catalogue = Some((&catalogue, Goal::Any));
    let written = |format| {
        let mut file = Vec::new();
        write::answer(&answer, format, Terminal::default(), &mut file).unwrap();
        file
    };

    // The first row of pixels that has true black runs along the top of both pieces.
    let (image, black) =
        (image::load_from_memory(&written(Format::Png)).unwrap().into_rgb8(), Rgb([0; 3]));
    let row = image.rows().find(|row| row.clone().any(|&pixel| pixel == black)).unwrap();
    let mut runs: Vec<Rgb<u8>> = row.copied().collect();
    runs.dedup();
    assert!(runs.ends_with(&[INK, WHITE, black, WHITE, black, WHITE, INK, WHITE]), "{runs:?}");

    let text = |format| String::from_utf8(written(format)).unwrap();
    assert!(text(Format::Svg).contains(">2 × =&lt;b&gt;&amp; on #000000</text>"));
    assert_eq!(text(Format::Svg).matches("<circle").count(), 2, "a name hides a stud of each");
    assert_eq!(text(Format::Parts), "name,value,count,cost\n'=<b>&,#000000,2,2\n");
}
