//! The one sort that the game uses. The standard library's is compiled anew for each type and key, and each copy costs
//! the web page over a kilobyte.

/// Sorts by a number that is worked out once for each item. Items with the same number keep their order.
pub fn sort_by_number<T>(items: &mut [T], number: impl FnMut(&T) -> i64) {
    for (place, other) in swaps_that_sort(items.iter().map(number).zip(0..).collect()).into_iter().enumerate() {
        items.swap(place, other);
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps_that_sort(mut numbered: Vec<(i64, usize)>) -> Vec<usize> {
    numbered.sort_unstable();
    let mut swaps = Vec::with_capacity(numbered.len());
    for (_, mut from) in numbered {
        // An item from an earlier place has been swapped out of it since.
        while from < swaps.len() {
            from = swaps[from];
        }
        swaps.push(from);
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;

    #[test]
    fn it_agrees_with_a_stable_sort() {
        let mut dice = Dice::new(1);
        for length in 0..200 {
            let mut items: Vec<_> = (0..length).map(|serial| (dice.below(20) as i64 - 10, serial)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|&(number, _)| number);
            sort_by_number(&mut items, |&(number, _)| number);
            assert_eq!(items, expected);
        }
    }
}
