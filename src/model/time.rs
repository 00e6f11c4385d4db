//! Simulated time and record rates. Both are integers, so that every platform agrees.

use std::fmt;
use std::str::FromStr;

use super::decimal::parse_decimal;
use crate::problem::Flaw;

pub type Millis = u64;
/// Only the time for one record is finer than a millisecond.
pub type Micros = u64;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const HOUR: Millis = 60 * MINUTE;

/// Reads a duration such as `250us`, `1.5s` or `1m 30s`.
pub(crate) fn parse_micros(text: &str) -> Result<Micros, Flaw> {
    if may_overflow(text) {
        return Err(Flaw::TimeTooLong(text.into()));
    }
    // Lower case, because `5M` would otherwise be five months.
    let duration = humantime::parse_duration(&text.trim().to_ascii_lowercase())
        .map_err(|_| Flaw::NotATime(text.into()))?;
    u64::try_from(duration.as_micros()).map_err(|_| Flaw::TimeTooLong(text.into()))
}

/// `humantime` panics when several parts add up to exactly 2⁶⁴ seconds, which is 5.8 × 10¹¹ years.
fn may_overflow(text: &str) -> bool {
    let compact: String = text.split_whitespace().collect();
    let numbers = compact.split(char::is_alphabetic).filter_map(parse_decimal);
    numbers.clone().count() > 1 && numbers.sum::<f64>() > 5e11
}

pub fn parse_millis(text: &str) -> Result<Millis, Flaw> {
    let micros = parse_micros(text)?;
    if micros % 1000 == 0 {
        Ok(micros / 1000)
    } else {
        Err(Flaw::NotWholeMilliseconds(text.into()))
    }
}

/// Writes a duration in the largest unit that keeps it whole.
pub fn write_millis(millis: Millis) -> String {
    let units = [(HOUR, "h"), (MINUTE, "m"), (SECOND, "s")];
    match units.iter().find(|(size, _)| millis.is_multiple_of(*size)) {
        _ if millis == 0 => "0s".to_owned(),
        Some((size, unit)) => format!("{}{unit}", millis / size),
        None => format!("{millis}ms"),
    }
}

pub fn write_micros(micros: Micros) -> String {
    if micros.is_multiple_of(1000) {
        write_millis(micros / 1000)
    } else {
        format!("{micros}us")
    }
}

/// Records a second, to three decimal places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rate {
    thousandths: u64,
}

impl Rate {
    pub const MAX_PER_SECOND: u64 = 1_000_000_000;

    pub fn per_second(records: u32) -> Self {
        Self {
            thousandths: u64::from(records).min(Self::MAX_PER_SECOND) * 1000,
        }
    }

    /// Thousandths of a record each second, which is also millionths each millisecond.
    pub fn thousandths(self) -> u64 {
        self.thousandths
    }

    pub fn is_zero(self) -> bool {
        self.thousandths == 0
    }
}

impl FromStr for Rate {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<Self, Flaw> {
        let number = text.trim().trim_end_matches("/s").replace('_', "");
        let per_second = parse_decimal(&number).ok_or_else(|| Flaw::NotARate(text.into()))?;
        if per_second != 0.0 && !(0.001..=Self::MAX_PER_SECOND as f64).contains(&per_second) {
            return Err(Flaw::RateOutOfRange {
                text: text.into(),
                most: Self::MAX_PER_SECOND,
            });
        }
        let thousandths = (per_second * 1000.0).round() as u64;
        Ok(Self { thousandths })
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = format!("{}.{:03}", self.thousandths / 1000, self.thousandths % 1000);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}
