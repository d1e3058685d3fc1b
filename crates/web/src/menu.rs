//! The choices that the form offers. They come from the engine, so the two cannot drift apart.

use tilewright_engine::request::{Command, Form};
use tilewright_engine::{Catalogue, Choice};
use wasm_bindgen::prelude::wasm_bindgen;

/// One choice.
#[wasm_bindgen(getter_with_clone)]
pub struct Item {
    /// The problem that it is a method for; or else the option that it is a value of.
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
    let mut items = Vec::from_iter(Catalogue::SETS.iter().map(|set| Item::new("pieces", set, "")));
    for &command in Command::ALL {
        for setting in command.settings() {
            let Form::Choice(choices) = setting.form else { continue };
            let list = if setting.name == "method" { command.name() } else { setting.name };
            items.extend(
                choices(command).into_iter().map(|(name, about)| Item::new(list, name, about)),
            );
        }
    }
    items
}
