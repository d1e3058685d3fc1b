//! Where each piece, label and mark lies, and that both formats show it there.

#![cfg(feature = "png")]

use tilewright_core::{Crowd, Dominoes, Kind, Outcome, Reason, Shape};
use tilewright_draw::scene::{Block, Mark, Point};
use tilewright_draw::steps::{self, Change, Frame};
use tilewright_draw::*;

fn bounds(points: &[Point]) -> Block {
    let corner = |pick: fn(f32, f32) -> f32| {
        points
            .iter()
            .copied()
            .reduce(|a, b| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) })
            .unwrap()
    };
    Block { start: corner(f32::min), end: corner(f32::max) }
}

/// Positive for a border that goes clockwise.
fn area(border: &[Point]) -> f32 {
    let sides = border.iter().zip(border.iter().cycle().skip(1));
    sides.map(|(a, b)| a.x * b.y - b.x * a.y).sum::<f32>() / 2.0
}

/// A scene, measured in the lengths of its job.
struct Seen {
    scene: Scene,
    board: Block,
    /// The scene's units for each of those.
    unit: f32,
}

impl Seen {
    /// The board is the area that has the colour of gaps, and is `width` wide.
    fn new(scene: Scene, width: u32) -> Self {
        let board = scene.marks().iter().find_map(|mark| match mark {
            Mark::Area { borders, fill: Some(Colour::GAP), .. } => Some(bounds(&borders[0])),
            Mark::Raster { block, .. } => Some(*block),
            _ => None,
        });
        let board = board.unwrap();
        Self { scene, board, unit: board.width() / width as f32 }
    }

    /// The row and the column.
    fn place(&self, point: Point) -> [f32; 2] {
        [point.y - self.board.start.y, point.x - self.board.start.x]
            .map(|length| length / self.unit)
    }

    /// The borders and the colour of each outlined area on the board.
    fn pieces(&self) -> impl Iterator<Item = (&Vec<Vec<Point>>, Colour)> {
        self.scene.marks().iter().filter_map(|mark| match mark {
            Mark::Area { borders, fill: Some(fill), pen: Some(_), .. } => {
                (borders[0][0].y < self.board.end.y).then_some((borders, *fill))
            }
            _ => None,
        })
    }

    fn texts(&self, wanted: &str) -> Vec<[f32; 2]> {
        let place = |mark: &Mark| match mark {
            Mark::Text { at, text, .. } if text == wanted => Some(self.place(*at)),
            _ => None,
        };
        self.scene.marks().iter().filter_map(place).collect()
    }

    fn circles(&self, wanted: Colour) -> Vec<[f32; 2]> {
        let centres = self.scene.marks().iter().flat_map(|mark| match mark {
            Mark::Circles { centres, fill, .. } if *fill == Some(wanted) => &centres[..],
            _ => &[],
        });
        centres.map(|&centre| self.place(centre)).collect()
    }

    /// The middle of each line.
    fn lines(&self) -> Vec<[f32; 2]> {
        let lines = self.scene.marks().iter().flat_map(|mark| match mark {
            Mark::Lines { lines, .. } => &lines[..],
            _ => &[],
        });
        lines.map(|line| self.place(bounds(line).centre())).collect()
    }

    /// The PNG's colour at a row and a column.
    fn png(&self) -> impl Fn(f32, f32) -> [u8; 3] {
        let mut file = Vec::new();
        self.scene.write_png(&mut file).unwrap();
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut pixels).unwrap();
        assert_eq!((info.width / 2, info.height / 2), self.scene.size());
        move |row, col| {
            let Point { x, y } = self.board.start;
            let [x, y] = [x + col * self.unit, y + row * self.unit].map(|at| (2.0 * at) as usize);
            pixels[y * info.line_size + 3 * x..][..3].try_into().unwrap()
        }
    }
}

fn near(found: [f32; 2], expected: [f32; 2], tolerance: f32) -> bool {
    found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() <= tolerance)
}

