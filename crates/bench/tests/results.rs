//! What every solver returns can be stored, read back and drawn.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::fmt::Debug;
use tilewright_core::prelude::*;
use tilewright_shapes::Puzzle;

fn board(text: &str) -> Board {
    text.replace('/', "\n").parse().unwrap()
}

fn assert_returns<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value, "{text}");
}

fn assert_stored_and_drawn<T>(result: T, pieces: usize)
where
    T: Solution + Serialize + DeserializeOwned + PartialEq + Debug,
{
    assert_returns(&result);
    let picture = tilewright_draw::svg(&result).unwrap();
    assert_eq!(picture.matches("stroke=").count(), pieces, "{result:?}");
}

#[test]
fn each_solver_s_result_is_stored_and_drawn() {
    let (none, room) = (&Limits::none(), board("#...#/....#/...##/#####"));
    assert_stored_and_drawn(tilewright_domino_matching::cover(&room).unwrap(), 5);
    // One domino, the crowd's dots and its neighbour's ring.
    assert_stored_and_drawn(tilewright_domino_matching::cover(&board("#.#/...")).unwrap(), 3);
    assert_stored_and_drawn(tilewright_domino_greedy::greedy(&board(".../.##")).unwrap(), 1);
    assert_stored_and_drawn(tilewright_tromino::cover(4, 4, Some(Cell::new(1, 2))).unwrap(), 5);
    assert_stored_and_drawn(tilewright_tromino::cover(3, 5, None).unwrap(), 0);
    assert_stored_and_drawn(tilewright_squares::greedy(2_000_000_000, 3_000_000_000).unwrap(), 3);
    assert_stored_and_drawn(tilewright_rectangles::cover(&room).unwrap(), 3);

    let (floor, pentominoes) =
        (Board::full(3, 20).unwrap(), Catalogue::built_in("pentominoes").unwrap());
    assert_stored_and_drawn(
        tilewright_shapes::find(&Puzzle::new(&floor, &pentominoes), none).unwrap(),
        12,
    );
    let (floor, ls) = (Board::full(10, 10).unwrap(), Catalogue::built_in("tetrominoes:L").unwrap());
    assert_stored_and_drawn(tilewright_shapes::find(&Puzzle::new(&floor, &ls), none).unwrap(), 0);
    let floor = Board::full(2, 4).unwrap();
    assert_stored_and_drawn(
        tilewright_shapes::cheapest(&Puzzle::new(&floor, &ls), none).unwrap(),
        2,
    );
    assert_stored_and_drawn(tilewright_shapes::most(&Puzzle::new(&room, &ls), none).unwrap(), 2);
}

#[test]
fn a_catalogue_is_stored_and_checked() {
    let cost: Cost = "0.16".parse().unwrap();
    let plate = Kind::new("plate", "..\n.#".parse().unwrap())
        .with_cost(cost)
        .with_stock(3)
        .with_value("red");
    let catalogue = Catalogue::new([plate]).unwrap();
    assert_returns(&catalogue);
    for (field, lie, complaint) in
        [("shape", json!(".#\n#."), "not connected"), ("least", json!(4), "stock")]
    {
        let mut stored = json!(catalogue);
        stored[0][field] = lie;
        assert!(
            serde_json::from_value::<Catalogue>(stored)
                .unwrap_err()
                .to_string()
                .contains(complaint)
        );
    }
}

#[test]
fn a_cover_is_a_list_of_pieces_and_is_checked_as_it_is_read() {
    let cover = tilewright_domino_matching::cover(&board("....")).unwrap().covered().unwrap();
    let domino = |number: u64, col: u32| {
        let bounds = Rect::new(0, col, 1, 2);
        json!({"number": number, "bounds": bounds, "offsets": null, "kind": null})
    };
    assert_eq!(json!(cover), json!([domino(1, 0), domino(2, 2)]));
    let fault = |stored: Value| serde_json::from_value::<Dominoes>(stored).unwrap_err().to_string();
    assert!(fault(json!([domino(1, 0), domino(2, 1)])).contains("overlaps"));
    assert!(fault(json!([domino(1, 2), domino(2, 0)])).contains("reading order"));
    let best = tilewright_squares::greedy(2, 2).unwrap();
    assert!(fault(json!(best.tiling())).contains("not a domino"));

    let mut boast = json!(best);
    boast["lower_bound"] = json!(2);
    assert!(serde_json::from_value::<Minimum>(boast).is_err());
}
