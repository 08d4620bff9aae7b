use super::methods::solutions;
use super::*;

/// Small values make ties and zeros; large ones overflow 32 bits.
fn grid() -> impl Strategy<Value = Grid> {
    (1..=5, 1..=5, prop::sample::select(vec![0, 2, 100, 100_000, 1_000_000_000_000u64]))
        .prop_flat_map(|(rows, cols, largest)| Grid::random(rows, cols, 0..=largest))
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_search_agrees_and_choices_are_legal(grids in prop::collection::vec(grid(), 1..=8)) {
        let input = format!("{}\n{}", grids.len(), String::from_iter(grids.iter().map(Grid::text)));
        for solution in solutions("pick", &["dfs"], &input) {
            let taken = cells(&solution.json["taken"]);
            for (index, one) in taken.iter().enumerate() {
                let apart = |other: &Cell| one.0.abs_diff(other.0).max(one.1.abs_diff(other.1)) > 1;
                assert!(taken[..index].iter().all(apart), "{taken:?}");
            }
            let sum: u64 = taken.iter().map(|&at| grids[solution.case].at(at).unwrap()).sum();
            assert_eq!(sum.to_string(), solution.answer);
        }
    }
}
