//! Numbers and times as people read them.

use rebalance_lab::model::time::write_micros;
use rebalance_lab::model::{Micros, Millis};

use super::{Phrase, t};

pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!(
            "{}{}{:03}",
            grouped(number / 1000),
            t("word.thousands"),
            number % 1000
        ),
    }
}

/// At most five characters, for tight places.
pub fn compact(number: u64) -> String {
    let units = [
        (1_000_000_000_000, "T"),
        (1_000_000_000, "G"),
        (1_000_000, "M"),
        (1000, "k"),
    ];
    match units
        .into_iter()
        .find(|(size, _)| number >= *size && number >= 10_000)
    {
        Some((size, unit)) if number < 10 * size => {
            format!("{}{unit}", tenths(number / (size / 10)))
        }
        Some((size, unit)) => format!("{}{unit}", number / size),
        None => grouped(number),
    }
}

fn tenths(tenths: u64) -> String {
    match tenths % 10 {
        0 => (tenths / 10).to_string(),
        rest => format!("{}.{rest}", tenths / 10),
    }
}

/// Small numbers as words, as in a sentence.
pub fn words(number: usize) -> Phrase {
    let word = t("word.numbers").split(' ').nth(number);
    Phrase::counting(
        word.map_or_else(|| grouped(number as u64), str::to_owned),
        number as u64,
    )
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
pub fn rate(thousandths: u64) -> String {
    let unit = match thousandths {
        0..1000 => 1,
        1000..10_000 => 10,
        10_000..100_000 => 100,
        _ => 1000,
    };
    let rounded = thousandths.saturating_add(unit / 2) / unit * unit;
    match (rounded / 1000, rounded % 1000) {
        (whole, 0) => grouped(whole),
        (whole, rest) => format!("{whole}.{rest:03}")
            .trim_end_matches('0')
            .to_owned(),
    }
}

pub fn duration(millis: Millis) -> String {
    let seconds = (millis + 500) / 1000;
    let (minutes, rest) = (seconds / 60, seconds % 60);
    let phrase = match millis {
        0..1000 => say!("time.millis", n = millis),
        1000..9950 => say!("time.seconds", n = tenths((millis + 50) / 100)),
        _ if seconds < 100 && seconds != 60 => say!("time.seconds", n = seconds),
        _ if minutes >= 120 => say!("time.hours", n = tenths(minutes / 6)),
        _ if rest == 0 || minutes >= 10 => say!("time.minutes", n = (seconds + 30) / 60),
        _ => say!("time.minutes-seconds", n = minutes, seconds = rest),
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
        _ => format!("{whole}.{}", &format!("{:03}", at % 1000)[..decimals]),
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
        let shown = [500, 1000, 10_002, 33_334, 1_234_567].map(rate);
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
