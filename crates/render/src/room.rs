//! Keeps count of the unused stretches of a buffer.

use std::ops::Range;

#[derive(Default)]
pub(crate) struct Room {
    /// In order. None is empty, touches another, or reaches `end`.
    gaps: Vec<Range<usize>>,
    end: usize,
}

impl Room {
    /// Where the last stretch in use ends.
    pub(crate) fn end(&self) -> usize {
        self.end
    }

    /// From the first gap that is long enough, or else from the end.
    pub(crate) fn take(&mut self, length: usize) -> Range<usize> {
        let Some(place) = self.gaps.iter().position(|gap| gap.len() >= length) else {
            self.end += length;
            return self.end - length..self.end;
        };
        let start = self.gaps[place].start;
        self.gaps[place].start += length;
        if self.gaps[place].is_empty() {
            self.gaps.remove(place);
        }
        start..start + length
    }

    pub(crate) fn give_back(&mut self, mut stretch: Range<usize>) {
        if stretch.is_empty() {
            return;
        }
        let mut place = self.gaps.partition_point(|gap| gap.start < stretch.start);
        if self.gaps.get(place).is_some_and(|next| next.start == stretch.end) {
            stretch.end = self.gaps.remove(place).end;
        }
        if place > 0 && self.gaps[place - 1].end == stretch.start {
            place -= 1;
            stretch.start = self.gaps.remove(place).start;
        }
        if stretch.end == self.end { self.end = stretch.start } else { self.gaps.insert(place, stretch) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stretches_never_overlap_and_all_room_comes_back() {
        let (mut room, mut dice) = (Room::default(), ivyholm_grid::Dice::new(1));
        let mut held = vec![0..0; 40];
        for _ in 0..5000 {
            let which = dice.below(held.len());
            room.give_back(std::mem::take(&mut held[which]));
            let taken = room.take(dice.below(30));
            assert!(held.iter().all(|other| other.start.max(taken.start) >= other.end.min(taken.end)));
            assert!(taken.end <= room.end() && room.end() < 40 * 30);
            held[which] = taken;
        }
        for stretch in held {
            room.give_back(stretch);
        }
        assert_eq!((room.end(), room.gaps.len()), (0, 0));
    }
}
