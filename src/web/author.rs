//! A teacher's own lesson while it is being made. It is kept in the browser after every change.

use std::rc::Rc;

use sycamore::reactive::Signal;

use super::app::app;
use super::dom::window;
use super::{address, files, json, lessons, storage};
use crate::lesson::{self, Lesson, MOST_STOPS, Stop, Text};
use crate::view::{Mode, View};
use crate::words::{Lang, Phrase, say, words};

const KEY: &str = "lesson";

#[derive(Clone, Copy, Default)]
pub struct Author {
    pub is_on: Signal<bool>,
    /// Typing changes it silently, so that the fields are not built again under the caret.
    pub draft: Signal<Lesson>,
}

fn stored() -> Lesson {
    let stored = storage::read(KEY).and_then(|text| Lesson::read_draft(&json::parse(&text).ok()?).ok());
    stored.unwrap_or_default()
}

/// Text that was the same in both languages stays so; otherwise only the page's language changes.
pub fn retype(text: &mut Text, typed: String) {
    let Phrase { en, zh } = &mut text.0;
    match (en == zh, app().lang.get()) {
        (true, _) => (*en, *zh) = (typed.clone(), typed),
        (_, Lang::En) => *en = typed,
        (_, Lang::Zh) => *zh = typed,
    }
}

impl Author {
    pub fn begin(&self) {
        if self.draft.with(|draft| *draft == Lesson::default()) {
            self.draft.set(stored());
        }
        app().lessons.leave();
        self.is_on.set(true);
    }

    /// Starts from another lesson, once the user has agreed to lose the present one.
    pub fn begin_from(&self, mut lesson: Lesson) {
        lesson.id = None;
        let ask = app().say(words("Replace the lesson that you were making?", "要替换你正在制作的课程吗？"));
        let kept = stored();
        if kept.stops.is_empty() || kept == lesson || window().confirm_with_message(ask).unwrap_or(false) {
            self.change(|draft| *draft = lesson);
            self.begin();
        }
    }

    pub fn change(&self, change: impl FnOnce(&mut Lesson)) {
        self.draft.update(change);
        self.keep();
    }

    pub fn type_in(&self, change: impl FnOnce(&mut Lesson)) {
        self.draft.update_silent(change);
        self.keep();
    }

    fn keep(&self) {
        storage::write(KEY, &self.draft.with(|draft| json::write(draft, false)));
    }

    pub fn add_present_view(&self) {
        if self.draft.with(|draft| draft.stops.len()) >= MOST_STOPS {
            return app()
                .notify(say!("A lesson has at most {MOST_STOPS} stops.", "一节课最多 {MOST_STOPS} 站。"));
        }
        let view = address::current_view();
        let view = View { lang: None, modes: view.modes.with(Mode::Projector, false), ..view };
        if let Some(view) = address::shareable(&view) {
            self.change(|draft| draft.stops.push(Stop { view, ..Stop::default() }));
        }
    }

    /// The lesson's file, unless it is past the limit and so would not open again.
    fn file(&self, indented: bool) -> Option<String> {
        let text = self.draft.with(|draft| json::write(draft, indented));
        let too_large = |Phrase { en, zh }| {
            app().notify(say!("The lesson cannot be saved: {en}.", "无法保存这节课：{zh}。"))
        };
        lesson::check_size(text.len()).map_err(too_large).ok().map(|()| text)
    }

    pub fn save(&self) {
        self.file(true).iter().for_each(|text| files::save_text("lesson.json", text));
    }

    pub fn share(&self) {
        match self.file(false).map(|_| self.draft.with(lessons::pair_for)) {
            Some(Some(pair)) => files::copy(
                &address::link_to(&pair),
                words("The link to the lesson is copied.", "已复制课程链接。"),
            ),
            Some(None) => app().notify(words(
                "This lesson is too large for a link. Save it as a file.",
                "这节课太大，放不进链接，请保存为文件。",
            )),
            None => {}
        }
    }

    pub fn try_out(&self) {
        app().lessons.start(Rc::new(self.draft.get_clone()), 0);
    }
}
