//! The times of a timer that sets itself again.

use super::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Series {
    pub first: Millis,
    pub every: Millis,
}

impl Series {
    pub const NEVER: Self = Self {
        first: Millis::MAX,
        every: 1,
    };

    pub fn new(first: Option<Millis>, every: Millis) -> Self {
        first.map_or(Self::NEVER, |first| Self { first, every })
    }

    pub fn count_before(self, end: Millis) -> u64 {
        end.saturating_sub(self.first).div_ceil(self.every)
    }

    pub fn last_before(self, end: Millis) -> Option<Millis> {
        let earlier = self.count_before(end).checked_sub(1)?;
        Some(self.first + earlier * self.every)
    }
}

pub(crate) fn greatest_divisor<T>(mut one: T, mut other: T) -> T
where
    T: Copy + Default + PartialEq + std::ops::Rem<Output = T>,
{
    while other != T::default() {
        (one, other) = (other, one % other);
    }
    one
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn its_end_is_left_out() {
        let series = Series::new(Some(10), 5);
        let lasts = [10, 11, 15, 16].map(|end| series.last_before(end));
        assert_eq!(lasts, [None, Some(10), Some(10), Some(15)]);
        assert_eq!(Series::NEVER.count_before(1000), 0);
    }
}
