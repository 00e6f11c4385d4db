//! A topic's records as a function of time.

use std::rc::Rc;

use super::keys::Cycle;
use super::routing::Routing;
use crate::model::{Millis, Rate, greatest_divisor};

const MILLION: u64 = 1_000_000;
const RECENT_ROUTINGS: usize = 64;
/// Only so many of the older routings keep their lists that the mean length is this.
const LISTED_EACH: usize = 4096;

#[derive(Clone, Debug)]
pub(super) struct Production {
    /// Never empty, in order of time.
    stretches: Vec<Stretch>,
    /// One for each width that it has had, in order.
    pub routings: Vec<Rc<Routing>>,
    pub cycle: Option<Rc<Cycle>>,
}

/// A time during which the rate and the partitions in use stay the same.
#[derive(Clone, Debug)]
struct Stretch {
    start: Millis,
    rate: Rate,
    routing: Rc<Routing>,
    /// Whole records by `start`, and millionths of the next one.
    produced: u64,
    carry: u64,
}

impl Stretch {
    fn total(&self, at: Millis) -> (u64, u64) {
        let elapsed = at.saturating_sub(self.start);
        // In two parts, so that a day at the highest rate fits 64 bits.
        let (whole, part) = (
            self.rate.thousandths() / MILLION,
            self.rate.thousandths() % MILLION,
        );
        let millionths = self.carry + part * elapsed;
        (
            self.produced + whole * elapsed + millionths / MILLION,
            millionths % MILLION,
        )
    }

    fn first_offset(&self, number: u32) -> u64 {
        self.routing.end(number, self.produced)
    }
}

impl Production {
    pub fn new(start: Millis, width: u32, backlog: u64, cycle: Option<Cycle>) -> Self {
        Self::routed(start, Routing::new(width, cycle.as_ref()), backlog, cycle)
    }

    pub fn with_backlogs(start: Millis, backlogs: &[u64]) -> Self {
        Self::routed(start, Routing::after(backlogs), backlogs.iter().sum(), None)
    }

    fn routed(start: Millis, routing: Routing, backlog: u64, cycle: Option<Cycle>) -> Self {
        let routing = Rc::new(routing);
        let first = Stretch {
            start,
            rate: Rate::default(),
            routing: routing.clone(),
            produced: backlog,
            carry: 0,
        };
        Self {
            stretches: vec![first],
            routings: vec![routing],
            cycle: cycle.map(Rc::new),
        }
    }

    pub fn routing(&self) -> &Routing {
        &self.last().routing
    }

    pub fn rate(&self) -> Rate {
        self.last().rate
    }

    pub fn share(&self, number: u32) -> u64 {
        let routing = self.routing();
        (self.rate().thousandths() * routing.period(number)).div_ceil(routing.cycle_length())
    }

    /// The time in which every partition gets a whole number of its cycles, at the present rate.
    pub fn period(&self) -> Millis {
        let cycle = MILLION * self.routing().cycle_length();
        cycle / greatest_divisor(cycle, self.rate().thousandths())
    }

    pub fn total(&self, at: Millis) -> u64 {
        self.at(at).total(at).0
    }

    pub fn end(&self, number: u32, at: Millis) -> u64 {
        let (routing, total) = self.routed_by(at);
        routing.end(number, total)
    }

    /// The routing in force at a time, and the records produced by then.
    pub fn routed_by(&self, at: Millis) -> (&Routing, u64) {
        let stretch = self.at(at);
        (&stretch.routing, stretch.total(at).0)
    }

    pub fn time_of(&self, number: u32, offset: u64) -> Option<Millis> {
        let Some(index) = self.first_past(number, offset).checked_sub(1) else {
            return Some(self.stretches[0].start);
        };
        let stretch = &self.stretches[index];
        if stretch.rate.is_zero() {
            return None;
        }
        let records = stretch.routing.index(number, offset)? + 1 - stretch.produced;
        let millionths = u128::from(records) * u128::from(MILLION) - u128::from(stretch.carry);
        let elapsed = millionths.div_ceil(stretch.rate.thousandths().into());
        Some(stretch.start + u64::try_from(elapsed).ok()?)
    }

    pub fn turning_points(&self, number: u32, start: u64, end: u64) -> impl Iterator<Item = u64> {
        let later = self.stretches[self.first_past(number, start)..].iter();
        later
            .map(move |it| it.first_offset(number))
            .take_while(move |&offset| offset < end)
    }

    pub fn set_rate(&mut self, now: Millis, rate: Rate) {
        self.stretches.push(Stretch {
            rate,
            ..self.continued(now)
        });
    }

