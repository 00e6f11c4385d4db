//! The controls of the playhead, and of what is looked at.

use rebalance_lab::model::time::HOUR;
use ui::{Button, Choice, Icon, button, choices, div, icon_button};
use view::runs::{SPEEDS, Speed};
use view::words::format::clock;
use view::words::{Number, t};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::browser::Lab;
use crate::state::{Message, State, Tab};

pub fn transport(lab: &Lab, state: &State) -> Html {
    let has_steps = !(state.is_first_screen() && state.player.is_playing);
    let step = |is_forward, icon, name| {
        let step = icon_button(icon, name, lab.on(Message::Step { is_forward })).repeatable();
        html! { if has_steps { { step.html() } } }
    };
    div(
        "row steps",
        [
            play_button(lab, state).html(),
            step(false, Icon::Back, "play-back-name"),
            step(true, Icon::Forward, "play-step-name"),
            skip_button(lab, state).map_or_else(Html::default, Button::html),
        ],
    )
}

pub fn play_button(lab: &Lab, state: &State) -> Button {
    let (key, icon) = match state.player {
        player if player.is_at_end(&state.show) => ("play-replay", Icon::Replay),
        player if player.is_playing => ("play-pause", Icon::Pause),
        _ => ("play-play", Icon::Play),
    };
    button(key, lab.on(Message::PlayOrPause))
        .repeatable()
        .with_icon(icon)
        .class("primary")
}

pub fn skip_button(lab: &Lab, state: &State) -> Option<Button> {
    let skip = || button(with_tip!("play-skip"), lab.on(Message::Skip)).with_icon(Icon::Skip);
    state.can_skip().then(skip)
}

pub fn clock_readout(lab: &Lab, state: &State) -> Html {
    let player = state.player;
    let haste = if player.is_playing {
        state.haste()
    } else {
        1.0
    };
    let pace = match haste {
        _ if matches!(player.speed, Speed::Times(_)) || player.is_at_end(&state.show) => {
            String::new()
        }
        2.0.. => say!("play-hurrying", n = two_figures(haste)).to_string(),
        ..0.5 => t("play-slowed").to_owned(),
        _ => String::new(),
    };
    let choose = lab.with(|event: Event| {
        let index = event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index();
        Message::SetSpeed(speeds().nth(index as usize).unwrap_or_default())
    });
    let option =
        |speed| html! { <option selected={player.speed == speed}>{ speed_label(speed) }</option> };
    html! {
        <div class="row readout">
            if !state.is_first_screen() {
                <select aria-label={t("play-speed")} data-tip={t("play-speed.tip")} onchange={choose}>
                    { for speeds().map(option) }
                </select>
            }
            <time class={classes!("clock", (player.at() >= HOUR).then_some("hours"))}>{ clock(player.at(), if player.is_playing && haste >= 0.5 { 1 } else { 3 }) }</time>
            <span class={classes!("pace", (haste >= 2.0 && !pace.is_empty()).then_some("hurrying"))}>{ pace }</span>
        </div>
    }
}

fn speeds() -> impl Iterator<Item = Speed> {
    [Speed::Story, Speed::Quick]
        .into_iter()
        .chain(SPEEDS.map(Speed::Times))
}

fn speed_label(speed: Speed) -> String {
    match speed {
        Speed::Story => t("play-story-pace").to_owned(),
        Speed::Quick => t("play-quick-story").to_owned(),
        Speed::Times(times) => {
            let thousandths = (times * 1000.0).round() as u64;
            say!("play-times", n = Number::decimal(thousandths, 3)).to_string()
        }
    }
}

fn two_figures(value: f64) -> u64 {
    let unit = 10_u64.pow((value as u64).ilog10().saturating_sub(1));
    value.round() as u64 / unit * unit
}

pub fn history_buttons(lab: &Lab, state: &State) -> [Html; 2] {
    [
        button("play-undo", lab.on(Message::Undo))
            .repeatable()
            .with_icon(Icon::Undo)
            .class("quiet")
            .disabled(!state.can_undo())
            .html(),
        button(with_tip!("play-reset"), lab.on(Message::Reset))
            .class("quiet")
            .disabled(state.show.scenario.events.is_empty())
            .html(),
    ]
}

pub fn tabs(lab: &Lab, current: Tab, offered: &[Tab]) -> Html {
    let choice = |&tab: &Tab| Choice {
        label: t(match tab {
            Tab::Reads => "tab-reads",
            Tab::Charts => "tab-charts",
            Tab::Offsets => "tab-offsets",
            Tab::Messages => "tab-messages",
        })
        .to_owned(),
        tip: "",
        is_chosen: tab == current,
        choose: lab.on(Message::SetTab(tab)),
    };
    choices("tab-group", "tabs", offered.iter().map(choice))
}
