//! The engine as WebAssembly. `page/worker.js` is its only caller.
//!
//! Records cross to JavaScript as JSON, and `page/types.d.ts` repeats their types. Errors are
//! messages for the user.

mod controls;
mod covers;
mod host;
mod job;
mod outcome;
mod reading;
mod tables;
mod view;

pub use controls::controls;
pub use job::Job;
pub use outcome::Outcome;

use tilewright_engine::{read, request::Refusal};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// The file called `name` as text for a box, just as the readers would see it.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(name: &str, bytes: &[u8]) -> Result<String, JsError> {
    Ok(read::decode(bytes).map_err(|error| Refusal::plain(error).at(name))?.into_owned())
}
