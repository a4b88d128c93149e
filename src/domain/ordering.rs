//! Stable ordering by a key, over the standard library.

use std::cmp::Ordering;

/// A stable sort. The standard library's adds 4 kB to the wasm at each call; these share one.
pub fn sort_by_key<T, K: Ord>(list: &mut Vec<T>, key: impl Fn(&T) -> K) {
    let keys: Vec<K> = list.iter().map(key).collect();
    let places = sorted_places(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
    let mut items: Vec<Option<T>> = list.drain(..).map(Some).collect();
    list.extend(places.into_iter().filter_map(|place| items[place].take()));
}

fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&one, &other| compare(one, other));
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::Dice;

    #[test]
    fn it_sorts_as_the_standard_library_does_and_keeps_ties_in_order() {
        let mut dice = Dice::new(1);
        for length in 0..100 {
            let mut list: Vec<_> = (0..length).map(|place| (dice.below(9), place)).collect();
            let mut sorted = list.clone();
            sort_by_key(&mut sorted, |&(key, _)| key);
            list.sort_by_key(|&(key, _)| key);
            assert_eq!(sorted, list);
        }
    }
}
