//! Exact arithmetic. The limits on a [`Workload`](super::Workload) keep it within 128 bits.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Div, Mul};

use crate::model::greatest_divisor;
use crate::wording::Number;

/// A rational number that is not negative, in its lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    above: u128,
    below: u128,
}

impl Fraction {
    pub const ZERO: Self = Self { above: 0, below: 1 };
    /// The decimal places that are shown of a number that goes on.
    const PLACES: usize = 6;

    pub(super) fn new(above: u128, below: u128) -> Self {
        let factor = greatest_divisor(above, below);
        Self {
            above: above / factor,
            below: below / factor,
        }
    }

    /// Reads digits with at most `places` after the point. Commas or `_` may group thousands.
    pub(super) fn read(text: &str, places: u32) -> Option<Self> {
        let (whole, part) = text.split_once('.').unwrap_or((text, ""));
        let mut groups = whole.split([',', '_']);
        let first = groups.next()?;
        // "2,5" and "0,500" have a decimal comma, and must not be taken for 25 and 500.
        let is_grouped =
            !first.is_empty() && !first.starts_with('0') && groups.all(|it| it.len() == 3);
        let has_digits = text.contains(|it: char| it.is_ascii_digit());
        let part = part.trim_end_matches('0');
        let digits = format!("0{}{part}", whole.replace([',', '_'], ""));
        let is_clear =
            has_digits && (first == whole || is_grouped) && part.len() <= places as usize;
        let digits: u64 = digits.parse().ok().filter(|_| is_clear)?;
        Some(Self::new(digits.into(), 10u128.pow(part.len() as u32)))
    }

    pub fn is_zero(self) -> bool {
        self.above == 0
    }

    pub fn floor(self) -> u128 {
        self.above / self.below
    }

    pub fn ceil(self) -> u128 {
        self.above.div_ceil(self.below)
    }

    /// How much more it is than another, or zero.
    pub fn beyond(self, other: Self) -> Self {
        self.combine(other, u128::saturating_sub)
    }

    /// For drawing only.
    pub fn to_f64(self) -> f64 {
        self.above as f64 / self.below as f64
    }

    fn combine(self, other: Self, how: fn(u128, u128) -> u128) -> Self {
        let below = self.below / greatest_divisor(self.below, other.below) * other.below;
        let [a, b] = [self, other].map(|it| it.above * (below / it.below));
        Self::new(how(a, b), below)
    }
}

impl From<u64> for Fraction {
    fn from(whole: u64) -> Self {
        Self::new(whole.into(), 1)
    }
}

impl Add for Fraction {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, u128::add)
    }
}

impl Mul for Fraction {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        // Cancelling first keeps the products small.
        let (a, b) = (
            Self::new(self.above, other.below),
            Self::new(other.above, self.below),
        );
        Self::new(a.above * b.above, a.below * b.below)
    }
}

impl Div for Fraction {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        assert!(!other.is_zero(), "a divisor is checked before it is used");
        self.mul(Self::new(other.below, other.above))
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        // By continued fractions, because cross products could overflow.
        let rest = |it: &Self| it.above % it.below;
        let inverse_of_rest = |it: &Self| Self {
            above: it.below,
            below: rest(it),
        };
        self.floor()
            .cmp(&other.floor())
            .then_with(|| match (rest(self), rest(other)) {
                (a, b) if a == 0 || b == 0 => a.cmp(&b),
                _ => inverse_of_rest(other).cmp(&inverse_of_rest(self)),
            })
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// In decimals, with thousands grouped. A number that does not end soon is cut short with `…`,
/// after the first digit that shows it is not whole.
impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let whole = self.floor().to_string();
        for (place, digit) in whole.char_indices() {
            let is_group = place > 0 && (whole.len() - place).is_multiple_of(3);
            write!(f, "{}{digit}", if is_group { "," } else { "" })?;
        }
        match self.decimals() {
            (decimals, true) if decimals.is_empty() => Ok(()),
            (decimals, true) => write!(f, ".{decimals}"),
            (decimals, false) => write!(f, ".{decimals}…"),
        }
    }
}

impl Fraction {
    /// The digits that are shown after the point, and whether they are all that there are.
    fn decimals(self) -> (String, bool) {
        let mut rest = self.above % self.below;
        let mut decimals = String::new();
        while rest > 0
            && (decimals.len() < Self::PLACES || decimals.bytes().all(|digit| digit == b'0'))
        {
            decimals.push(char::from(b'0' + (rest * 10 / self.below) as u8));
            rest = rest * 10 % self.below;
        }
        if rest > 0 {
            let first = decimals.find(|digit| digit != '0').unwrap_or(0);
            decimals.truncate((first + 1).max(2));
        }
        (decimals, rest == 0)
    }

    /// The same digits as are displayed, for any language to write, and whether they are exact.
    #[doc(hidden)]
    pub fn to_decimal(self) -> (Number, bool) {
        let (decimals, is_exact) = self.decimals();
        match format!("{}{decimals}", self.floor()).parse() {
            Ok(units) if decimals.len() < 20 => {
                (Number::decimal(units, decimals.len() as u32), is_exact)
            }
            _ => (
                u64::try_from(self.floor()).unwrap_or(u64::MAX).into(),
                false,
            ),
        }
    }
}