#[test]
fn a_long_floor_is_drawn_in_its_lengths_with_its_cuts() {
    let slab = Shape::rectangle(1, 1).unwrap();
    let catalogue = Catalogue::new([Kind::new("A", slab.clone())]).unwrap();
    let scale = Scale::new(200, Size::new(410, 51_400), Cell::new(95, 0)).unwrap();
    let placed = Rect::new(0, 0, 3, 257).cells().map(|cell| (cell, 0)).collect();
    let tiling = Tiling::from_shapes(3, 257, vec![(0, slab)], placed).unwrap();
    let mut picture = Picture::of(&tiling).with_catalogue(&catalogue);
    picture.scale = Some(scale);
    let seen = Seen::new(picture.scene().unwrap(), 51_400);

    let (png, pixel) = (seen.png(), 0.5 / seen.unit);
    assert_eq!(seen.pieces().count(), 771);
    for ((borders, fill), piece) in seen.pieces().zip(tiling.pieces()) {
        let (block, laid) = (bounds(&borders[0]), scale.measure(piece.bounds()));
        assert!(near(seen.place(block.start), [laid.row as f32, laid.col as f32], pixel));
        assert!(near(seen.place(block.end), [laid.bottom() as f32, laid.right() as f32], pixel));
        assert_eq!(png(laid.row as f32 + 50.0, laid.col as f32 + 20.0), fill.rgb());
    }
    let cuts = Vec::from_iter(seen.texts("*").into_iter().filter(|&[row, _]| row < 410.0));
    assert_eq!(cuts.len(), 2 * 257);
    assert!(cuts.iter().all(|&[row, _]| !(105.0..305.0).contains(&row)));
    assert!(near(seen.texts("A")[3], [205.0, 700.0], pixel));
    let [row, col] = seen.texts("50000")[0];
    assert!(row < 0.0 && (col - 50_000.0).abs() < pixel);
}

#[test]
fn large_pieces_on_a_large_board_have_their_names() {
    let square = Shape::rectangle(200, 200).unwrap();
    let catalogue = Catalogue::new([Kind::new("slab", square.clone())]).unwrap();
    let placed = vec![(Cell::new(0, 0), 0), (Cell::new(0, 200), 0)];
    let tiling = Tiling::from_shapes(200, 400, vec![(0, square)], placed).unwrap();
    let seen = Seen::new(Picture::of(&tiling).with_catalogue(&catalogue).scene().unwrap(), 400);
    assert_eq!(seen.texts("slab"), [[100.0, 100.0], [100.0, 300.0]]);
    assert_eq!(seen.texts("2 × slab").len(), 1);
}

#[test]
fn an_outline_encloses_just_the_cells_of_its_piece() {
    // A ring, one that closes only at a corner, and a zigzag.
    for (drawing, corners) in [("...\n.#.\n...", 8), ("..#\n.#.\n...", 10), ("..#\n#..\n##.", 10)] {
        let shape: Shape = drawing.parse().unwrap();
        let tiling =
            Tiling::from_shapes(3, 3, vec![(0, shape.clone())], vec![(Cell::new(0, 0), 0)]);
        let seen = Seen::new(Picture::of(&tiling.unwrap()).scene().unwrap(), 3);
        let (png, (borders, fill)) = (seen.png(), seen.pieces().next().unwrap());
        let enclosed: f32 = borders.iter().map(|border| area(border)).sum();
        assert_eq!(enclosed, shape.cells().len() as f32 * seen.unit * seen.unit);
        assert_eq!(borders.concat().len(), corners, "{drawing}");
        for cell in Rect::new(0, 0, 3, 3).cells() {
            let expected = if shape.cells().contains(&cell) { fill } else { Colour::GAP };
            assert_eq!(png(cell.row as f32 + 0.5, cell.col as f32 + 0.5), expected.rgb());
        }
    }
}

/// One domino that lies across from `first`, and no more.
fn shortage(board: &Board, first: Cell, crowd: Option<Crowd>) -> Outcome<Dominoes> {
    let mut dominoes = Dominoes::new(board);
    dominoes.join(first, Cell::new(first.row, first.col + 1)).unwrap();
    let proof = Shortage::new(board.cleared(), crowd, board.colour_counts());
    Outcome::impossible(Reason::Shortage(Box::new(proof)), Some(dominoes))
}

#[test]
fn a_crowd_has_dots_its_neighbour_a_ring_and_bare_cells_crosses() {
    let board: Board = "...#.".parse().unwrap();
    let crowd =
        Crowd { cells: vec![Cell::new(0, 0), Cell::new(0, 2)], neighbours: vec![Cell::new(0, 1)] };
    let outcome = shortage(&board, Cell::new(0, 0), Some(crowd));
    let seen = Seen::new(Picture::of(&outcome).on(&board).scene().unwrap(), 5);
    assert_eq!(seen.circles(Colour::INK), [[0.5, 0.5], [0.5, 2.5]]);
    assert_eq!(seen.circles(Colour::PAPER), [[0.5, 1.5]]);
    assert_eq!(seen.lines(), [[0.5, 2.5], [0.5, 2.5], [0.5, 4.5], [0.5, 4.5]]);
}

#[test]
fn a_chessboard_shows_through_its_dominoes_and_is_counted() {
    let board: Board = "...".parse().unwrap();
    let outcome = shortage(&board, Cell::new(0, 0), None);
    let seen = Seen::new(Picture::of(&outcome).on(&board).scene().unwrap(), 3);
    let png = seen.png();
    let [first, second, third] = [0.1, 1.1, 2.1].map(|col| png(0.1, col));
    assert!(first == third && first != second && second == Colour::PAPER.rgb());
    assert_eq!(seen.lines()[0], [0.5, 1.0], "the domino");
    for (count, colour) in [("2 cells", first), ("1 cell", second)] {
        let [row, col] = seen.texts(count)[0];
        assert_eq!(png(row, col - 15.0 / seen.unit), colour, "the swatch before {count}");
    }
}

