//! Pictures and animations to take away.

use rebalance_lab::lesson::Picture;
use ui::{Input, button, div};
use view::words::t;
use yew::prelude::*;

use super::form::field;
use crate::browser::Lab;
use crate::state::Message;

pub fn picture_options(pictures: impl IntoIterator<Item = Picture>) -> Vec<(String, String)> {
    pictures
        .into_iter()
        .map(|picture| {
            (
                picture.name().to_owned(),
                view::text::names::picture(picture).to_owned(),
            )
        })
        .collect()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    /// A slide is on show, which can be exported as it is.
    pub is_slide: bool,
}

#[component]
pub fn Export(Props { lab, is_slide }: &Props) -> Html {
    let picture = use_state(|| (!is_slide).then_some(Picture::Stage));
    let this_slide = is_slide.then(|| (String::new(), t("export-this-slide").to_owned()));
    let options = Input::Select(
        this_slide
            .into_iter()
            .chain(picture_options(Picture::of_any_run()))
            .collect(),
    );
    let (setter, chosen) = (picture.setter(), *picture);
    let choose = Callback::from(move |name: String| {
        setter.set(name.parse().ok());
        Ok(())
    });
    let save = |(key, format): (&'static str, &'static str)| {
        button(
            key,
            lab.on(Message::Export {
                format,
                picture: chosen,
            }),
        )
        .html()
    };
    html! {
        <>
            { field("export-view", chosen.map_or("", Picture::name), options, choose) }
            { div("row wrap", [("export-svg", "svg"), ("export-png", "png"), ("export-gif", "gif")].map(save)) }
            <p class="help">{ t("export-about") }</p>
        </>
    }
}
