use super::methods::{Solution, solutions};
use super::*;

#[derive(Clone, Debug)]
struct Maze {
    rows: i32,
    cols: i32,
    start: Cell,
    goal: Cell,
    obstacles: Vec<Cell>,
}

fn maze(longest_side: i32) -> impl Strategy<Value = Maze> {
    (1..=longest_side, 1..=longest_side).prop_flat_map(|(rows, cols)| {
        let obstacles = prop::collection::vec(cell(rows, cols), 0..=(rows * cols / 3) as usize);
        (cell(rows, cols), cell(rows, cols), obstacles).prop_map(move |(start, goal, mut obstacles)| {
            obstacles.retain(|&at| at != start);
            Maze { rows, cols, start, goal, obstacles }
        })
    })
}

impl Maze {
    fn solutions(&self, flags: &str, searches: &[&str]) -> Vec<Solution> {
        let cells = cell_lines(&[self.start, self.goal]) + &cell_lines(&self.obstacles);
        let input = format!("{} {} {}\n{cells}", self.rows, self.cols, self.obstacles.len());
        solutions(&format!("maze {flags}"), searches, &input)
    }

    /// How many moves the shown path has, which must be legal.
    fn moves_shown(&self, solution: &Solution) -> Option<usize> {
        let path = cells(solution.json.get("path")?);
        assert_eq!((path[0], path[path.len() - 1]), (self.start, self.goal));
        assert!(is_walk(&path) && all_differ(&path), "{path:?}");
        let on_board = |at: &Cell| (1..=self.rows).contains(&at.0) && (1..=self.cols).contains(&at.1);
        assert!(path.iter().all(|at| on_board(at) && !self.obstacles.contains(at)), "{path:?}");
        Some(path.len() - 1)
    }

    fn check_shortest(&self, order: &str, searches: &[&str]) {
        for solution in self.solutions(&format!("--shortest --order {order}"), searches) {
            let moves = self.moves_shown(&solution).map_or("-1".into(), |moves| moves.to_string());
            assert_eq!(moves, solution.answer);
        }
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn counts_agree_and_paths_are_legal(maze in maze(5), order in order()) {
        for solution in maze.solutions(&format!("--order {order}"), &["dfs"]) {
            assert_eq!(maze.moves_shown(&solution).is_none(), solution.answer == "0");
        }
    }

    #[test]
    fn shortest_paths_agree_and_are_legal(maze in maze(5), order in order()) {
        maze.check_shortest(&order, &["bfs", "dfs"]);
    }

    #[test]
    fn bfs_agrees_on_mazes_too_large_for_dfs(maze in maze(40), order in order()) {
        maze.check_shortest(&order, &["bfs"]);
    }
}
