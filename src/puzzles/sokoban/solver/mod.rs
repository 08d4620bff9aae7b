//! A 0-1 breadth-first search over the places of box and player.

use std::collections::{BTreeMap, VecDeque};

use super::rules::{Room, Rooms};
use crate::grid::{Dir, Spot};

pub fn fewest_pushes(rooms: &Rooms, _progress: &mut dyn FnMut(f64)) -> Vec<Option<u32>> {
    (0..rooms.count()).map(|index| Some(box_path(&rooms.room(index))?.len() as u32 - 1)).collect()
}

pub fn box_path(room: &Room) -> Option<Vec<Spot>> {
    let mut path: Vec<Spot> = search(room)?.into_iter().map(|state| state.0).collect();
    path.dedup();
    Some(path)
}

pub fn play(room: &Room, _box_path: &[Spot]) -> Vec<(Spot, Spot)> {
    search(room).unwrap_or_default()
}

fn search(room: &Room) -> Option<Vec<(Spot, Spot)>> {
    let mut came_from = BTreeMap::new();
    let mut queue = VecDeque::from([((room.cargo, room.player), None)]);
    while let Some((state @ (cargo, player), from)) = queue.pop_front() {
        if came_from.contains_key(&state) {
            continue;
        }
        came_from.insert(state, from);
        if cargo == room.target {
            let mut states: Vec<_> = std::iter::successors(Some(state), |state| came_from[state]).collect();
            states.reverse();
            return Some(states);
        }
        for dir in Dir::ALL {
            let to = player.toward(dir);
            if to != cargo && room.is_floor(to) {
                queue.push_front(((cargo, to), Some(state)));
            } else if to == cargo && room.is_floor(to.toward(dir)) {
                queue.push_back(((to.toward(dir), to), Some(state)));
            }
        }
    }
    None
}
