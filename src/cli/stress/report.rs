//! What is said of an input that the program failed on.

use super::hunt::Catch;
use super::subject::End;
use super::{Plan, crash};
use crate::cli::check;
use crate::error::Error;
use crate::mistake::Harm;
use crate::words::{Lang, counted, tr};
use crate::{clinic, trials};

const MOST_OUTPUT_LINES: usize = 12;
const MOST_ERROR_LINES: usize = 6;
const LONGEST_LINE: usize = 200;

pub fn describe(plan: &Plan, catch: &Catch, may_use_files: bool) -> Result<String, Error> {
    let (lang, conduct) = (plan.settings.lang, &catch.conduct);
    let (verdict, harm) = verdict(conduct.end, lang);
    let [printed, last_words] =
        [&conduct.printed, &conduct.last_words].map(|bytes| String::from_utf8_lossy(bytes));
    let mut parts = vec![
        verdict,
        quoted(lang.pick("Input:", "输入："), &catch.input, usize::MAX, lang),
        quoted(lang.pick("Right answer:", "正确答案："), &catch.expected, MOST_OUTPUT_LINES, lang),
        quoted(lang.pick("Your program’s output:", "你的输出："), &printed, MOST_OUTPUT_LINES, lang),
    ];
    if harm != Harm::WrongAnswer && !last_words.trim().is_empty() {
        let lines = Vec::from_iter(last_words.trim_end().lines());
        let ending = lines[lines.len().saturating_sub(MOST_ERROR_LINES)..].join("\n");
        parts.push(quoted(
            lang.pick("The end of its standard error:", "标准错误输出的末尾："),
            &ending,
            usize::MAX,
            lang,
        ));
    }
    if may_use_files {
        parts.push(file_hint(plan, catch));
    }
    if let Some(openness) = trials::openness(&plan.settings, &catch.input) {
        let openness = openness.get(lang);
        parts.push(tr!(
            lang,
            "The judge may accept your program: its statement does not settle this input. {openness}",
            "题面对这种输入没有明确规定，你的程序仍可能通过评测。{openness}"
        ));
    }
    if harm != Harm::WrongAnswer {
        parts.push(suspects(plan, &catch.input, harm));
    } else if !(may_use_files && catch.is_silent()) {
        let finding = clinic::check(&catch.job, catch.input.as_bytes(), &conduct.printed)?;
        parts.push(check::describe(&finding, &catch.job, &catch.input, lang).trim_end().into());
    }
    Ok(parts.join("\n\n") + "\n")
}

fn verdict(end: End, lang: Lang) -> (String, Harm) {
    match end {
        End::Exited(status) if !status.success() => {
            let why = crash::explain(status, lang);
            (tr!(lang, "Runtime Error: {why}", "运行错误（RE）：{why}"), Harm::Stack)
        }
        End::Late(taken) => {
            let seconds = taken.as_secs_f64();
            let verdict = tr!(
                lang,
                "Time Limit Exceeded: the program was stopped after {seconds:.1} s. --timeout sets another limit.",
                "运行超时（TLE）：程序运行 {seconds:.1} 秒后仍未结束，已被终止。可用 --timeout 调整时限。"
            );
            (verdict, Harm::Time)
        }
        // Like an overflowing stack, a flood comes from a search that never ends.
        End::Flooded => {
            let verdict = lang.pick(
                "Output Limit Exceeded: the program wrote over a megabyte more than the answer, and was stopped.",
                "输出超限（OLE）：程序的输出比正确答案多出 1 MB 以上，已被终止。",
            );
            (verdict.into(), Harm::Stack)
        }
        End::Exited(_) | End::Interrupted => {
            (lang.pick("Wrong Answer", "答案错误（WA）").into(), Harm::WrongAnswer)
        }
    }
}

/// A title, and under it the first lines of a text, without anything that a terminal would obey.
fn quoted(title: &str, text: &str, most_lines: usize, lang: Lang) -> String {
    if text.trim().is_empty() {
        return tr!(lang, "{title} nothing", "{title}（空）");
    }
    let (mut block, mut lines) = (title.to_owned(), text.trim_end().lines());
    for line in lines.by_ref().take(most_lines) {
        let harmless = |letter: char| if letter.is_control() && letter != '\t' { '\u{FFFD}' } else { letter };
        let mut letters = line.trim_end().chars().map(harmless);
        block += "\n    ";
        block.extend(letters.by_ref().take(LONGEST_LINE));
        block.extend(letters.next().map(|_| '…'));
    }
    let rest = lines.count() as u64;
    if rest > 0 {
        let more = counted(rest, "more line");
        block += &tr!(lang, "\n    … and {more}", "\n    ……还有 {rest} 行");
    }
    block
}

fn file_hint(plan: &Plan, catch: &Catch) -> String {
    let lang = plan.settings.lang;
    if let Some(name) = &plan.file_io {
        return tr!(
            lang,
            "The program wrote nothing to {name}.out. Check the names in its freopen; if it has none, leave out --file-io.",
            "程序没有向 {name}.out 写入任何内容。请核对 freopen 中的文件名；如果没用 freopen，请去掉 --file-io。"
        );
    }
    let sign = match catch.conduct.looks_elsewhere {
        true => lang.pick("The program seems not to read its standard input.", "程序似乎没有读取标准输入。"),
        false => lang.pick("The program printed nothing.", "程序没有任何输出。"),
    };
    tr!(
        lang,
        "{sign} If it uses freopen on NAME.in and NAME.out, add --file-io NAME.",
        "{sign}如果它用 freopen 读写 NAME.in 和 NAME.out，请加上 --file-io NAME。"
    )
}

/// With no output to go by, every mistake that does this harm is a suspect.
fn suspects(plan: &Plan, input: &str, harm: Harm) -> String {
    let (settings, lang) = (&plan.settings, plan.settings.lang);
    let mut text = String::new();
    for mistake in settings.mistakes().filter(|mistake| mistake.harm == harm) {
        let (name, title, why) = (mistake.name, mistake.title.get(lang), mistake.why.get(lang));
        let link = check::replay_link(settings, input, Some(mistake));
        text += &tr!(
            lang,
            "\n\n  {name}: {title}\n    {why}\n    Replay: {link}",
            "\n\n  {name}: {title}\n    {why}\n    回放：{link}"
        );
    }
    if text.is_empty() {
        let link = check::replay_link(settings, input, None);
        return tr!(
            lang,
            "No known mistake fails in this way. The right search on this input:\n    {link}",
            "已知的错误写法都不会这样出错。正确的搜索过程见：\n    {link}"
        );
    }
    tr!(
        lang,
        "Known mistakes that can fail in this way (suspects, not proof):{text}",
        "以下错误写法可能这样出错（仅供参考，不是定论）：{text}"
    )
}
