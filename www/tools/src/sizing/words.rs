//! Exact amounts as people read them.

use rebalance_lab::model::{Micros, Millis};
use rebalance_lab::sizing::Fraction;
use view::words::{Phrase, phrase};

pub fn number(value: Fraction) -> Phrase {
    let (number, is_exact) = value.to_decimal();
    let written = if is_exact {
        phrase(number)
    } else {
        say!("sizing-cut-short", n = number)
    };
    written.counting(number)
}

pub fn micros(time: Micros) -> String {
    seconds(Fraction::from(time) / 1_000_000.into())
}

pub fn millis(time: Millis) -> String {
    micros(time * 1000)
}

/// Exact below a minute, and from there on rounded up to the second.
pub fn seconds(time: Fraction) -> String {
    let whole = time.ceil();
    if time < 1.into() {
        return say!("time-millis", n = number(time * 1000.into())).to_string();
    } else if whole < 60 {
        return say!("time-seconds", n = number(time)).to_string();
    }
    let parts = [
        ("sizing-days", whole / 86_400),
        ("time-hours", whole / 3600 % 24),
        ("time-minutes", whole / 60 % 60),
        ("time-seconds", whole % 60),
    ];
    let parts = parts.into_iter().filter(|(_, count)| *count > 0);
    let parts = parts.map(|(key, count)| say!(key, n = u64::try_from(count).unwrap_or(u64::MAX)));
    let joined = parts
        .reduce(|larger, smaller| say!("sizing-time-parts", larger = larger, smaller = smaller));
    joined.unwrap_or_default().to_string()
}

/// Whole records.
pub fn records(count: Fraction) -> Phrase {
    phrase(u64::try_from(count.ceil()).unwrap_or(u64::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_that_goes_on_is_marked() {
        let shown = [(5, 2), (10_000, 3), (1, 3000), (7, 1)].map(|(above, below): (u64, u64)| {
            number(Fraction::from(above) / below.into()).to_string()
        });
        assert_eq!(shown, ["2.5", "3,333.33…", "0.0003…", "7"]);
    }

    #[test]
    fn times_lose_no_unit() {
        let shown = [250, 50_000, 1_500_000, 450_000_000, 90_001_000_001].map(micros);
        let expected = ["0.25 ms", "50 ms", "1.5 s", "7 min 30 s", "1 d 1 h 2 s"];
        assert_eq!(shown.map(|it| it.replace('\u{a0}', " ")), expected);
    }
}