    pub fn spread(&mut self, now: Millis, width: u32) {
        let old = self.continued(now);
        let routing = (old.routing).widened(old.produced, width, self.cycle.as_deref());
        let routing = Rc::new(routing);
        self.routings.push(routing.clone());
        self.stretches.push(Stretch { routing, ..old });
        let place = self.routings.len().saturating_sub(RECENT_ROUTINGS);
        if !place.is_multiple_of(1 + width as usize / LISTED_EACH) {
            self.drop_list(place);
        }
    }

    fn drop_list(&mut self, place: usize) {
        let small = Rc::new(self.routings[place].without_list(&self.routings[place - 1]));
        let large = std::mem::replace(&mut self.routings[place], small.clone());
        for stretch in &mut self.stretches {
            if Rc::ptr_eq(&stretch.routing, &large) {
                stretch.routing = small.clone();
            }
        }
    }

    /// The first stretch that begins after the record was produced.
    fn first_past(&self, number: u32, offset: u64) -> usize {
        let is_before = |it: &Stretch| it.first_offset(number) <= offset;
        // Nearly every question is about recent records.
        let recent = self.stretches.len().saturating_sub(RECENT_ROUTINGS / 2);
        let from = if recent > 0 && is_before(&self.stretches[recent]) {
            recent
        } else {
            0
        };
        from + self.stretches[from..].partition_point(is_before)
    }

    fn continued(&self, start: Millis) -> Stretch {
        let (produced, carry) = self.last().total(start);
        Stretch {
            start,
            produced,
            carry,
            ..self.last().clone()
        }
    }

    fn last(&self) -> &Stretch {
        &self.stretches[self.stretches.len() - 1]
    }

    fn at(&self, time: Millis) -> &Stretch {
        // Nearly every question is about now.
        if self.last().start <= time {
            return self.last();
        }
        let begun = self
            .stretches
            .partition_point(|stretch| stretch.start <= time);
        &self.stretches[begun.saturating_sub(1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::log::{Keys, Partitioner};

    #[test]
    fn arithmetic_agrees_with_producing_one_record_at_a_time() {
        let mut production = Production::with_backlogs(0, &[0, 5]);
        let mut times: Vec<Vec<Millis>> = vec![vec![], vec![0; 5], vec![], vec![], vec![]];
        let (mut rate, mut width, mut millionths, mut produced) = (0, 2, 0, 5);
        for now in 0..4000 {
            millionths += rate;
            while millionths >= MILLION {
                times[produced % width].push(now);
                (millionths, produced) = (millionths - MILLION, produced + 1);
            }
            match now {
                0 | 700 | 2500 | 3000 => {
                    let next: Rate = ["33.3", "0", "2500", "7"]
                        [[0, 700, 2500, 3000].binary_search(&now).unwrap()]
                    .parse()
                    .unwrap();
                    production.set_rate(now, next);
                    rate = next.thousandths();
                }
                400 | 2750 => {
                    width += if now == 400 { 1 } else { 2 };
                    production.spread(now, width as u32);
                }
                _ => {}
            }
        }
        for (number, times) in (0..).zip(&times) {
            assert!(times.len() > 100);
            for (offset, &time) in (0..).zip(times) {
                assert_eq!(production.time_of(number, offset), Some(time));
            }
            for now in 0..4000 {
                let expected = times.partition_point(|&time| time <= now);
                assert_eq!(production.end(number, now), expected as u64);
            }
        }
    }

    #[test]
    fn a_wide_topic_that_grows_often_keeps_its_counts() {
        const WIDTH: u32 = 20_000;
        let keys = Keys::Count(7);
        for cycle in [None, Some(Cycle::new(&keys, Partitioner::default()))] {
            let mut production = Production::new(0, WIDTH, 0, cycle);
            production.set_rate(0, "3000".parse().unwrap());
            let mut counts = vec![0; WIDTH as usize + 100];
            let mut expected = Vec::new();
            for second in 0..100 {
                let width = WIDTH + second as u32;
                production.spread(second * 1000, width);
                for record in second * 3000..(second + 1) * 3000 {
                    let number = match &production.cycle {
                        Some(cycle) => cycle.partition((record % 7) as u32, width),
                        None => (record % u64::from(width)) as u32,
                    };
                    counts[number as usize] += 1;
                }
                if second % 11 == 0 {
                    expected.push(((second + 1) * 1000, counts.clone()));
                }
            }
            for (at, counts) in expected {
                let ends = (0..WIDTH + 100).map(|it| production.end(it, at));
                assert!(ends.eq(counts), "at {at} ms");
            }
        }
    }
}
