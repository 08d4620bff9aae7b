//! Finds the sample input, and its output, among the headings of a judge's page or a blog.

use std::ops::Range;

use super::comments;
use super::letters::{self, blank, is_letter, is_line_end};

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Input,
    Output,
    /// The right output, where the paste may also hold a program's own.
    Answer,
    OwnOutput,
    Other,
}

impl Topic {
    fn must_begin_line(self) -> bool {
        !matches!(self, Self::Input | Self::Output)
    }
}

/// The first that matches wins, so "输入输出" (the title of both) stands before "输入".
const KEYWORDS: &[(&str, Topic)] = &[
    ("输入输出", Topic::Other),
    ("输入", Topic::Input),
    ("输出", Topic::Output),
    ("input", Topic::Input),
    ("output", Topic::Output),
    ("stdin", Topic::Input),
    ("stdout", Topic::Output),
    ("正确", Topic::Answer),
    ("预期", Topic::Answer),
    ("期望", Topic::Answer),
    ("答案", Topic::Answer),
    ("answer", Topic::Answer),
    ("expected", Topic::Answer),
    ("我的输出", Topic::OwnOutput),
    ("你的输出", Topic::OwnOutput),
    ("实际输出", Topic::OwnOutput),
    ("my output", Topic::OwnOutput),
    ("your output", Topic::OwnOutput),
    ("说明", Topic::Other),
    ("解释", Topic::Other),
    ("提示", Topic::Other),
    ("数据范围", Topic::Other),
    ("hint", Topic::Other),
    ("note", Topic::Other),
    ("author", Topic::Other),
    ("source", Topic::Other),
    ("explanation", Topic::Other),
    ("constraints", Topic::Other),
];

/// A page has a handful. More than this is no page, and is not worth the time to look through.
const MOST_HEADINGS: usize = 200;
const LONGEST_BARE_HEADING: usize = "输出样例 #1 复制".len();

#[derive(Clone, Copy, PartialEq)]
pub enum Labels {
    AreLabels,
    AreData,
}

pub struct Sections {
    /// The whole text, with all but the input's data made blank.
    pub cleaned: Vec<u8>,
    pub input: Range<usize>,
    pub output: Option<Range<usize>>,
    /// The first data that stands outside both.
    pub passed_over: Option<Range<usize>>,
    pub has_doubtful_label: bool,
}

struct Heading {
    topic: Topic,
    stretch: Range<usize>,
    has_doubtful_label: bool,
}

impl Sections {
    pub fn of(plain: &[u8], labels: Labels) -> Self {
        let headings = without_titles(headings(plain, labels), plain);
        let mut cleaned = plain.to_vec();
        headings.iter().for_each(|heading| blank(&mut cleaned[heading.stretch.clone()]));
        comments::strip(&mut cleaned);

        let start_of =
            |index: usize| headings.get(index).map_or(plain.len(), |heading| heading.stretch.start);
        let body = |index: usize| headings[index].stretch.end..start_of(index + 1);
        let is_data = |stretch: &Range<usize>| {
            begins_with_data(&cleaned[stretch.clone()]) || begins_with_drawing(&plain[stretch.clone()])
        };
        // A whole page describes its input under one heading, and gives the sample under a later one.
        let inputs =
            Vec::from_iter((0..headings.len()).filter(|&index| headings[index].topic == Topic::Input));
        let preamble = 0..start_of(0);
        let with_data = inputs.iter().copied().find(|&index| is_data(&body(index)));
        let chosen = with_data.or(inputs.last().copied().filter(|_| !is_data(&preamble)));
        let fence = plain[preamble.clone()]
            .windows(3)
            .position(|mark| mark == b"```")
            .filter(|_| !is_data(&preamble));
        let input = chosen.map_or(fence.unwrap_or(0)..preamble.end, body);

        let next = chosen.map_or(0, |index| index + 1);
        let is = |index: usize, topic| headings.get(index).is_some_and(|heading| heading.topic == topic);
        let output = (next..)
            .take_while(|&index| {
                [Topic::Output, Topic::OwnOutput, Topic::Answer].iter().any(|&topic| is(index, topic))
            })
            .find(|&index| is(index, Topic::Answer) && expected_output(&plain[body(index)]).is_some())
            .or(is(next, Topic::Output).then_some(next))
            .map(body);
        // Numbers under a note that cuts the input off may have been more of it.
        let under_note = is(next, Topic::Other).then(|| {
            let note = body(next);
            note.start + title_length(&cleaned[note.clone()])..note.end
        });
        let others = [preamble].into_iter().chain(under_note).chain(inputs.iter().map(|&index| body(index)));
        let passed_over = others
            .filter(|other| other.end != input.end)
            .find(is_data)
            .map(|other| other.end - cleaned[other.clone()].trim_ascii_start().len()..other.end);
        blank(&mut cleaned[..input.start]);
        cleaned.truncate(input.end);
        if chosen.is_none() {
            blank_title(&mut cleaned);
        }
        let has_doubtful_label = headings.iter().any(|heading| heading.has_doubtful_label);
        Self { cleaned, input, output, passed_over, has_doubtful_label }
    }
}