#[test]
fn too_many_pieces_become_pixels_in_their_places() {
    let rects = Rect::new(0, 0, 256, 300).cells().map(|at| Rect::new(at.row, 2 * at.col, 1, 2));
    let tiling = Tiling::from_rects(300, 600, rects.collect()).unwrap();
    let seen = Seen::new(Picture::of(&tiling).scene().unwrap(), 600);
    let png = seen.png();
    assert_eq!(seen.pieces().count(), 0);
    assert!(png(10.5, 0.5) == png(12.5, 599.5) && png(10.5, 0.5) != png(11.5, 0.5));
    assert!(png(255.8, 7.0) != Colour::GAP.rgb() && png(256.2, 7.0) == Colour::GAP.rgb());
    assert!(seen.scene.to_svg().unwrap().contains("data:image/png;base64,"));
}

#[test]
fn the_svg_has_the_scene_s_size_shapes_and_text() {
    let tiling =
        Tiling::from_rects(7, 8, vec![Rect::new(0, 0, 7, 7), Rect::new(0, 7, 1, 1)]).unwrap();
    let mut picture = Picture::of(&tiling);
    picture.title = "<b>&\u{1b}".into();
    let svg = picture.scene().unwrap().to_svg().unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let all = |tag| document.descendants().filter(move |node| node.has_tag_name(tag));
    assert_eq!(document.root_element().attribute("viewBox"), Some("0 0 328 288"));
    assert_eq!(all("title").next().unwrap().text(), Some("<b>&\\u{1b}"));
    let outlines =
        all("path").filter(|it| it.has_attribute("stroke")).filter_map(|it| it.attribute("d"));
    assert_eq!(Vec::from_iter(outlines), ["M4 4H284V284H4Z", "M284 4H324V44H284Z"]);
    let sides = all("text").map(|it| (it.text().unwrap(), it.attribute("x").unwrap()));
    assert_eq!(Vec::from_iter(sides), [("7", "144"), ("1", "304")]);
}

#[test]
fn a_seven_has_a_bar_at_the_top_and_a_one_has_a_foot() {
    for (side, is_top_wider) in [(7, true), (1, false)] {
        let tiling = Tiling::from_rects(side, side, vec![Rect::new(0, 0, side, side)]).unwrap();
        let seen = Seen::new(Picture::of(&tiling).scene().unwrap(), 100);
        let png = seen.png();
        let ink_in = |row: u32| {
            (40..160)
                .filter(|&col| png(row as f32 / 2.0, col as f32 / 2.0) == Colour::INK.rgb())
                .count()
        };
        let widths = Vec::from_iter((40..160).map(ink_in).filter(|&width| width > 0));
        assert_eq!(widths[1] > widths[widths.len() - 2], is_top_wider, "{widths:?}");
    }
}

#[test]
fn a_slide_has_coordinates_and_numbers_where_its_sentence_says() {
    let board: Board = "#...\n....\n....".parse().unwrap();
    let piece = Piece::rectangle(17, Rect::new(2, 1, 1, 2));
    let frame = |sentence: &str| {
        Frame::new(sentence.into(), vec![piece], Change::Stuck(Cell::new(1, 3))).numbered()
    };
    let slide = |sentence: &str| steps::slide(&board, &frame(sentence), 9).unwrap();
    let seen = Seen::new(slide("Short."), 1);
    assert_eq!(seen.scene.size(), slide(&"Long. ".repeat(30)).size());
    assert_eq!((seen.texts("17"), seen.texts("!")), (vec![[2.5, 1.5]], vec![[1.5, 3.5]]));
    let [above, beside] = seen.texts("2")[..] else { panic!() };
    assert!(above[0] < 0.0 && above[1] == 2.5 && beside[0] == 2.5 && beside[1] < 0.0);
}

#[test]
fn what_cannot_be_drawn_is_an_error() {
    let (tiling, small) = (Tiling::from_rects(2, 2, vec![]).unwrap(), Board::full(1, 1).unwrap());
    assert!(matches!(Picture::of(&tiling).on(&small).scene(), Err(Error::Core(_))));
    assert!(matches!(save(&tiling, "cover.gif"), Err(Error::Extension(_))));
    for size in [Size::new(0, 5), Size::new(1, u64::MAX), Size::new(u64::MAX, u64::MAX)] {
        assert!(Picture::new(size).scene().unwrap().to_svg().is_ok());
    }
}
