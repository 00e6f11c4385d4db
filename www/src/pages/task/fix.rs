//! A task to fix: its goals beside the run's figures, and the settings that may be changed.

use rebalance_lab::lesson::{Fix, Goal, Knob};
use ui::div;
use view::course::Course;
use view::course::challenge::{goal_figure, goal_name, knob_title, knob_value};
use view::words::t;
use yew::prelude::*;

use crate::browser::Lab;
use crate::state::{Move, State};

/// The figures are those at the playhead. A goal is ticked only once the run is over.
pub(super) fn goals(state: &State, course: &Course, fix: &Fix) -> Html {
    let run = &state.show.sides[0].run;
    let figures = fix
        .figures(course.current(), run, state.player.at())
        .unwrap_or_default();
    let is_over = state.player.at() >= run.end();
    let goal = |(&(goal, limit), figure): (&(Goal, u64), u64)| {
        let (sign, class, name) = match (is_over, figure <= limit) {
            (true, true) => ("✓", "won", "goal-met"),
            (true, false) => ("✗", "unmet", "goal-missed"),
            (false, _) => ("…", "", "goal-open"),
        };
        let wanted = if limit == 0 {
            say!("goal-none")
        } else {
            say!("goal-at-most", limit = goal_figure(goal, limit))
        };
        html! {
            <div class={classes!("goal", class)}>
                <i role="img" aria-label={t(name)}>{ sign }</i>
                <strong>{ goal_figure(goal, figure) }</strong>
                <span><b>{ goal_name(goal) }</b><small>{ wanted.to_string() }</small></span>
            </div>
        }
    };
    div("goals", fix.goals.iter().zip(figures).map(goal))
}

pub(super) fn knobs(lab: &Lab, course: &Course, fix: &Fix) -> Html {
    let picks = if course.attempt.picks.is_empty() {
        fix.start()
    } else {
        course.attempt.picks.clone()
    };
    let knob = |(place, knob): (usize, &Knob)| {
        let option = |(pick, value): (usize, &String)| {
            let mut turned = picks.clone();
            turned[place] = pick;
            html! {
                <label>
                    <input type="radio" name={knob.name.clone()} checked={picks[place] == pick} onchange={lab.on(Move::Pick(turned).into())} />
                    <span>{ knob_value(knob, value) }</span>
                </label>
            }
        };
        let title = knob_title(knob);
        html! {
            <div class="knob">
                if let Some(title) = title { <p>{ title }</p> } else { <code>{ knob.name.clone() }</code> }
                <div class="segments" role="radiogroup" aria-label={title.unwrap_or(&knob.name).to_owned()}>{ for knob.values.iter().enumerate().map(option) }</div>
            </div>
        }
    };
    div("knobs", fix.knobs.iter().enumerate().map(knob))
}
