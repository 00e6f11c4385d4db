//! One layer of settings: those that a group, a consumer or an event states.

use std::marker::PhantomData;

use super::values::same_word;
use super::{Configurable, Key};
use crate::model::{ConsumerConfig, Strategy};
use crate::problem::{Flaw, unknown};

/// Holds only values that their keys accept, each in its one written form.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings<C = ConsumerConfig> {
    /// By index into the table of keys, ascending.
    values: Vec<(usize, String)>,
    /// Kept, but not in force, because they belong to the other protocol.
    aside: Vec<(usize, String)>,
    config: PhantomData<fn() -> C>,
}

impl Settings {
    pub fn of_strategy(strategy: Strategy) -> Self {
        let mut settings = Self::default();
        settings
            .set("strategy", strategy.name())
            .expect("a strategy's own name reads back");
        settings
    }
}

impl<C: Configurable> Settings<C> {
    pub fn is_empty(&self) -> bool {
        self.values.is_empty() && self.aside.is_empty()
    }

    /// The settings that are kept for when the group is switched back to the other protocol.
    #[doc(hidden)]
    pub fn set_aside(&self) -> impl Iterator<Item = (&'static Key<C>, &str)> {
        self.aside
            .iter()
            .map(|(index, value)| (&C::KEYS[*index], value.as_str()))
    }

    pub(super) fn put_aside(&mut self, other: Self) {
        self.aside = other.values;
    }

    pub(super) fn aside_only(&self) -> Self {
        Self {
            values: self.aside.clone(),
            ..Self::default()
        }
    }

    /// Sets aside the settings that do not suit, and takes back those that do. `suits` is also told
    /// whether a setting is aside now.
    pub(super) fn keep_in_force(&mut self, suits: impl Fn(&str, &str, bool) -> bool) {
        let (mut unsuited, in_force) = (Self::default(), self.values.len());
        let all = [&mut self.values, &mut self.aside].map(std::mem::take);
        for (place, (index, value)) in all.concat().into_iter().enumerate() {
            let name = C::KEYS[index].name;
            let home = if suits(name, &value, place >= in_force) {
                &mut *self
            } else {
                &mut unsuited
            };
            home.unset(name);
            home.insert(index, value);
        }
        self.put_aside(unsuited);
    }

    #[doc(hidden)]
    pub fn iter(&self) -> impl Iterator<Item = (&'static Key<C>, &str)> {
        self.values
            .iter()
            .map(|(index, value)| (&C::KEYS[*index], value.as_str()))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter()
            .find(|(key, _)| key.name == name)
            .map(|(_, value)| value)
    }

    /// Sets a key, in place of any other that decides the same thing.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), Flaw> {
        let (index, value) = Self::read(name, text)?;
        self.unset(C::KEYS[index].name);
        self.insert(index, value);
        Ok(())
    }

    /// Removes a key, and any other that decides the same thing.
    pub fn unset(&mut self, name: &str) {
        self.values
            .retain(|(index, _)| !Self::are_rivals(C::KEYS[*index].name, name));
    }

    /// Sets a key as a file does, where it must agree with the keys beside it.
    pub(super) fn add(&mut self, name: &str, text: &str) -> Result<(), Flaw> {
        let (index, value) = Self::read(name, text)?;
        let key = &C::KEYS[index];
        for (other, its_value) in self.iter() {
            let (new, old) = ((key, value.as_str()), (other, its_value));
            let agree = || Self::config_of([new, old]) == Self::config_of([old, new]);
            if Self::are_rivals(key.name, other.name) && !agree() {
                return Err(Flaw::Contradicts {
                    key: other.name,
                    value: its_value.into(),
                });
            }
        }
        self.values.retain(|(other, _)| *other != index);
        self.insert(index, value);
        Ok(())
    }

    /// Lays `other` over these settings.
    pub fn overlay(&mut self, other: &Self) {
        self.give_way_to(other);
        for (index, value) in &other.values {
            self.insert(*index, value.clone());
        }
    }

    /// Drops whatever `other` decides.
    pub(crate) fn give_way_to(&mut self, other: &Self) {
        for (key, _) in other.iter() {
            self.unset(key.name);
            self.aside
                .retain(|(index, _)| !Self::are_rivals(C::KEYS[*index].name, key.name));
        }
    }

    pub fn apply(&self, mut config: C) -> C {
        for (key, value) in self.iter() {
            (key.apply)(&mut config, value).expect("values were checked when they were set");
            config.after_setting(key.name);
        }
        config
    }

    pub(super) fn key(name: &str) -> Option<&'static Key<C>> {
        C::KEYS.iter().find(|key| same_word(key.name, name))
    }

    fn read(name: &str, text: &str) -> Result<(usize, String), Flaw> {
        let Some(index) = C::KEYS.iter().position(|key| same_word(key.name, name)) else {
            let names: Vec<_> = C::KEYS.iter().map(|key| key.name).collect();
            return Err(unknown(Flaw::UnknownSetting, name, &names));
        };
        let mut config = C::default();
        (C::KEYS[index].apply)(&mut config, text)?;
        Ok((index, C::KEYS[index].value_in(&config)))
    }

    fn insert(&mut self, index: usize, value: String) {
        let place = self.values.partition_point(|(other, _)| *other < index);
        self.values.insert(place, (index, value));
    }

    fn are_rivals(a: &str, b: &str) -> bool {
        a == b
            || C::RIVALS
                .iter()
                .any(|set| set.contains(&a) && set.contains(&b))
    }

    fn config_of(values: [(&Key<C>, &str); 2]) -> Result<C, Flaw> {
        let mut config = C::default();
        for (key, value) in values {
            (key.apply)(&mut config, value)?;
        }
        Ok(config)
    }
}
