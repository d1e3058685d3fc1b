//! The choices that the form offers. They come from the engine, so the two cannot drift apart.

use tilewright_engine::question::{
    CountMethod, DominoMethod, Goal, RectanglesMethod, SquaresMethod, TrominoMethod,
};
use tilewright_engine::{Catalogue, Choice};
use wasm_bindgen::prelude::wasm_bindgen;

/// One choice.
#[wasm_bindgen(getter_with_clone)]
pub struct Item {
    /// The problem that it is a method for; or `goal`, or `pieces`.
    pub list: String,
    /// What it is called.
    pub name: String,
    /// One line about it, if there is any.
    pub about: String,
}

impl Item {
    fn new(list: &str, name: &str, about: &str) -> Self {
        Self { list: list.into(), name: name.into(), about: about.into() }
    }
}

/// Every method, goal and built-in set.
#[wasm_bindgen]
pub fn menu() -> Vec<Item> {
    fn all<C: Choice>(list: &str) -> impl Iterator<Item = Item> {
        C::ALL.iter().map(|choice| Item::new(list, choice.name(), choice.about()))
    }
    all::<TrominoMethod>("tromino")
        .chain(all::<DominoMethod>("domino"))
        .chain(all::<CountMethod>("count"))
        .chain(all::<SquaresMethod>("squares"))
        .chain(all::<RectanglesMethod>("rectangles"))
        .chain(all::<Goal>("goal"))
        .chain(Catalogue::SETS.iter().map(|set| Item::new("pieces", set, "")))
        .collect()
}
