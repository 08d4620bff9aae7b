//! The engines in a browser, where `usize` has 32 bits, the stack is small and vectors are simd128.
#![cfg(target_arch = "wasm32")]

use searchscope::{Error, Kind, Options, search, solve};
use wasm_bindgen_test::wasm_bindgen_test;

fn answer(puzzle: &str, input: &str) -> String {
    solve(puzzle, input, &Options::new()).unwrap()
}

#[wasm_bindgen_test]
fn the_vector_paths_count_exactly() {
    assert!(answer("queens", "12").ends_with("\n14200\n"));
    assert_eq!(answer("maze", "10 10 0 1 1 10 10"), "41044208702632496804\n");
    assert_eq!(answer("spider", "1\n4 9 3 10 8 6 7 1 5 2"), "20\n");
    assert_eq!(answer("pick", "1\n1 3\n1000000000000 1 1000000000000"), "2000000000000\n");
}

#[wasm_bindgen_test]
fn searches_agree_with_solvers() {
    for (puzzle, input, algorithm) in [
        ("link", "2 3\n1 2 1\n0 0 0\n1\n1 1 1 3\n0 0", "bfs"),
        ("sokoban", "1\n3 5\n0 1 3 0 0\n0 0 0 2 0\n0 4 0 1 1", "nested-bfs"),
        ("knight", "5 3 3 6 5 1 1 5", "dfs"),
        ("fork", "1 5 2 8 7 7", "iddfs"),
        ("queens", "8", "bitmask"),
    ] {
        let by_search = solve(puzzle, input, &Options::new().with("algorithm", algorithm)).unwrap();
        assert_eq!(by_search, answer(puzzle, input), "{puzzle}");
    }
}

#[wasm_bindgen_test]
fn a_very_deep_search_does_not_overflow_the_stack() {
    let options = Options::new().with("shortest", true).with("algorithm", "dfs");
    let deep = search("maze", "600 600 0 1 1 600 600", &options).unwrap().nth(600_000).unwrap();
    assert!(deep.depth > 100_000 && deep.kind != Kind::Solution, "{deep:?}");
}

#[wasm_bindgen_test]
fn a_header_past_32_bits_is_an_error_and_not_a_wrapped_size() {
    let Err(Error::Input(remark)) = solve("link", "4294967297 1\n1\n0\n0 0", &Options::new()) else {
        panic!()
    };
    assert_eq!((remark.line(), remark.column()), (1, 1));
}
