//! The panels of the page, a file each, and where they stand.

mod answer;
mod board;
mod clinic;
mod code;
mod dialogs;
mod edit_bar;
mod header;
mod input;
mod inspectors;
mod mistake;
mod pane;
mod slider;
mod switches;
mod transport;

use sycamore::prelude::{ReadSignal, View, create_selector};

use super::app::app;
use super::dom::document;
use super::element::{El, div, each, effect, el};
use super::player;
use crate::view::Mode;
use crate::words::{tr, words};

pub use dialogs::{offer_to_copy, show_keys};

pub fn page() -> View {
    follow_preferences();
    let count = create_selector(|| 1 + usize::from(app().is_comparing()));
    let left = div("column left").child(input::statement()).child(input::input()).child(answer::answer());
    let middle = div("column middle").child(stage(count)).child(inspectors::tree());
    let right = div("column right")
        .child(switches::switches())
        .live(move || each((0..count.get()).map(code::code)))
        .child(inspectors::lists())
        .child(inspectors::counters());
    let page =
        div("page").flag("data-comparing", || app().is_comparing()).flag("data-faulty", || app().is_faulty());
    page.child(header::header())
        .child(el("main", "").children([left, middle, right]))
        .child(dialogs::notice())
        .child(dialogs::dialog())
        .into()
}

fn stage(count: ReadSignal<usize>) -> El {
    let panes = div("panes").live(move || each((0..count.get()).map(pane::pane)));
    let stage = el("section", "card stage").label(words("The search", "搜索过程"));
    stage
        .flag("data-stale", || app().error.with(Option::is_some))
        .child(edit_bar::edit_bar())
        .child(panes)
        .child(transport::transport())
}

/// Language, theme and modes belong on the root element, where the style sheet and the browser look.
fn follow_preferences() {
    let Some(root) = document().document_element() else { return };
    effect(move || {
        let (app, lang) = (app(), app().lang.get());
        _ = root.set_attribute("lang", lang.pick("en", "zh-CN"));
        _ = root.set_attribute("data-theme", if app.is_dark.get() { "dark" } else { "light" });
        _ = root.toggle_attribute_with_force("data-projector", app.is_in(Mode::Projector));
        let title = app.say(app.puzzle.get().title);
        document().set_title(&tr!(lang, "{title} · searchscope", "{title} · searchscope 搜索可视化"));
    });
    effect(|| {
        app().lang.track();
        sycamore::reactive::untrack(player::refresh);
    });
}
