//! Answers one input in every way there is.

use serde_json::Value;

use crate::program::output;

/// What the solver, or one search, says of one case.
pub struct Solution {
    /// From 0.
    pub case: usize,
    pub answer: String,
    pub json: Value,
}

/// The cases as the solver gives them, then as each search does with pruning and without. Asserts that
/// all have the solver's answers, and that `--show` says what `--json` says.
pub fn solutions(puzzle_and_flags: &str, searches: &[&str], input: &str) -> Vec<Solution> {
    let solver = format!("solve {puzzle_and_flags}");
    let wanted = output(&solver, input);
    let by_search = |search| ["", "--no-prune"].map(|flag| format!("{solver} --algorithm {search} {flag}"));
    let mut solutions = Vec::new();
    for method in [solver.clone()].into_iter().chain(searches.iter().flat_map(by_search)) {
        assert_eq!(output(&method, input), wanted, "{method}\n{input}");
        let json: Value = serde_json::from_str(&output(&format!("{method} --json"), input)).unwrap();
        let (mut answers, mut shown) = (String::new(), String::new());
        for (case, json) in json["cases"].as_array().unwrap().iter().enumerate() {
            let answer = json["answer"].as_str().unwrap().to_owned();
            answers += &format!("{answer}\n");
            shown += &format!("{answer}\n{}", details_as_text(json));
            solutions.push(Solution { case, answer, json: json.clone() });
        }
        assert_eq!(answers, wanted, "{method} --json\n{input}");
        assert_eq!(output(&format!("{method} --show"), input), shown, "{method} --show\n{input}");
    }
    solutions
}

fn details_as_text(case: &Value) -> String {
    let word = |item: &Value| match item {
        Value::Array(cell) => format!(" ({},{})", cell[0], cell[1]),
        _ => format!(" {}:{}->{}", item["card"], item["from"], item["to"]),
    };
    let line = |name: &str| match case.get(name)? {
        Value::String(letters) => Some(format!("  {name}: {letters}\n")),
        list => Some(format!("  {name}:{}\n", String::from_iter(list.as_array()?.iter().map(word)))),
    };
    ["path", "box", "moves", "taken"].into_iter().filter_map(line).collect()
}
