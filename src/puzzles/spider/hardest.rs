//! Large inputs of `spider`: the slowest that the judge allows, and several as one.

use super::{CARDS, rules, write};
use crate::input::Reader;
use crate::settings::Settings;

/// The judge states no limit. Past its ten cards, each one more multiplies a search's work by ten or more.
pub fn most_deals(settings: &Settings) -> usize {
    if settings.value(CARDS) <= 10 { 20 } else { 2 }
}

/// A deal on which the bound cuts late: the highest card is far from the next, and moves last.
pub fn deal(cards: usize) -> Vec<u16> {
    (0..cards).map(|place| if place == 0 { cards } else { place } as u16).collect()
}

pub fn input(settings: &Settings) -> String {
    let cards = settings.value(CARDS) as usize;
    write::text(cards, &deal(cards).repeat(most_deals(settings)))
}

pub fn joined(inputs: &[&str], settings: &Settings) -> Option<String> {
    let (cards, mut faces) = (settings.value(CARDS) as usize, Vec::new());
    for input in inputs {
        let deals = rules::read(&mut Reader::new(input.as_bytes()), cards).ok()?;
        for index in 0..deals.count() {
            faces.extend_from_slice(deals.deal(index));
        }
    }
    Some(write::text(cards, &faces))
}
