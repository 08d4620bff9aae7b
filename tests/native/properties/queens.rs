use super::methods::solutions;
use super::*;

#[test]
fn searches_agree_and_no_queen_attacks_another() {
    for (n, count) in (1..).zip([1, 0, 0, 2, 10, 4, 40, 92, 352, 724]) {
        for solution in solutions("queens", &["scan", "bitmask"], &n.to_string()) {
            let numbers = |line: &str| Vec::from_iter(line.split(' ').map(|col| col.parse::<i32>().unwrap()));
            let mut boards = Vec::from_iter(solution.answer.lines().map(numbers));
            assert_eq!(boards.pop(), Some(vec![count]));
            assert!(boards.len() == count.min(3) as usize && boards.is_sorted_by(|a, b| a < b), "{boards:?}");
            for board in boards {
                assert!(board.len() == n as usize && board.iter().all(|col| (1..=n).contains(col)));
                for slope in -1..=1 {
                    let lines =
                        Vec::from_iter((0..).zip(&board).map(|(row, col)| (slope, col + slope * row)));
                    assert!(all_differ(&lines), "{board:?}");
                }
            }
        }
    }
}
