//! How wide text is, and how it is made to fit.
//!
//! Layout cannot measure the reader's font, so it reckons with a wide one. `widths.json` lists
//! texts with their regular and bold widths at size 100, which `tests/browser/labels.spec.js`
//! compares with what Chromium draws.

/// No label is set smaller than this to make it fit.
const SMALLEST: f64 = 13.0;
const JOINER: char = '\u{200d}';

/// A number is short for the regular font of that size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f64,
    is_bold: bool,
}

impl From<f64> for Font {
    fn from(size: f64) -> Self {
        Self {
            size,
            is_bold: false,
        }
    }
}

/// For a weight of 600 or more.
pub fn bold(size: f64) -> Font {
    Font {
        size,
        is_bold: true,
    }
}

impl Font {
    fn width(self, text: &str) -> f64 {
        let stretch = if self.is_bold { 1.12 } else { 1.0 };
        let ems = text.chars().map(|letter| match letter {
            '\u{2e80}'..='\u{3098}' | '\u{309b}'..='\u{d7a3}' | '\u{ff00}'..='\u{ffef}' => 1.0,
            _ => ems(letter) * stretch,
        });
        ems.sum::<f64>() * self.size
    }

    fn cut(self, text: &str, width: f64) -> String {
        if self.width(text) <= width {
            return text.to_owned();
        }
        let letters = letters(text);
        let cut = |kept: usize| {
            let start = letters[..kept.div_ceil(2)].concat();
            let end = letters[letters.len() - kept / 2..].concat();
            format!("{start}…{end}")
        };
        let mut cuts = (1..letters.len().min(80)).rev().map(cut);
        cuts.find(|cut| self.width(cut) <= width)
            .unwrap_or_default()
    }
}

/// Of a character in a regular font. Chinese, Japanese and Korean ones are squares in every font.
fn ems(letter: char) -> f64 {
    match letter {
        ' ' | '.' | ',' | ':' | '\'' | 'i' | 'j' | 'l' | 'I' | '·' | '\u{a0}' => 0.3,
        'f' | 'r' | 't' | '-' | '(' | ')' => 0.41,
        'm' | 'w' | 'M' | 'W' | 'ж' | 'ф' | 'ш' | 'щ' | 'ю' => 0.9,
        'м' | 'ы' | 'ъ' => 0.76,
        'Ж' | 'Ш' | 'Щ' | 'Ю' => 1.08,
        'М' | 'Ф' | 'Ы' => 0.88,
        'A'..='Z' => 0.69,
        ..='\u{7f}' => 0.61,
        'Ѐ'..='Я' => 0.71,
        'а'..='џ' => 0.62,
        _ if is_mark(letter) => 0.0,
        '×' | '−' => 0.84,
        // The rest of the Latin, Greek and Cyrillic alphabets.
        ..='\u{52f}' if letter.is_uppercase() => 0.74,
        ..='\u{52f}' => 0.62,
        '\u{1f000}'..='\u{1faff}' => 1.25,
        _ => 1.0,
    }
}

/// Whether it only changes the character before it, as an accent or a skin tone does.
fn is_mark(letter: char) -> bool {
    // `escape_debug` has Unicode's table of these, which a library would add a second time.
    let is_unprintable = letter > '\u{2ff}' && letter.escape_debug().len() > 1;
    (is_unprintable && !letter.is_whitespace()) || ('\u{1f3fb}'..='\u{1f3ff}').contains(&letter)
}

/// What a reader takes for single letters: each with its accents, and each flag or emoji whole.
pub fn letters(text: &str) -> Vec<&str> {
    let is_half_a_flag = |letter: char| ('\u{1f1e6}'..='\u{1f1ff}').contains(&letter);
    let mut letters = Vec::new();
    let mut start = 0;
    for (at, next) in text.char_indices().skip(1) {
        let letter = &text[start..at];
        let ends_a_flag = is_half_a_flag(next)
            && letter.len() == next.len_utf8()
            && letter.starts_with(is_half_a_flag);
        if !(is_mark(next) || ends_a_flag || letter.ends_with(JOINER)) {
            letters.push(letter);
            start = at;
        }
    }
    letters.extend(Some(&text[start..]).filter(|last| !last.is_empty()));
    letters
}

