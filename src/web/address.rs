//! Keeps the address bar and the view in step. Back and Forward move between views, not between steps.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsValue;

use super::app::app;
use super::dom::{self, window};
use super::{files, player, session};
use crate::puzzles::OPENING;
use crate::view::{MOST_ADDRESS_BYTES, Mode, View};
use crate::words::{Phrase, tr, words};

/// A longer input is kept in storage only, and the address says so.
const LONGEST_INPUT: usize = 32 << 10;
/// Browsers refuse an address that changes much oftener than this, in milliseconds.
const PAUSE: i32 = 320;

thread_local! {
    /// What the page itself last put there.
    static WRITTEN: RefCell<Option<String>> = const { RefCell::new(None) };
    static IS_RESTING: Cell<bool> = const { Cell::new(false) };
    static IS_STALE: Cell<bool> = const { Cell::new(false) };
    /// Whether the language was asked for, and so belongs in the address.
    static NAMES_LANG: Cell<bool> = const { Cell::new(false) };
}

pub fn install() {
    dom::listen(&window(), "hashchange", |_| follow());
    dom::listen(&window(), "beforeunload", |_| flush());
    follow();
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

fn follow() {
    let address = fragment();
    if WRITTEN.replace(Some(address.clone())).as_ref() == Some(&address) {
        return;
    }
    IS_STALE.set(false);
    let (mut view, faults) = View::from_address(&address);
    if address.is_empty() {
        view = session::draft(OPENING).unwrap_or(view);
    } else if view.modes.has(Mode::Draft) {
        view.input = session::draft(view.puzzle).and_then(|draft| draft.input);
        view.modes = view.modes.with(Mode::Draft, false);
    }
    if let Some(lang) = view.lang {
        NAMES_LANG.set(true);
        app().lang.set(lang);
    }
    session::open(view);
    if let Some(fault) = faults.first() {
        app().notify(Phrase::new(|lang| {
            let fault = fault.get(lang);
            tr!(lang, "This link is not quite right: {fault}.", "这个链接有问题：{fault}。")
        }));
    }
}

pub fn name_the_language() {
    NAMES_LANG.set(true);
    update();
}

/// The view that a link to this moment should open.
pub fn current_view() -> View {
    let lang = NAMES_LANG.get().then(|| app().lang.get());
    View { lang, step: player::intended_step(), ..app().view() }
}

fn write(as_new_entry: bool) {
    let mut view = current_view();
    if view.input.take_if(|input| input.len() > LONGEST_INPUT).is_some() {
        view.modes = view.modes.with(Mode::Draft, true);
    }
    let address = view.address();
    IS_STALE.set(false);
    let Some(history) = window().history().ok().filter(|_| address != fragment()) else { return };
    let url = format!("#{address}");
    _ = match as_new_entry {
        true => history.push_state_with_url(&JsValue::NULL, "", Some(&url)),
        false => history.replace_state_with_url(&JsValue::NULL, "", Some(&url)),
    };
    WRITTEN.set(Some(fragment()));
}

/// Brings the address up to date: at once, unless it has only just changed.
pub fn update() {
    IS_STALE.set(true);
    if IS_RESTING.replace(true) {
        return;
    }
    flush();
    dom::after(PAUSE, || {
        IS_RESTING.set(false);
        if IS_STALE.get() {
            update();
        }
    });
}

pub fn flush() {
    // If the address is not the one written, the user has just changed it, and it is about to be followed.
    if IS_STALE.get() && WRITTEN.with_borrow(|written| written.as_deref() == Some(&fragment())) {
        write(false);
    }
}

/// Makes a change that Back undoes.
pub fn navigate(change: impl FnOnce()) {
    flush();
    change();
    write(true);
}

/// A whole link to this page with another address.
pub fn link_to(address: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}#{address}", here.split('#').next().unwrap_or_default())
}

/// The address of a view, unless its input is too long for one; the user is then told.
pub fn shareable(view: &View) -> Option<String> {
    let address =
        view.input.as_ref().map(|_| view.address()).filter(|address| address.len() <= MOST_ADDRESS_BYTES);
    if address.is_none() {
        app().notify(words(
            "This input is too large for a link. Share it as a file.",
            "输入太大，放不进链接，请以文件形式分享。",
        ));
    }
    address
}

pub fn share() {
    if let Some(address) = shareable(&current_view()) {
        flush();
        files::copy(&link_to(&address), words("The link to this step is copied.", "已复制这一步的链接。"));
    }
}
