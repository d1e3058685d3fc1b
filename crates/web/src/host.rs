//! What only the browser knows: the time, and whether Stop was pressed.

use std::time::Duration;
use tilewright_engine::{Cancel, Limits};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

#[wasm_bindgen(raw_module = "../stop-signal.js")]
extern "C" {
    #[wasm_bindgen(js_name = isStopWanted)]
    fn is_stop_wanted() -> bool;
}

pub(crate) fn limits(time: Option<Duration>) -> Limits {
    let cancel = Cancel::new();
    let switch = cancel.clone();
    let limits = Limits::none()
        .with_clock(|| Duration::from_secs_f64(milliseconds() / 1000.0))
        .with_cancel(cancel)
        .with_progress(move |_, _| {
            if is_stop_wanted() {
                switch.cancel();
            }
        });
    time.into_iter().fold(limits, Limits::with_time)
}