pub fn text_width(text: &str, font: impl Into<Font>) -> f64 {
    font.into().width(text)
}

/// How many Latin letters take the same room. A Chinese character counts nearly double.
pub fn length_in_letters(text: &str) -> usize {
    let letters = text.chars().map(|letter| match letter {
        ..='\u{7f}' => 1.0,
        // Prose, with its spaces and narrow letters, has about this many ems to a letter.
        _ => text_width(letter.encode_utf8(&mut [0; 4]), 1.0) / 0.53,
    });
    letters.sum::<f64>().round() as usize
}

/// Cuts the middle out of text that is too long, since names tend to differ at their ends.
pub fn fit_text(text: &str, font: impl Into<Font>, width: f64) -> String {
    font.into().cut(text, width)
}

/// A label that fits its room.
#[derive(Debug, PartialEq)]
pub struct Fitted {
    pub text: String,
    /// If it had to be set smaller.
    pub size: Option<f64>,
}

/// Sets a label smaller if it is too long, and cuts it if that is not enough.
pub fn fit_label(text: &str, font: Font, width: f64) -> Fitted {
    let needed = font.width(text);
    let size = (needed > width).then(|| {
        let in_halves = (font.size * width / needed * 2.0).floor() / 2.0;
        in_halves.max(SMALLEST.min(font.size))
    });
    let font = Font {
        size: size.unwrap_or(font.size),
        ..font
    };
    Fitted {
        text: font.cut(text, width),
        size,
    }
}

/// The width of a chip with a label of this many characters. Kafka allows a topic only ASCII ones.
pub fn chip_width(characters: usize) -> f64 {
    (characters as f64 * 8.4 + 16.0).max(40.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FAMILY: &str = "👩\u{200d}👩\u{200d}👧";

    #[test]
    fn a_letter_keeps_its_accents_and_an_emoji_stays_whole() {
        let expected = [
            "и\u{306}",
            "e\u{301}\u{323}",
            "消",
            "\u{3000}",
            "🇧🇷",
            "🇵🇱",
            FAMILY,
            "👍🏽",
            "a",
        ];
        assert_eq!(letters(&expected.concat()), expected);
        assert!(letters("").is_empty());
    }

    #[test]
    fn text_is_cut_between_letters_and_then_fits() {
        for letter in ["и\u{306}", "消", "🇧🇷", FAMILY, "w"] {
            for width in (70..200).map(f64::from) {
                let cut = fit_text(&letter.repeat(30), 14.0, width);
                assert_eq!(cut.replace(letter, ""), "…", "{cut}");
                assert!(text_width(&cut, 14.0) <= width, "{cut}");
            }
        }
    }

    #[test]
    fn a_label_is_set_smaller_before_it_is_cut() {
        let fitted = |width| {
            let Fitted { text, size } = fit_label("订单服务消费者组", bold(14.0), width);
            (text, size)
        };
        assert_eq!(fitted(112.0), ("订单服务消费者组".into(), None));
        assert_eq!(fitted(104.0), ("订单服务消费者组".into(), Some(13.0)));
        assert_eq!(fitted(70.0), ("订单…者组".into(), Some(13.0)));
    }

    /// The browser's tests compare the same figures with what is drawn.
    #[test]
    fn the_listed_widths_are_the_estimates() {
        let listed: Vec<(String, f64, f64)> =
            serde_json::from_str(include_str!("widths.json")).expect("it is a list of rows");
        for (text, regular, heavy) in listed {
            let estimates = [Font::from(100.0), bold(100.0)].map(|font| font.width(&text).round());
            assert_eq!(estimates, [regular, heavy], "{text}");
        }
    }
}
