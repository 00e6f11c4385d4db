//! Reads a decimal number without `str::parse::<f64>`, whose tables add 13 KB to the page.

/// A number such as `12`, `-.5` or `2e3`. Up to 15 digits, it is just what `str::parse` gives.
pub(super) fn parse_decimal(text: &str) -> Option<f64> {
    let size = match text.strip_prefix(['+', '-']).unwrap_or(text) {
        word if word.eq_ignore_ascii_case("nan") => f64::NAN,
        word if matches!(&*word.to_ascii_lowercase(), "inf" | "infinity") => f64::INFINITY,
        digits => parse_unsigned(digits)?,
    };
    Some(if text.starts_with('-') { -size } else { size })
}

fn parse_unsigned(text: &str) -> Option<f64> {
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent: i64 = exponent.parse().ok()?;
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }
    let fraction = fraction.trim_end_matches('0');
    let mut digits = 0.0;
    for digit in whole.chars().chain(fraction.chars()) {
        digits = digits * 10.0 + f64::from(digit.to_digit(10)?);
    }
    let power = exponent.saturating_sub(fraction.len() as i64);
    let scale = (0..power.unsigned_abs().min(308)).fold(1.0, |scale, _| scale * 10.0);
    Some(match power {
        ..0 => digits / scale,
        _ => digits * scale,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_reads_what_the_standard_library_reads(
            text in r"[+-]{0,2}[0-9]{0,8}\.?[0-9]{0,7}([eE][+-]?[0-9]?)?[ .x]?"
        ) {
            let digits = text.chars().filter(char::is_ascii_digit).count();
            prop_assume!(digits <= 15);
            prop_assert_eq!(parse_decimal(&text), text.parse().ok());
        }
    }
}
