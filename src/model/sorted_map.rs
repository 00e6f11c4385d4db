//! A map and a set in sorted vectors. Beside a `BTreeMap` they find a key in half the time, and each
//! type of them compiles to a tenth of the code. But an insertion or removal moves all that follows,
//! so one with an entry for each partition is to be collected, not built entry by entry.

use std::borrow::Borrow;
use std::iter::Zip;
use std::ops::Index;
use std::{slice, vec};

use super::CompactSort;

/// Iterates in the order of its keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SortedMap<K, V> {
    keys: Vec<K>,
    values: Vec<V>,
}

impl<K, V> Default for SortedMap<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K, V> SortedMap<K, V> {
    pub const fn new() -> Self {
        Self {
            keys: Vec::new(),
            values: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    pub fn clear(&mut self) {
        self.keys.clear();
        self.values.clear();
    }

    pub fn iter(&self) -> Zip<slice::Iter<'_, K>, slice::Iter<'_, V>> {
        self.keys.iter().zip(&self.values)
    }

    pub fn iter_mut(&mut self) -> Zip<slice::Iter<'_, K>, slice::IterMut<'_, V>> {
        self.keys.iter().zip(&mut self.values)
    }

    pub fn keys(&self) -> slice::Iter<'_, K> {
        self.keys.iter()
    }

    pub fn values(&self) -> slice::Iter<'_, V> {
        self.values.iter()
    }

    pub fn values_mut(&mut self) -> slice::IterMut<'_, V> {
        self.values.iter_mut()
    }

    pub fn retain(&mut self, keep: impl Fn(&V) -> bool) {
        let mut values = self.values.iter();
        self.keys.retain(|_| values.next().is_some_and(&keep));
        self.values.retain(keep);
    }

    pub fn into_values(self) -> vec::IntoIter<V> {
        self.values.into_iter()
    }
}

/// Where `key` is, or else where it belongs.
fn search<K: Borrow<Q>, Q: Ord + ?Sized>(keys: &[K], key: &Q) -> Result<usize, usize> {
    keys.binary_search_by(|other| other.borrow().cmp(key))
}

impl<K: Ord, V> SortedMap<K, V> {
    pub fn contains_key<Q: Ord + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        search(&self.keys, key).is_ok()
    }

    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.values.get(search(&self.keys, key).ok()?)
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        self.values.get_mut(search(&self.keys, key).ok()?)
    }

    pub fn get_or_insert_with(&mut self, key: K, value: impl FnOnce() -> V) -> &mut V {
        let place = search(&self.keys, &key).unwrap_or_else(|place| {
            self.keys.insert(place, key);
            self.values.insert(place, value());
            place
        });
        &mut self.values[place]
    }

    pub fn get_or_default(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        self.get_or_insert_with(key, V::default)
    }

    /// Gives back the value that it replaces.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        match search(&self.keys, &key) {
            Ok(place) => Some(std::mem::replace(&mut self.values[place], value)),
            Err(place) => {
                self.keys.insert(place, key);
                self.values.insert(place, value);
                None
            }
        }
    }

    pub fn remove<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
    {
        let place = search(&self.keys, key).ok()?;
        self.keys.remove(place);
        Some(self.values.remove(place))
    }
}

impl<K: Ord + Borrow<Q>, Q: Ord + ?Sized, V> Index<&Q> for SortedMap<K, V> {
    type Output = V;

    fn index(&self, key: &Q) -> &V {
        self.get(key)
            .expect("the caller knows that the key is there")
    }
}

/// Of equal keys, the last one's value is kept.
impl<K: Ord, V> FromIterator<(K, V)> for SortedMap<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        Self::from_entries(Vec::from_iter(entries))
    }
}

impl<K: Ord, V> SortedMap<K, V> {
    fn from_entries(mut entries: Vec<(K, V)>) -> Self {
        entries.compact_sort_by(|a, b| a.0.cmp(&b.0));
        let mut map = Self::new();
        for (key, value) in entries {
            if map.keys.last() == Some(&key) {
                map.values.pop();
            } else {
                map.keys.push(key);
            }
            map.values.push(value);
        }
        map
    }
}

impl<K, V> IntoIterator for SortedMap<K, V> {
    type Item = (K, V);
    type IntoIter = Zip<vec::IntoIter<K>, vec::IntoIter<V>>;

    fn into_iter(self) -> Self::IntoIter {
        self.keys.into_iter().zip(self.values)
    }
}

impl<'a, K, V> IntoIterator for &'a SortedMap<K, V> {
    type Item = (&'a K, &'a V);
    type IntoIter = Zip<slice::Iter<'a, K>, slice::Iter<'a, V>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// Distinct items, which read as a sorted slice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SortedSet<T>(Vec<T>);

impl<T> Default for SortedSet<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> SortedSet<T> {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        self.0.retain(keep);
    }
}

impl<T: Ord> SortedSet<T> {
    pub fn contains<Q: Ord + ?Sized>(&self, item: &Q) -> bool
    where
        T: Borrow<Q>,
    {
        search(&self.0, item).is_ok()
    }

    /// Says whether the item is new.
    pub fn insert(&mut self, item: T) -> bool {
        let vacancy = search(&self.0, &item).err();
        vacancy.map(|place| self.0.insert(place, item)).is_some()
    }

    /// Says whether the item was there.
    pub fn remove(&mut self, item: &T) -> bool {
        let place = search(&self.0, item).ok();
        place.map(|place| self.0.remove(place)).is_some()
    }

    fn from_items(mut items: Vec<T>) -> Self {
        items.compact_sort();
        items.dedup();
        Self(items)
    }
}

impl<T> std::ops::Deref for SortedSet<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Ord> FromIterator<T> for SortedSet<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::from_items(Vec::from_iter(items))
    }
}

impl<T: Ord> Extend<T> for SortedSet<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.0.extend(items);
        *self = Self::from_items(std::mem::take(&mut self.0));
    }
}

impl<T> IntoIterator for SortedSet<T> {
    type Item = T;
    type IntoIter = vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a SortedSet<T> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn they_agree_with_the_standard_library(first: Vec<(u8, u8)>, changes: Vec<(u8, Option<u8>)>) {
            let mut map = SortedMap::from_iter(first.clone());
            let mut expected_map = BTreeMap::from_iter(first.clone());
            let mut set = SortedSet::from_iter(first.iter().map(|entry| entry.0));
            let mut expected_set = BTreeSet::from_iter(first.iter().map(|entry| entry.0));
            for (key, value) in changes {
                if let Some(value) = value {
                    prop_assert_eq!(map.insert(key, value), expected_map.insert(key, value));
                    prop_assert_eq!(set.insert(key), expected_set.insert(key));
                } else {
                    prop_assert_eq!(map.remove(&key), expected_map.remove(&key));
                    prop_assert_eq!(set.remove(&key), expected_set.remove(&key));
                }
            }
            prop_assert_eq!(Vec::from_iter(map), Vec::from_iter(expected_map));
            prop_assert_eq!(Vec::from_iter(set), Vec::from_iter(expected_set));
        }
    }
}
