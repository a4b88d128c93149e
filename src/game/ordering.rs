//! Stable ordering by a key, over the standard library.

use std::cmp::Ordering;

/// Inserts into a sorted list, after every item whose key is no greater, and returns the place.
pub fn insert_by_key<T, K: Ord>(list: &mut Vec<T>, item: T, key: impl Fn(&T) -> K) -> usize {
    let item_key = key(&item);
    let place = list.partition_point(|other| key(other) <= item_key);
    list.insert(place, item);
    place
}

/// A stable sort.
pub fn sorted_by_key<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let mut list: Vec<T> = items.into_iter().collect();
    sort_by_key(&mut list, key);
    list
}

/// The same in place. The standard library's adds 4 kB to the wasm at each call; these share one.
pub(crate) fn sort_by_key<T, K: Ord>(list: &mut Vec<T>, key: impl Fn(&T) -> K) {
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
    use crate::game::random::Dice;

    #[test]
    fn it_sorts_as_the_standard_library_does_and_keeps_ties_in_order() {
        let mut dice = Dice::new(1);
        for length in 0..100 {
            let mut list: Vec<_> = (0..length).map(|place| (dice.below(9), place)).collect();
            let sorted = sorted_by_key(list.clone(), |&(key, _)| key);
            list.sort_by_key(|&(key, _)| key);
            assert_eq!(sorted, list);
        }
    }
}
