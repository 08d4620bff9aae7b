//! A stack whose top is a plain `Vec`, and whose depths are frozen into shared chunks.

use std::ops::Index;
use std::rc::Rc;

use super::{CHUNK, Charge, Chunk};

pub struct Pile<T> {
    frozen: Vec<Rc<Chunk<T>>>,
    /// Empty only if the whole pile is.
    top: Vec<T>,
    _charge: Charge,
}

impl<T: Copy> Pile<T> {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.frozen.len() * CHUNK + self.top.len()
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.top.is_empty()
    }

    #[inline(always)]
    pub fn last_mut(&mut self) -> Option<&mut T> {
        self.top.last_mut()
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        if self.top.len() == self.top.capacity() {
            self.make_room();
        }
        // Tested again, so that the compiler sees that the push cannot grow the vector.
        if self.top.len() < self.top.capacity() {
            self.top.push(item);
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        let item = self.top.pop();
        if self.top.is_empty() && !self.frozen.is_empty() {
            self.thaw();
        }
        item
    }

    #[inline(always)]
    pub fn truncate(&mut self, len: usize) {
        while !self.frozen.is_empty() && len <= self.frozen.len() * CHUNK {
            self.top.clear();
            self.thaw();
        }
        self.top.truncate(len - self.frozen.len() * CHUNK);
    }

    pub fn clear(&mut self) {
        self.frozen.clear();
        self.top.clear();
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator {
        (0..self.len()).map(|index| &self[index])
    }

    /// Freezing only half leaves room both ways, so that pushing and popping at the edge copies nothing.
    #[cold]
    #[inline(never)]
    fn make_room(&mut self) {
        if self.top.len() < 2 * CHUNK {
            return self.top.reserve_exact(self.top.len().max(8).min(2 * CHUNK - self.top.len()));
        }
        self.frozen.push(Rc::new(Chunk::new(|index| self.top[index])));
        self.top.drain(..CHUNK);
    }

    #[cold]
    #[inline(never)]
    fn thaw(&mut self) {
        if let Some(chunk) = self.frozen.pop() {
            self.top.extend_from_slice(&chunk.items);
        }
    }

    fn charge(&self) -> Charge {
        Charge::new(size_of_val(&self.frozen[..]) + size_of_val(&self.top[..]))
    }
}

impl<T> Default for Pile<T> {
    fn default() -> Self {
        Self { frozen: Vec::new(), top: Vec::new(), _charge: Charge::default() }
    }
}

impl<T> Index<usize> for Pile<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        match self.frozen.get(index / CHUNK) {
            Some(chunk) => &chunk.items[index % CHUNK],
            None => &self.top[index - self.frozen.len() * CHUNK],
        }
    }
}

impl<T: Copy> Clone for Pile<T> {
    fn clone(&self) -> Self {
        Self { frozen: self.frozen.clone(), top: self.top.clone(), _charge: self.charge() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.frozen.clone_from(&source.frozen);
        self.top.clone_from(&source.top);
        self._charge = source.charge();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn behaves_as_a_vec_across_chunk_edges() {
        let (mut pile, mut model) = (Pile::default(), Vec::new());
        for (grow, keep) in [(2000, 3 * CHUNK), (10, CHUNK + 1), (700, CHUNK), (900, 0), (600, 513)] {
            for item in 0..grow {
                pile.push(item);
                model.push(item);
            }
            let (checkpoint, then) = (pile.clone(), model.clone());
            pile.truncate(keep);
            model.truncate(keep);
            assert_eq!(
                (pile.pop(), pile.pop(), pile.last_mut()),
                (model.pop(), model.pop(), model.last_mut())
            );
            assert!(pile.iter().eq(&model) && checkpoint.iter().eq(&then));
        }
    }
}
