//! Shared links point at step numbers, so the order of every search's steps is a promise.
//! A changed snapshot breaks those links.

use searchscope::{Options, Step};

/// Step, kind, reason, depth and state. Sentences are left out, since they may be reworded.
fn line(step: Step) -> String {
    let json = serde_json::to_value(&step).unwrap();
    let fields = json["state"].as_object().unwrap().iter().map(|(name, value)| format!("{name}={value}"));
    let inner = if step.inner { "inner " } else { "" };
    let why = step.why.map(|why| format!(":{why}")).unwrap_or_default();
    let state = Vec::from_iter(fields).join(" ").replace('"', "");
    format!("{} {inner}{}{why} @{} {state}\n", step.step, step.kind.name(), step.depth)
}

fn pin(puzzle: &str, searches: &[&str], flag: Option<(&str, u32)>, input: &str) {
    let options = flag.map_or(Options::new(), |(name, value)| Options::new().with(name, value));
    for search in searches {
        let trace = |no_prune: bool| {
            let options = options.clone().with("algorithm", search).with("no-prune", no_prune);
            String::from_iter(searchscope::search(puzzle, input, &options).unwrap().map(line))
        };
        let name =
            [puzzle, search].into_iter().chain(flag.map(|(name, _)| name)).collect::<Vec<_>>().join("-");
        let (pruned, unpruned) = (trace(false), trace(true));
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name.as_str(), pruned);
            if unpruned != pruned {
                insta::assert_snapshot!(format!("{name}-no-prune"), unpruned);
            }
        });
    }
}

#[test]
fn link() {
    pin("link", &["dfs", "bfs"], None, "3 3\n1 0 0\n0 2 0\n0 2 1\n1\n1 1 3 3\n0 0\n");
}

#[test]
fn sokoban() {
    pin("sokoban", &["nested-bfs", "deque-bfs"], None, "1\n2 4\n0 2 0 3\n4 0 0 1\n");
}

#[test]
fn spider() {
    pin("spider", &["dfs"], Some(("cards", 4)), "1\n2 4 1 3\n");
}

#[test]
fn maze() {
    let maze = "3 3 2\n1 1 2 3\n3 1\n3 3\n";
    pin("maze", &["dfs"], None, maze);
    pin("maze", &["bfs", "dfs"], Some(("shortest", 1)), maze);
}

#[test]
fn knight() {
    let errand = "1 1 2 3 3\n1\n5 1\n";
    pin("knight", &["dfs"], None, errand);
    pin("knight", &["dfs"], Some(("no-return", 1)), errand);
}

#[test]
fn fork() {
    pin("fork", &["dfs", "bfs", "iddfs"], None, "1 5\n2 8\n6 9\n");
}

#[test]
fn queens() {
    pin("queens", &["scan", "bitmask"], None, "4\n");
}

#[test]
fn pick() {
    pin("pick", &["dfs"], None, "1\n2 3\n8 7 5\n1 3 9\n");
}
