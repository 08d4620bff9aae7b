use std::collections::HashSet;

use super::methods::solutions;
use super::*;

fn route(line: &str) -> Vec<Cell> {
    let digits = Vec::from_iter(line.chars().filter_map(|digit| Some(digit.to_digit(10)? as i32)));
    digits.chunks(2).map(|pair| (pair[0], pair[1])).collect()
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_search_agrees_and_routes_are_legal(
        [start, target] in [cell(9, 9), cell(9, 9)],
        most_jumps in 0..=6usize,
        mut pieces in prop::collection::vec(cell(9, 9), 0..20),
        no_return: bool,
    ) {
        pieces.retain(|&at| at != start);
        let ends = cell_lines(&[start, target]);
        let input = format!("{ends}{most_jumps}\n{}\n{}", pieces.len(), cell_lines(&pieces));
        let puzzle = if no_return { "knight --no-return" } else { "knight" };
        // All methods print the same text, so the first stands for them all.
        let listed = solutions(puzzle, &["dfs"], &input).swap_remove(0).answer;
        let mut lines = Vec::from_iter(listed.lines());
        let count = lines.pop().unwrap();
        assert_eq!(count, HashSet::<&&str>::from_iter(&lines).len().to_string());
        assert_eq!(count, solutions(&format!("{puzzle} --count"), &["dfs"], &input)[0].answer);
        for route in lines.into_iter().map(route) {
            let jumps = route.len() - 1;
            assert!(route[0] == start && jumps <= most_jumps, "{route:?}");
            assert_eq!(route.iter().position(|&at| at == target), Some(jumps), "{route:?}");
            assert!(route.windows(2).all(|pair| is_jump(pair[0], pair[1])), "{route:?}");
            assert!(route.iter().all(|at| at.0 > 0 && at.1 > 0 && !pieces.contains(at)), "{route:?}");
            assert!(all_differ(&route[usize::from(!no_return)..]), "{route:?}");
        }
    }
}
