//! Numbers and times as people read them.

use rebalance_lab::model::time::write_micros;
use rebalance_lab::model::{Micros, Millis};

use super::{Number, Phrase, phrase, t};

pub fn grouped(number: u64) -> String {
    phrase(number).to_string()
}

/// At most five characters, for tight places.
pub fn compact(number: u64) -> String {
    let (size, key) = match number {
        ..10_000 => return grouped(number),
        10_000..1_000_000 => (1000, "compact-thousands"),
        1_000_000..1_000_000_000 => (1_000_000, "compact-millions"),
        1_000_000_000..1_000_000_000_000 => (1_000_000_000, "compact-billions"),
        _ => (1_000_000_000_000, "compact-trillions"),
    };
    let short = match number < 10 * size {
        true => tenths(number / (size / 10)),
        false => (number / size).into(),
    };
    say!(key, n = short).to_string()
}

fn tenths(tenths: u64) -> Number {
    Number::decimal(tenths, 1)
}

/// A small number in words, where the message cannot know that it gets a number.
pub fn words(number: usize) -> Phrase {
    say!("number-in-words", n = number).counting(number)
}

/// Keeps the fraction of a time under 10 ms.
pub fn fine_duration(micros: Micros) -> String {
    if micros < 10_000 && !micros.is_multiple_of(1000) {
        write_micros(micros)
    } else {
        duration(micros / 1000)
    }
}

/// Records a second, from thousandths, to about three figures.
pub fn rate(thousandths: u64) -> Number {
    let unit = match thousandths {
        0..1000 => 1,
        1000..10_000 => 10,
        10_000..100_000 => 100,
        _ => 1000,
    };
    Number::decimal(thousandths.saturating_add(unit / 2) / unit * unit, 3)
}

pub fn duration(millis: Millis) -> String {
    let seconds = (millis + 500) / 1000;
    let (minutes, rest) = (seconds / 60, seconds % 60);
    let phrase = match millis {
        0..1000 => say!("time-millis", n = millis),
        1000..9950 => say!("time-seconds", n = tenths((millis + 50) / 100)),
        _ if seconds < 100 && seconds != 60 => say!("time-seconds", n = seconds),
        _ if minutes >= 120 => say!("time-hours", n = tenths(minutes / 6)),
        _ if rest == 0 || minutes >= 10 => say!("time-minutes", n = (seconds + 30) / 60),
        _ => say!("time-minutes-seconds", n = minutes, seconds = rest),
    };
    phrase.to_string()
}

/// `1:08`, with as many decimals of a second as asked for, up to three.
pub fn clock(at: Millis, decimals: usize) -> String {
    let (hours, minutes, seconds) = (at / 3_600_000, at / 60_000 % 60, at / 1000 % 60);
    let whole = match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    };
    match decimals {
        0 => whole,
        _ => {
            let fraction = &format!("{:03}", at % 1000)[..decimals];
            [&whole, t("number-decimal-separator"), fraction].concat()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_keep_two_or_three_figures() {
        let shown = [
            12, 3000, 3049, 9960, 45_000, 60_000, 252_400, 300_000, 9_000_000,
        ]
        .map(duration);
        let expected = [
            "12 ms",
            "3 s",
            "3 s",
            "10 s",
            "45 s",
            "1 min",
            "4 min 12 s",
            "5 min",
            "2.5 h",
        ];
        assert_eq!(shown.map(|it| it.replace('\u{a0}', " ")), expected);
    }

    #[test]
    fn rates_keep_three_figures() {
        let shown =
            [500, 1000, 10_002, 33_334, 1_234_567].map(|each| phrase(rate(each)).to_string());
        assert_eq!(shown, ["0.5", "1", "10", "33.3", "1,235"]);
    }

    #[test]
    fn large_numbers_are_grouped_or_shortened() {
        assert_eq!([999, 1_002_003].map(grouped), ["999", "1,002,003"]);
        assert_eq!(
            [9999, 27_400, 1_250_000].map(compact),
            ["9,999", "27k", "1.2M"]
        );
        assert_eq!(clock(3_668_450, 1), "1:01:08.4");
    }
}