/// Where no heading says that the input begins, the words above the first data are a title, whatever
/// keyword they hold: "my output is wrong on this". Only a bare "Sample Output" keeps its meaning.
fn without_titles(mut headings: Vec<Heading>, text: &[u8]) -> Vec<Heading> {
    let data_at = title_length(text);
    if headings.iter().all(|heading| heading.topic != Topic::Input) && begins_with_data(&text[data_at..]) {
        headings.retain(|heading| {
            let is_bare_output =
                heading.topic == Topic::Output && heading.stretch.len() <= LONGEST_BARE_HEADING;
            heading.stretch.start >= data_at || is_bare_output
        });
    }
    headings
}

/// How long the lines of words at the start are.
fn title_length(text: &[u8]) -> usize {
    let is_words = |line: &[u8]| {
        line.first().is_none_or(is_letter)
            && (line.is_empty() || line.windows(2).any(|pair| pair.iter().all(is_letter)))
    };
    text.split_inclusive(is_line_end).take_while(|line| is_words(line.trim_ascii())).map(<[u8]>::len).sum()
}

fn blank_title(text: &mut [u8]) {
    let length = title_length(text);
    if begins_with_data(&text[length..]) {
        blank(&mut text[..length]);
    }
}

fn first_line(text: &[u8]) -> &[u8] {
    text.trim_ascii_start().split(is_line_end).next().unwrap_or_default()
}

/// A room in characters: a row of them, or LeetCode's quoted cells.
fn begins_with_drawing(text: &[u8]) -> bool {
    let (line, is_cell) = (first_line(text).trim_ascii(), |byte: &u8| b"#.SBT@$".contains(byte));
    (line.len() >= 3 && line.iter().all(is_cell))
        || line
            .windows(3)
            .any(|quoted| matches!(quoted, [b'"', cell, b'"'] if is_cell(cell)) && line.contains(&b'='))
}

fn begins_with_data(text: &[u8]) -> bool {
    let line = first_line(text);
    line.first().is_some_and(u8::is_ascii_digit) && !line.iter().any(is_letter)
}

fn headings(text: &[u8], labels: Labels) -> Vec<Heading> {
    let (mut found, mut at) = (Vec::<Heading>::new(), 0);
    // Where the line began or its last heading ended, where its last number did, and what it began with.
    let (mut line_start, mut after_number, mut first_word) = (0, 0, None);
    while at < text.len() && found.len() < MOST_HEADINGS {
        let byte = text[at];
        let follows_data = first_word.is_some_and(|first: u8| first.is_ascii_digit());
        let is_remark = || {
            follows_data && matches!(text[after_number..at].trim_ascii_start(), [b'/', ..] | [b'#', b' ', ..])
        };
        let keyword = is_letter(&byte).then(|| keyword_at(text, at)).flatten().filter(|_| !is_remark());
        if let Some((length, topic)) =
            keyword.filter(|&(_, topic)| !topic.must_begin_line() || first_word.is_none())
        {
            // In "样例 1 输出" the number belongs to the heading; after data, the heading begins where that ends.
            let start = if follows_data { after_number } else { line_start };
            let (end, has_doubtful_label) = heading_end(text, at + length, labels);
            found.push(Heading { topic, stretch: start..end, has_doubtful_label });
            (at, line_start, first_word) = (end, end, None);
            continue;
        }
        at += 1;
        if is_line_end(&byte) {
            (line_start, first_word) = (at, None);
        } else if byte.is_ascii_digit() || is_letter(&byte) {
            first_word.get_or_insert(byte);
            after_number = if byte.is_ascii_digit() { at } else { after_number };
        }
    }
    found
}

