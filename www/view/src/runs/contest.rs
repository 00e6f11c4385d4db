//! The sides of a comparison, as they stand at the playhead and at the end.

use rebalance_lab::playback::{Measure, Standing, Trouble};

use super::Scene;

pub struct Contest<'a> {
    pub scenes: &'a [Scene],
    pub now: Vec<Standing>,
    pub finals: Vec<Standing>,
    pub has_winners: bool,
    left_out: Vec<Measure>,
}

impl<'a> Contest<'a> {
    pub fn of(scenes: &'a [Scene]) -> Self {
        let mut finals: Vec<_> = scenes.iter().map(|it| it.side.standing().clone()).collect();
        Standing::judge(&mut finals);
        let judged = |(scene, last): (&Scene, &Standing)| {
            let mut standing = scene.standing().clone();
            standing.troubles.clone_from(&last.troubles);
            standing
        };
        Self {
            now: scenes.iter().zip(&finals).map(judged).collect(),
            scenes,
            finals,
            has_winners: true,
            left_out: Vec::new(),
        }
    }

    pub fn without_winners(self) -> Self {
        Self {
            has_winners: false,
            ..self
        }
    }

    pub fn without(self, left_out: Vec<Measure>) -> Self {
        Self { left_out, ..self }
    }

    /// The costs that may be shown.
    pub fn measures(&self) -> impl Iterator<Item = Measure> {
        let all = Measure::ALL.iter().copied();
        all.filter(|it| !self.left_out.contains(it))
    }

    /// Whether any side has this cost by the end.
    pub fn has_any(&self, measure: Measure) -> bool {
        self.finals.iter().any(|it| it.impact.get(measure) > 0)
    }

    /// A side that is only ahead because its own trouble is yet to come does not win.
    pub fn wins(&self, side: usize, measure: Measure) -> bool {
        let wins_among = |sides: &[Standing]| sides[side].wins(sides, measure);
        self.has_winners && wins_among(&self.now) && wins_among(&self.finals)
    }

    /// A side's troubles, as far as they have shown by the playhead.
    pub fn troubles(&self, side: usize) -> impl Iterator<Item = Trouble> {
        let (scene, standing) = (&self.scenes[side], &self.now[side]);
        let (frame, errors) = (&scene.frame, &scene.side.history().errors);
        let is_over = frame.at >= scene.side.run.end();
        standing
            .troubles
            .iter()
            .filter_map(move |&trouble| match trouble {
                Trouble::Refused(error) => {
                    let has_come = errors
                        .iter()
                        .any(|it| it.error == error && it.at <= frame.at);
                    has_come.then_some(trouble)
                }
                Trouble::Loses(all) => {
                    let still_to_come =
                        (self.finals[side].impact.skipped).saturating_sub(standing.impact.skipped);
                    let so_far = (all - still_to_come).min(frame.records.skipped);
                    (so_far > 0).then_some(Trouble::Loses(so_far))
                }
                Trouble::NotRecovered | Trouble::FallsBehind => is_over.then_some(trouble),
            })
    }
}
