use super::methods::solutions;
use super::*;

fn deals() -> impl Strategy<Value = Vec<Vec<u64>>> {
    (1..=8u64)
        .prop_flat_map(|cards| prop::collection::vec(Just(Vec::from_iter(1..=cards)).prop_shuffle(), 1..=4))
}

/// Plays the moves on real piles, and gives their cost.
fn play(deal: &[u64], moves: &[Value]) -> u64 {
    let mut piles = Vec::from_iter(deal.iter().map(|&card| vec![card]));
    let mut cost = 0;
    for step in moves {
        let [card, from, to] = ["card", "from", "to"].map(|field| step[field].as_u64().unwrap());
        let pile = std::mem::take(&mut piles[from as usize - 1]);
        let onto = &mut piles[to as usize - 1];
        assert_eq!((pile.first(), onto.last()), (Some(&card), Some(&(card + 1))), "{step}");
        onto.extend(pile);
        cost += from.abs_diff(to);
    }
    assert!(piles.iter().any(|pile| pile.len() == deal.len()), "{piles:?}");
    cost
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_search_agrees_and_moves_are_legal(deals in deals()) {
        let input = format!("{}\n{}", deals.len(), String::from_iter(deals.iter().map(|deal| number_line(deal))));
        for solution in solutions(&format!("spider --cards {}", deals[0].len()), &["dfs"], &input) {
            let cost = play(&deals[solution.case], solution.json["moves"].as_array().unwrap());
            assert_eq!(cost.to_string(), solution.answer);
        }
    }
}