fn keyword_at(text: &[u8], at: usize) -> Option<(usize, Topic)> {
    let is_inside_word = |at: usize| text.get(at).is_some_and(u8::is_ascii_alphabetic);
    let matches = |keyword: &str| {
        let is_there = text
            .get(at..at + keyword.len())
            .is_some_and(|word| word.eq_ignore_ascii_case(keyword.as_bytes()));
        // A copy button's label may be glued on: "Inputcopy".
        let end = at + keyword.len();
        let has_button = || text.get(end..end + 4).is_some_and(|word| word.eq_ignore_ascii_case(b"copy"));
        is_there && (!keyword.is_ascii() || !is_inside_word(end) || has_button())
    };
    KEYWORDS.iter().find(|(keyword, _)| matches(keyword)).map(|&(keyword, topic)| (keyword.len(), topic))
}

/// Past the rest of a heading's words, its label and its colon; and whether the label might be data.
fn heading_end(text: &[u8], mut at: usize, labels: Labels) -> (usize, bool) {
    let digits = |from: usize| text[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let mut is_doubtful = false;
    while let Some(byte) = text.get(at) {
        let is_answer =
            |word: &[u8]| text[at..].get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
        match byte {
            b':' => return (at + 1, is_doubtful),
            b'#' if digits(at + 1) > 0 => at += 1 + digits(at + 1),
            b'0'..=b'9' => {
                let rest =
                    text[at + digits(at)..].iter().take_while(|byte| !is_line_end(byte) && **byte != b':');
                // A number that touches the heading is its label, unless it is the first of several.
                let (is_one_of_several, touches) =
                    (rest.take(200).any(u8::is_ascii_digit), text[at - 1] != b' ');
                let is_data = match labels {
                    Labels::AreLabels => is_one_of_several && !touches,
                    Labels::AreData => is_one_of_several || !touches,
                };
                if is_data || is_doubtful {
                    break;
                }
                (at, is_doubtful) = (at + digits(at), true);
            }
            b'\n' | b'\r' | b'-' => break,
            _ if text[at - 1] == b' ' && (is_answer(b"yes") || is_answer(b"no")) => break,
            _ => at += 1,
        }
    }
    (at, is_doubtful)
}

/// The lines of an output section, up to the first that no judge's output could have.
pub fn expected_output(section: &[u8]) -> Option<String> {
    let mut text = letters::plain(&String::from_utf8_lossy(section));
    // The words of an answer are not the prose of a comment, so they are hidden while marks come off.
    let answers = Vec::from_iter((0..text.len()).filter_map(|at| {
        let word = ["yes", "no"].into_iter().find(|word| {
            text[at..].get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
        })?;
        let is_alone = [at.wrapping_sub(1), at + word.len()]
            .iter()
            .all(|&beside| !text.get(beside).is_some_and(is_letter));
        is_alone.then(|| (at, text[at..at + word.len()].to_vec()))
    }));
    answers.iter().for_each(|(at, word)| text[*at..at + word.len()].fill(b'0'));
    comments::strip(&mut text);
    let end = text
        .iter()
        .position(is_letter)
        .map_or(text.len(), |at| text[..at].iter().rposition(is_line_end).unwrap_or(0));
    for (at, word) in answers {
        if text[at] == b'0' {
            text[at..at + word.len()].copy_from_slice(&word);
        }
    }
    Some(String::from_utf8_lossy(&text[..end]).trim().to_owned()).filter(|output| !output.is_empty())
}
