//! The card of a comparison that was opened in the playground, and what has become of it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Record, record};

#[derive(Clone, Debug, PartialEq)]
pub struct OpenedSide {
    /// Packed.
    pub comparison: String,
    pub place: usize,
    /// Fingerprints of the card's scenario, and of each that the user has made of it since.
    lineage: Vec<u64>,
}

impl OpenedSide {
    pub fn new(comparison: &str, place: usize, packed: &str) -> Self {
        Self {
            comparison: comparison.to_owned(),
            place,
            lineage: vec![fingerprint(packed)],
        }
    }

    pub fn led_to(&self, packed: &str) -> bool {
        self.lineage.contains(&fingerprint(packed))
    }

    pub fn follow_change(&mut self, before: &str, after: &str) {
        if self.led_to(before) && !self.led_to(after) {
            self.lineage.push(fingerprint(after));
        }
    }

    pub(super) fn read(comparison: &str, place: &str, lineage: &[&str]) -> Option<Self> {
        Some(Self {
            comparison: comparison.to_owned(),
            place: place.parse().ok()?,
            lineage: lineage
                .iter()
                .filter_map(|text| text.parse().ok())
                .collect(),
        })
    }

    pub(super) fn record(&self) -> Record {
        let mut record = record("side", &[&self.comparison, &self.place]);
        record.extend(self.lineage.iter().map(u64::to_string));
        record
    }
}

fn fingerprint(packed: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(packed)
}
