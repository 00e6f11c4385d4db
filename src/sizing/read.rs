//! Reads a workload from the command's flags or the page's fields, which have the same names.

use super::{Burst, Fraction, Workload, seconds};
use crate::model::time::{HOUR, parse_micros};
use crate::model::{Micros, Millis};
use crate::problem::Flaw;
use crate::scenario::{Problem, Problems, limits, values};

/// Records a second, and also the partitions that they may call for.
const MOST: u64 = 1_000_000_000;
const MOST_BROKERS: u64 = 10_000;
const USUAL_REPLICATION: u64 = 3;

struct Form<'a> {
    get: &'a dyn Fn(&str) -> Option<String>,
    problems: Vec<Problem>,
}

impl Workload {
    /// `get` gives the text of a field, by the name of its flag. A problem's path is the field at fault.
    pub fn read(get: &dyn Fn(&str) -> Option<String>) -> Result<Self, Problems> {
        let mut form = Form {
            get,
            problems: Vec::new(),
        };
        for name in ["rate", "processing"] {
            form.require(form.has(name), name, Flaw::Needed);
        }
        let rate = form.field("rate", rate).unwrap_or(Fraction::ZERO);
        let brokers = form.field("brokers", brokers);
        let usual_factor = USUAL_REPLICATION.min(brokers.unwrap_or(MOST_BROKERS));
        let workload = Self {
            rate,
            processing: form.field("processing", record_time).unwrap_or(1),
            p90: form.field("p90", record_time),
            burst: form.burst(rate),
            max_delay: form.field("max-delay", span),
            partitions: form.field("partitions", count),
            consumers: form.field("consumers", count),
            brokers,
            replication_factor: (form.field("replication-factor", self::brokers))
                .unwrap_or(usual_factor),
        };
        if form.problems.is_empty() {
            form.check(&workload);
        }
        match form.problems {
            none if none.is_empty() => Ok(workload),
            problems => Err(Problems(problems)),
        }
    }
}

impl Form<'_> {
    fn text(&self, name: &str) -> Option<String> {
        let text = (self.get)(name)?.trim().to_owned();
        (!text.is_empty()).then_some(text)
    }

    fn has(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    fn field<T>(&mut self, name: &str, read: fn(&str) -> Result<T, Flaw>) -> Option<T> {
        let value = read(&self.text(name)?);
        value.map_err(|why| self.require(false, name, why)).ok()
    }

    fn require(&mut self, holds: bool, name: &str, flaw: Flaw) {
        if !holds {
            self.problems.push(Problem::new(name, flaw));
        }
    }

    fn burst(&mut self, normal: Fraction) -> Option<Burst> {
        let (is_rate, is_factor) = (self.has("peak"), self.has("burst"));
        self.require(!(is_rate && is_factor), "burst", Flaw::PeakAndBurst);
        if is_rate || is_factor {
            self.require(self.has("burst-for"), "burst-for", Flaw::PeakWithoutLength);
        } else {
            self.require(!self.has("burst-for"), "burst-for", Flaw::LengthWithoutPeak);
        }
        let multiplied = self.field("burst", factor).map(|it| it * normal);
        let (peak, lasting) = (self.field("peak", rate), self.field("burst-for", span));
        Some(Burst {
            peak: peak.or(multiplied)?,
            lasting: lasting?,
        })
    }

    fn check(&mut self, it: &Workload) {
        let peak = it.burst.map_or(it.rate, |burst| burst.peak);
        self.require(peak >= it.rate, "peak", Flaw::PeakBelowNormal);
        self.require(peak <= MOST.into(), "burst", Flaw::PeakTooHigh);
        for (name, each) in [("processing", Some(it.processing)), ("p90", it.p90)] {
            let fits = each.is_none_or(|each| peak * seconds(each) <= MOST.into());
            self.require(fits, name, Flaw::LoadTooHigh);
        }
        let is_possible = it
            .max_delay
            .is_none_or(|delay| delay * 1000 >= it.processing);
        self.require(is_possible, "max-delay", Flaw::DelayTooShort);
        let has_room = it
            .brokers
            .is_none_or(|brokers| it.replication_factor <= brokers);
        self.require(has_room, "replication-factor", Flaw::TooFewBrokers);
    }
}

fn rate(text: &str) -> Result<Fraction, Flaw> {
    let number = Fraction::read(text.trim_end_matches("/s").trim_end(), 6);
    number
        .filter(|it| *it <= MOST.into())
        .ok_or_else(|| Flaw::NotALoad(text.into()))
}

fn factor(text: &str) -> Result<Fraction, Flaw> {
    let number = Fraction::read(text.trim_end_matches(['x', 'X', '×']).trim_end(), 3);
    let allowed = Fraction::from(1)..=MOST.into();
    number
        .filter(|it| allowed.contains(it))
        .ok_or_else(|| Flaw::NotAFactor(text.into()))
}

fn record_time(text: &str) -> Result<Micros, Flaw> {
    match parse_micros(text)? {
        micros if (1..=24 * HOUR * 1000).contains(&micros) => Ok(micros),
        _ => Err(Flaw::NotARecordTime(text.into())),
    }
}

fn span(text: &str) -> Result<Millis, Flaw> {
    match values::duration(text)? {
        0 => Err(Flaw::NotASpan(text.into())),
        millis => Ok(millis),
    }
}

fn count(text: &str) -> Result<u64, Flaw> {
    values::count(text, 1, limits::PARTITIONS.into())
}

fn brokers(text: &str) -> Result<u64, Flaw> {
    values::count(text, 1, MOST_BROKERS)
}
