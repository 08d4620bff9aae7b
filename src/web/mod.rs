//! The page, its workers and the JavaScript API. wasm only.

mod address;
mod answers;
mod api;
mod app;
mod canvas;
mod checking;
mod dom;
mod editor;
mod element;
mod files;
mod gestures;
mod keys;
mod panels;
mod player;
mod pointing;
mod remote;
mod session;
mod storage;
mod worker;

use wasm_bindgen::prelude::*;

/// Runs whenever the module is instantiated: on the page, in a worker, or for the API.
pub fn main() {
    console_error_panic_hook::set_once();
}

/// Builds the page inside `root`. `spawn` returns a new worker that runs this same module.
#[wasm_bindgen]
pub fn mount(root: &web_sys::Element, spawn: js_sys::Function) {
    remote::set_spawner(spawn);
    sycamore::render_to(
        || {
            app::install();
            panels::page()
        },
        root,
    );
    dom::in_app(|| {
        keys::install();
        pointing::install();
        files::accept_drops();
        address::install();
    });
}
