//! The engine as WebAssembly. `page/worker.js` is its only caller.

mod host;
mod job;
mod menu;
mod reply;

pub use job::Job;
pub use menu::{Item, menu};
pub use reply::Reply;
