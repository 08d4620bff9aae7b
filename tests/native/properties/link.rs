use super::methods::solutions;
use super::*;

/// Most queries join tiles of one kind, so that the path decides.
fn board() -> impl Strategy<Value = (Grid, Vec<[Cell; 2]>)> {
    let parts = (1..=7, 1..=7).prop_flat_map(|(rows, cols)| {
        let tiles = Grid::random(rows, cols, prop_oneof![10 => Just(0), 1 => 1..=2u64]);
        (tiles, prop::collection::vec([cell(rows, cols), cell(rows, cols)], 1..=8))
    });
    parts.prop_map(|(mut grid, queries)| {
        queries.iter().take(4).flatten().for_each(|&at| grid.set(at, 1));
        (grid, queries)
    })
}

fn check_path(grid: &Grid, [first, second]: [Cell; 2], path: &[Cell]) {
    assert!(first != second && grid.at(first) != Some(0) && grid.at(first) == grid.at(second));
    assert_eq!((path[0], path[path.len() - 1]), (first, second));
    assert!(is_walk(path) && all_differ(path), "{path:?}");
    assert!(path[1..path.len() - 1].iter().all(|&at| grid.at(at) == Some(0)), "{path:?}");
    assert!(moves(path).windows(2).filter(|pair| pair[0] != pair[1]).count() <= 2, "{path:?}");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn searches_agree_and_paths_are_legal(boards in prop::collection::vec(board(), 1..=8), order in order()) {
        let (mut input, mut cases) = (String::new(), Vec::new());
        for (grid, queries) in &boards {
            input += &format!("{}{}\n{}", grid.text(), queries.len(), cell_lines(queries.as_flattened()));
            cases.extend(queries.iter().map(|&query| (grid, query)));
        }
        for solution in solutions(&format!("link --order {order}"), &["dfs", "bfs"], &(input + "0 0\n")) {
            let (grid, query) = cases[solution.case];
            match solution.json.get("path") {
                Some(path) => {
                    assert_eq!(solution.answer, "YES");
                    check_path(grid, query, &cells(path));
                }
                None => assert_eq!(solution.answer, "NO"),
            }
        }
    }
}
