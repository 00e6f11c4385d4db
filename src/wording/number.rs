//! Exact decimal numbers, which each language writes and counts in its own way.

use intl_pluralrules::operands::PluralOperands;

use crate::model::Rate;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    is_negative: bool,
    whole: u64,
    /// The digits after the point. The last is never 0.
    fraction: u64,
    decimals: u32,
}

impl Number {
    /// `decimal(2500, 3)` is 2.5.
    pub fn decimal(mut units: u64, mut decimals: u32) -> Self {
        while decimals > 0 && units.is_multiple_of(10) {
            units /= 10;
            decimals -= 1;
        }
        let one = 10_u64.pow(decimals);
        Self {
            is_negative: false,
            whole: units / one,
            fraction: units % one,
            decimals,
        }
    }

    /// A number as Fluent spells it, such as `-2.5`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let decimals = text.split_once('.').map_or(0, |(_, digits)| digits.len());
        let units: i64 = text.replace('.', "").parse().ok()?;
        (decimals < 19).then(|| Self {
            is_negative: units < 0,
            ..Self::decimal(units.unsigned_abs(), decimals as u32)
        })
    }

    pub(super) fn whole_digits(self) -> u32 {
        self.whole.checked_ilog10().unwrap_or(0) + 1
    }

    pub(super) fn write(self, group_separator: &str, decimal_separator: &str) -> String {
        let mut text = String::from(if self.is_negative { "-" } else { "" });
        let digits = self.whole.to_string();
        for (index, digit) in digits.char_indices() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                text.push_str(group_separator);
            }
            text.push(digit);
        }
        if self.decimals > 0 {
            let width = self.decimals as usize;
            text += &format!("{decimal_separator}{:0width$}", self.fraction);
        }
        text
    }

    pub(super) fn operands(self) -> PluralOperands {
        PluralOperands {
            n: self.whole as f64 + self.fraction as f64 / 10_u64.pow(self.decimals) as f64,
            i: self.whole,
            v: self.decimals as usize,
            w: self.decimals as usize,
            f: self.fraction,
            t: self.fraction,
        }
    }
}

impl From<u64> for Number {
    fn from(number: u64) -> Self {
        Self::decimal(number, 0)
    }
}

impl From<u32> for Number {
    fn from(number: u32) -> Self {
        u64::from(number).into()
    }
}

impl From<usize> for Number {
    fn from(number: usize) -> Self {
        (number as u64).into()
    }
}

impl From<i64> for Number {
    fn from(number: i64) -> Self {
        Self {
            is_negative: number < 0,
            ..number.unsigned_abs().into()
        }
    }
}

impl From<Rate> for Number {
    fn from(rate: Rate) -> Self {
        Self::decimal(rate.thousandths(), 3)
    }
}
