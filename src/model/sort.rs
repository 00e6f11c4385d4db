//! Sorting for code that ends up in the page. Each use of the standard library's sorts compiles to
//! several kilobytes of its own, whereas all of these share one.

use std::cmp::Ordering;

/// Stable sorts.
pub trait CompactSort<T> {
    fn compact_sort_by(&mut self, order: impl Fn(&T, &T) -> Ordering);

    fn compact_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.compact_sort_by(|a, b| key(a).cmp(&key(b)));
    }

    fn compact_sort(&mut self)
    where
        T: Ord,
    {
        self.compact_sort_by(T::cmp);
    }
}

impl<T> CompactSort<T> for [T] {
    fn compact_sort_by(&mut self, order: impl Fn(&T, &T) -> Ordering) {
        // Size matters only in the page, but tests must run what the page runs.
        if cfg!(not(any(target_family = "wasm", debug_assertions))) {
            return self.sort_by(order);
        }
        let swaps = swaps_that_sort(self.len(), &|a, b| order(&self[a], &self[b]));
        for (place, other) in swaps.into_iter().enumerate() {
            self.swap(place, other);
        }
    }
}

/// The one copy of the sorting code.
#[inline(never)]
pub(crate) fn sorted(
    mut indices: Vec<usize>,
    order: &dyn Fn(usize, usize) -> Ordering,
) -> Vec<usize> {
    indices.sort_by(|&a, &b| order(a, b));
    indices
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps_that_sort(len: usize, order: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    if (1..len).all(|place| order(place - 1, place).is_le()) {
        return Vec::new();
    }
    let mut swaps = sorted((0..len).collect(), order);
    for place in 0..len {
        // An item that began at an earlier place has been swapped away from there.
        while swaps[place] < place {
            swaps[place] = swaps[swaps[place]];
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_sorts_as_the_standard_library_does(mut pairs: Vec<(u8, u8)>) {
            let mut expected = pairs.clone();
            expected.sort_by_key(|pair| pair.0 / 16);
            pairs.compact_sort_by_key(|pair| pair.0 / 16);
            prop_assert_eq!(pairs, expected);
        }
    }
}
