//! How far long work has got, and the way out of it.

use ui::button;
use view::words::format::clock;
use view::words::t;
use yew::prelude::*;

use crate::browser::Lab;
use crate::state::{Message, State};

pub fn progress(lab: &Lab, state: &State) -> Html {
    let Some(work) = &state.work else {
        return Html::default();
    };
    let (reached, share) = work.progress();
    // What is on show has nothing to do with an address that is being opened.
    let veil = work.is_visit().then_some("veiling");
    html! {
        <div class={classes!("working", veil)}>
            <div class="notice">
                <b role="status">{ t("work-simulating") }</b>
                <progress value={ui::svg::factor(share)} aria-label={t("work-simulating")} />
                <time>{ clock(reached, 0) }</time>
                { button("work-cancel", lab.on(Message::Cancel)).html() }
            </div>
        </div>
    }
}
