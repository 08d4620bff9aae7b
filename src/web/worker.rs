//! A worker's end of the line. `www/boot.js` hands it messages, and calls `work` while it is busy.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::stage::{Order, Report, Stage};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &Uint8Array);
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Servant {
    stage: Stage,
    /// Reports carry the number of the latest order's round, so that the page can tell stale ones.
    round: u32,
}

#[wasm_bindgen]
impl Servant {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Both say whether there is work left.
    pub fn obey(&mut self, message: &[u8], input: &[u8]) -> bool {
        let (round, order): (u32, Order) = postcard::from_bytes(message).unwrap_throw();
        self.round = round;
        self.stage.obey(order, input, &mut |report| send(round, report));
        self.stage.is_busy()
    }

    pub fn work(&mut self) -> bool {
        self.stage.work(&mut |report| send(self.round, report));
        self.stage.is_busy()
    }
}

fn send(round: u32, report: Report) {
    post_message(&postcard::to_allocvec(&(round, report)).unwrap_throw()[..].into());
}
