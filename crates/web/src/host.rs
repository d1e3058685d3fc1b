//! What only the browser knows: the time, and whether Stop was pressed.

use std::time::Duration;
use tilewright_engine::{Cancel, Limits};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    #[wasm_bindgen(js_name = millisecondsAtWork)]
    fn milliseconds_at_work() -> f64;

    /// Tells the page how far the search is, and returns whether it should go on.
    #[wasm_bindgen(js_name = checkIn)]
    fn check_in(part_done: Option<f64>) -> bool;
}

pub(crate) fn limits(time: Option<Duration>) -> Limits {
    let cancel = Cancel::new();
    let switch = cancel.clone();
    let limits = Limits::none()
        .with_clock(|| Duration::from_secs_f64(milliseconds_at_work() / 1000.0))
        .with_cancel(cancel)
        .with_progress(move |done, total| {
            let is_known = total != Limits::UNKNOWN_TOTAL && total > 0;
            if !check_in(is_known.then(|| done as f64 / total as f64)) {
                switch.cancel();
            }
        });
    time.into_iter().fold(limits, Limits::with_time)
}
