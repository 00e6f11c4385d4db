//! What has been typed into a page, as parameters of the address.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inputs(Vec<(String, String)>);

impl Inputs {
    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.0.iter().find(|(known, _)| known == name);
        found.map(|(_, value)| value.as_str())
    }

    /// `None` leaves the input at its default.
    pub fn set(&mut self, name: &str, value: Option<String>) {
        self.0.retain(|(known, _)| known != name);
        self.0.extend(value.map(|value| (name.to_owned(), value)));
    }

    /// Sets an input from its parameter.
    pub fn read(&mut self, name: &str, escaped: &str) {
        let value = percent_decode_str(escaped).decode_utf8_lossy();
        self.set(name, Some(value.into_owned()));
    }

    /// Each as `name=value`.
    pub fn parameters(&self) -> impl Iterator<Item = String> {
        let escaped = |value| utf8_percent_encode(value, ESCAPED);
        (self.0.iter()).map(move |(name, value)| format!("{name}={}", escaped(value)))
    }
}
