//! Line icons on a 16-pixel grid.

use yew::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Back,
    Close,
    Forward,
    Help,
    More,
    Pause,
    Play,
    Plus,
    Replay,
    Theme,
    Undo,
}

pub fn icon(shape: Icon) -> Html {
    let outline = match shape {
        Icon::Back => "M10 3 5 8l5 5",
        Icon::Close => "m4 4 8 8m0-8-8 8",
        Icon::Forward => "m6 3 5 5-5 5",
        Icon::Help => "M5.400 5.600a2.700 2.700 0 1 1 3.900 2.400C8.500 8.500 8 9 8 10m0 3v.1",
        Icon::More => "M3 7.700v.6m5-.6v.6m5-.6v.6",
        Icon::Pause => "M5 3v10m6-10v10",
        Icon::Play => "M4.500 3v10l8.500-5z",
        Icon::Plus => "M8 3v10M3 8h10",
        Icon::Replay => "M3 8a5 5 0 1 0 1.800-3.800L3 6m0-3.500V6h3.500",
        Icon::Theme => "M13.500 9.500a5.800 5.800 0 1 1-7-7 4.600 4.600 0 0 0 7 7z",
        Icon::Undo => "M6 3 3 6l3 3M3 6h6.500a3.500 3.500 0 0 1 0 7H7",
    };
    html! { <svg class="glyph" viewBox="0 0 16 16" aria-hidden="true"><path d={outline} /></svg> }
}
