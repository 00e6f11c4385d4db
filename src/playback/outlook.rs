//! Foresees that a run will pass a limit, so that it is refused long before it does.

use crate::model::Millis;
use crate::model::time::SECOND;
use crate::sim::{Course, Limit, RunError, Simulation, Spent};

const LOOK_EVERY: Millis = 10 * SECOND;
/// The slowest of so many stretches of time in a row is taken for the pace.
const STRETCHES: u32 = 3;

#[derive(Default)]
pub(super) struct Outlook {
    course: Option<Course>,
    due: Millis,
    /// It doubles after each forecast, so that a slow loop shows in the end.
    stretch: Millis,
    stretches: u32,
    spent: Spent,
    pending: u64,
    least: Spent,
}

/// A run will spend at least `each` in every `stretch` from `from` to `until`.
pub(super) struct Forecast {
    from: Millis,
    until: Millis,
    stretch: Millis,
    spent: Spent,
    each: Spent,
}

impl Outlook {
    pub fn look(
        &mut self,
        run: &Simulation,
        spent: Spent,
        end: Option<Millis>,
    ) -> Option<Forecast> {
        let now = run.now();
        if now < self.due {
            return None;
        }
        let course = run.course(end);
        let declining = course.filter(|it| !it.is_rolling);
        let pending = declining.map_or(0, |_| run.pending());
        // A leap can pass over a whole stretch.
        let holds =
            course == self.course && pending >= self.pending && now < self.due + self.stretch;
        let before = std::mem::replace(&mut self.spent, spent);
        (self.course, self.pending) = (course, pending);
        let Some(course) = course.filter(|_| holds) else {
            self.begin(now, course.map_or(LOOK_EVERY, |it| it.stretch));
            return None;
        };
        for (place, least) in self.least.iter_mut().enumerate() {
            *least = (spent[place] - before[place]).min(*least);
        }
        self.due += self.stretch;
        self.stretches += 1;
        if self.stretches < STRETCHES {
            return None;
        }
        let mut each = self.least.map(|it| it * course.least_pace / 100);
        if course.is_rolling {
            // Steps follow the backlog too, which may be on its way out.
            each[Limit::Steps as usize] = 0;
        }
        let forecast = Forecast {
            from: now,
            until: course.until.max(now),
            stretch: self.stretch,
            spent,
            each,
        };
        self.begin(now, 2 * self.stretch);
        Some(forecast)
    }

    fn begin(&mut self, now: Millis, stretch: Millis) {
        (self.due, self.stretch, self.stretches) = (now + stretch, stretch, 0);
        self.least = [u64::MAX; _];
    }
}

impl Forecast {
    /// For the limit that is passed first, if any is.
    pub fn refusal(&self) -> Result<(), RunError> {
        let passing = |limit: Limit| {
            let left = limit.most().saturating_sub(self.spent[limit as usize]);
            let stretches = left.checked_div(self.each[limit as usize])? + 1;
            Some((self.from + stretches * self.stretch, limit))
        };
        match Limit::ALL.into_iter().filter_map(passing).min() {
            Some((at, limit)) if at <= self.until => Err(RunError::TooLarge {
                at,
                limit,
                is_foreseen: true,
            }),
            _ => Ok(()),
        }
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::*;
    use crate::assign::Assignors;
    use crate::playback::{Keep, Underway};
    use crate::scenario::Plan;
    use crate::soak::{self, Dice};

    /// Holds each forecast against what the run has spent when its time has come, and counts them.
    fn forecasts_kept(text: &str) -> usize {
        let plan = Plan::read(text).unwrap();
        let end = plan.scenario().duration;
        let run = Underway::new(plan, &Assignors::default()).unwrap();
        let (mut run, mut outlook) = (run.keeping(Keep::Figures), Outlook::default());
        let (mut open, mut kept) = (Vec::<Forecast>::new(), 0);
        loop {
            let is_over = run.advance().unwrap().is_some();
            let (now, spent) = (run.now(), run.spent());
            for it in open.extract_if(.., |it| it.until <= now) {
                let stretches = (it.until - it.from) / it.stretch;
                for limit in Limit::ALL {
                    let place = limit as usize;
                    let (least, real) =
                        (it.spent[place] + stretches * it.each[place], spent[place]);
                    assert!(
                        least <= real,
                        "{limit:?} from {}: {least} > {real}\n{text}",
                        it.from
                    );
                }
                kept += usize::from(stretches > 0);
            }
            if is_over {
                return kept;
            }
            open.extend(outlook.look(run.trace().0, spent, end));
        }
    }

    fn fleet(seed: u64) -> String {
        let dice = &mut Dice::new(seed, "fleet");
        let event = match dice.percent(60) {
            true => format!(
                "{{ at: {}s, do: rolling_restart, every: {}, down: {} }}",
                dice.one_of(&[1, 30, 200]),
                dice.one_of(&["1s", "7s", "20s", "45s"]),
                dice.one_of(&["0s", "1s", "5s", "50s"]),
            ),
            false => "{ at: 40s, do: kill, consumer: C2 }".to_owned(),
        };
        format!(
            "duration: 30m
topics: {{ A: {{ partitions: {}, rate: {}, backlog: {} }} }}
groups: {{ g: {{ consumers: {}, strategy: {}, static: {}, processing: {}, commit: {},
  config: {{ max.poll.interval.ms: {}, max.poll.records: {} }} }} }}
events: [{event}]",
            dice.one_of(&[5, 40, 61]),
            dice.one_of(&[0, 20, 300, 2000]),
            dice.one_of(&[0, 0, 3000, 200_000]),
            dice.one_of(&[12, 30]),
            dice.one_of(&["range", "sticky", "cooperative-sticky", "uniform"]),
            dice.percent(20),
            dice.one_of(&["1ms", "20ms", "100ms", "1s"]),
            dice.one_of(&["auto", "sync", "async", "before-processing"]),
            dice.one_of(&[20_000, 300_000]),
            dice.one_of(&[30, 500]),
        )
    }

    /// Just over what the group can do, beside another group of another kind.
    fn barely_overloaded(seed: u64) -> String {
        let dice = &mut Dice::new(seed, "barely");
        let (processing, capacity) = dice.one_of(&[("100us", 40_000), ("2ms", 2000), ("50ms", 80)]);
        format!(
            "duration: 15m
topics: {{ A: {{ partitions: 8, rate: 10 }}, B: {{ partitions: 3, rate: 5, backlog: {} }} }}
groups:
  g: {{ consumers: 4, subscribe: [A], processing: {processing}, {},
    config: {{ session.timeout.ms: 6000, max.poll.records: {} }} }}
  h: {{ processing: 100ms, {} }}
events: [{{ at: 30s, do: set_rate, topic: A, rate: {} }}]",
            dice.one_of(&[0, 3000]),
            dice.one_of(&[
                "commit: auto",
                "commit: sync",
                "commit: async",
                "static: true"
            ]),
            dice.one_of(&[50, 500, 5000]),
            dice.one_of(&[
                "assign: { B: [0, 1] }",
                "pattern: B.*",
                "subscribe: [B], background: 2"
            ]),
            capacity + dice.one_of(&[1, 3, 20, 500]),
        )
    }

    #[test]
    fn a_forecast_is_never_more_than_the_run_goes_on_to_spend() {
        let all = (0..100)
            .map(fleet)
            .chain((0..40).map(barely_overloaded))
            .chain((0..200).map(soak::of_seed));
        let kept: usize = all.map(|it| forecasts_kept(&it)).sum();
        assert!(kept > 50, "{kept}");
    }
}
